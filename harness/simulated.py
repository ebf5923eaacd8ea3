"""The real bot on simulated Discord. All that the tests know of simcord is in this file."""

import random
import re
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from unittest import mock

import discord
from msgspec.structs import replace
from simcord import ChannelHandle
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.http import router

from bot.chat.client import NarBot
from bot.limits import Limits
from bot.services import uptime
from bot.settings import Settings
from bot.tables.log import Author
from engine import Level, apply, choose
from engine.game.views import own_view

UNMETERED = Limits(
    commands_per_second=1e6,
    requests_per_second=10**6,
    new_dms_per_second=float("inf"),
    answer_wait_seconds=float("inf"),
    computer_wait_seconds=float("inf"),
    board_wait_seconds=float("inf"),
)
NAMES = ("Astrid", "Bahram", "Cyrus", "Dagny")
DEEDS = ("buy", "play", "discard", "activate")


def make_bot(database: Path, cards, limits=UNMETERED, **settings):
    return NarBot(Settings(database=database, **settings), cards, limits, shard_count=1)


def text_of(message):
    """What a message says, without the invisible marks that keep text plain and in order."""
    texts = [c.content for c in components_of(message) if isinstance(c, discord.TextDisplay)]
    text = "\n".join(texts or [message.content, *(embed.description for embed in message.embeds)])
    return plain(text)


def plain(text):
    return re.sub("[\u200b\u2060\u2066-\u2069]", "", text).replace("\u00a0", " ")


def components_of(message):
    def within(components):
        for component in components:
            yield component
            yield from within(getattr(component, "children", ()))

    return list(within(getattr(message, "message", message).components))


def controls_of(message):
    return [c for c in components_of(message) if isinstance(c, discord.Button | discord.SelectMenu)]


def buttons_of(message):
    return [c for c in controls_of(message) if isinstance(c, discord.Button)]


def labels_of(message):
    return [plain(button.label) for button in buttons_of(message)]


def short_label(button):
    """A button's label, without a move's warning marks or what an activation brings."""
    label = plain(button.label).lstrip("⚠️⏳ ")
    return re.sub(r" [+(].*", "", label) if re.search(":activate[.:]", button.custom_id) else label


def move_buttons(panel):
    moving = ("n2:move", "n2:pick", "n2:discards", "n2:tutor:")
    return [b for b in buttons_of(panel) if b.custom_id.startswith(moving) and not b.disabled]


def open_moves(panel):
    """The short labels of a panel's moves."""
    return list(map(short_label, move_buttons(panel)))


def is_question(panel):
    """Whether a panel is waiting for an answer, in which case its last button is Cancel."""
    return buttons_of(panel)[-1].custom_id.startswith("n2:panel")


def menus_of(message):
    return [c for c in controls_of(message) if isinstance(c, discord.SelectMenu)]


def check_limits(message):
    """The limits that Discord has and simcord does not enforce."""
    for attachment in message.attachments:
        if attachment.filename.endswith(".png"):
            assert 0 < len(attachment.description) <= 1024
    return message


class Someone:
    def __init__(self, world, user, member):
        self.world, self.user, self.member = world, user, member
        self.id, self.name = user.id, user.name
        self.pressed = []  # labels

    @property
    def taps(self):
        return len(self.pressed)

    async def command(self, name, channel=None, **options):
        """The private reply to a command."""
        channel = channel or self.world.channel
        if channel.guild is None:
            result = await self.user.slash(f"nar {name}", **options)
        else:
            result = await self.member.slash(channel, f"nar {name}", **options)
        assert result.acknowledged
        assert result.response.ephemeral
        return check_limits(result.response)

    async def admin(self, name, channel=None, **options):
        """The private reply to a command of `/nar-admin`."""
        channel = channel or self.world.channel
        result = await self.member.slash(channel, f"nar-admin {name}", **options)
        assert result.response.ephemeral
        return check_limits(result.response)

    async def says(self, name, channel=None, **options):
        return text_of(await self.command(name, channel, **options))

    async def suggestions(self, name, option="card", text="", channel=None, **filled):
        """Autocomplete's values by their labels."""
        found = await self.member.autocomplete(
            channel or self.world.channel, f"nar {name}", option, text, **filled
        )
        assert len(found) <= 25
        assert all(0 < len(c["name"]) <= 100 and len(c["value"]) <= 100 for c in found)
        return {choice["name"]: choice["value"] for choice in found}

    async def press(self, message, label):
        """The private message that a button leads to, if any."""
        button = next(b for b in buttons_of(message) if label in (plain(b.label), short_label(b)))
        self.pressed.append(label)
        result = await self._actor(message).click(message, custom_id=button.custom_id)
        return self._outcome(result, message)

    async def use(self, message, control):
        """Use a control by its id, as `post_controls` takes it."""
        actor = self._actor(message)
        if isinstance(control, str):
            return self._outcome(await actor.click(message, custom_id=control), message)
        return self._outcome(
            await actor.select(message, [control[1]], custom_id=control[0]), message
        )

    async def panel(self, channel=None):
        board = self.world.board(channel)
        return await self.press(board, labels_of(board)[0])

    async def tap(self, label, channel=None):
        """Open the panel and press one of its buttons."""
        return await self.press(await self.panel(channel), label)

    async def history(self, channel=None):
        """The text of every page, oldest first."""
        board = self.world.board(channel)
        [button] = [b for b in buttons_of(board) if b.custom_id.startswith("n2:history")]
        page = await self.press(board, plain(button.label))
        pages = [text_of(page)]
        while buttons_of(page) and not buttons_of(page)[0].disabled:
            page = await self.press(page, labels_of(page)[0])
            pages.insert(0, text_of(page))
        return "\n".join(pages)

    async def pick(self, message, label, menu=None):
        """Choose the first option whose label holds `label`."""
        menus = menus_of(message) if menu is None else [menus_of(message)[menu]]
        menu, option = next((m, o) for m in menus for o in m.options if label in plain(o.label))
        result = await self._actor(message).select(
            message, [option.value], custom_id=menu.custom_id
        )
        return self._outcome(result, message)

    async def fill_in(self, message, label, text):
        shown = await self._actor(message).click(message, label=label)
        field = shown.modal["components"][0]["component"]["custom_id"]
        return self._outcome(await self.member.submit_modal(shown, {field: text}), message)

    @property
    def dm(self):
        return self.user.dm_channel

    @property
    def dms(self):
        return [check_limits(m) for m in self.dm.history() if not m.flags.ephemeral]

    def private_messages(self, channel=None):
        history = (channel or self.world.channel).history(viewer=self.member)
        return [message for message in history if message.flags.ephemeral]

    def _actor(self, message):
        channel = getattr(message, "channel_id", None) or message.channel.id
        in_dm = self.world.env.backend.get_channel(channel).guild_id is None
        return self.user if in_dm else self.member

    def _outcome(self, result, pressed):
        assert result.acknowledged
        reply = result.followups[-1] if result.followups else result.response
        if reply is None or (reply.id == pressed.id and not reply.ephemeral):
            return None
        assert reply.ephemeral
        return check_limits(reply)


def later_backend():
    """One that begins a second late, so that no id from the simulation's first instant is taken."""
    backend = Backend()
    backend.advance_clock(1)
    return backend


class World:
    def __init__(self, env, database, cards):
        self.env, self.database, self.cards = env, database, cards
        self.guild = env.create_guild("Midgard")
        self.channel = self.guild.create_text_channel("hall")
        self.people = {}
        self._chance = random.Random(0)

    @property
    def app(self):
        return self.env.bot.app

    def person(self, name, nick=None, **permissions):
        user = self.env.create_user(name)
        roles = []
        if permissions:
            roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        self.people[user.id] = Someone(
            self, user, self.guild.add_member(user, roles=roles, nick=nick)
        )
        return self.people[user.id]

    def messages(self, channel=None):
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def board(self, channel=None):
        return check_limits(self.messages(channel)[-1])

    def log(self, channel=None):
        return "\n".join(map(text_of, self.messages(channel)))

    def posts(self, channel=None):
        """The body of every message that the bot has tried to post in a channel."""
        path = f"/channels/{(channel or self.channel).id}/messages$"
        return [request.json for request in self.requests("POST", path)]

    def pings(self, channel=None):
        """Whom each of those posts notified. An edit notifies nobody."""
        return [
            [
                self.people[int(user)]
                for user in post["allowed_mentions"].get("users", ())
                if f"<@{user}>" in post["content"]
            ]
            for post in self.posts(channel)
        ]

    def pinged(self, channel=None):
        return self.pings(channel)[-1]

    async def mover(self, channel=None):
        table = await self.table(channel)
        return table and self.people.get(table.seats[table.game.to_move].user)

    def stored(self):
        """All that the database holds, as text."""
        with closing(sqlite3.connect(self.database)) as database:
            return "\n".join(database.iterdump())

    def requests(self, method="", path=""):
        return [r for r in self.env.http_requests if method in r.method and re.search(path, r.path)]

    async def table(self, channel=None):
        return await self.app.store.tables.in_channel((channel or self.channel).id)

    async def lobby(self, people=2, channel=None, **options):
        people = [self.person(n) for n in NAMES[:people]] if isinstance(people, int) else people
        await people[0].command("new", channel, **options)
        for someone in people[1:]:
            await someone.command("join", channel)
        return people

    async def game(self, people=2, channel=None, **options):
        """Start a game, and return its people in turn order."""
        host, *_ = await self.lobby(people, channel, **options)
        await host.command("start", channel)
        seats = (await self.table(channel)).seats
        return [self.people[seat.user] for seat in seats if seat.user]

    async def change(self, channel=None, **fields):
        table = await self.table(channel)
        await self.in_bot(self.app.tables.change(table.id, lambda t: replace(t, **fields)))

    async def in_bot(self, work):
        """Run something as the bot's own work, so that the simulation waits for what it starts."""

        async def on_test_work():
            await work

        self.env.bot.on_test_work = on_test_work
        with self.env._bot_scope():
            self.env.bot.dispatch("test_work")
        await self.env.settle()

    async def restart(self, down_for=0, **options):
        await self.stop()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(make_bot(self.database, **{"cards": self.cards} | options))

    async def stop(self):
        await self.env.settle()
        await self.env.bot.stop_app()

    @asynccontextmanager
    async def deaf(self, really=True):
        """Whatever happens inside, the bot is down and hears nothing of it."""
        if really:
            await self.stop()
            self.env.bot.dispatch = lambda *_: None
            self.env.bot._connection.dispatch = self.env.bot.dispatch
        yield
        if really:
            await self.restart()

    async def wait(self, seconds):
        """Long waits pass with fewer heartbeats, since each is a write to the database."""
        while seconds > 4 * uptime.HEARTBEAT_SECONDS:
            seconds /= 2
            with mock.patch.object(uptime, "HEARTBEAT_SECONDS", 0.9 * seconds):
                await self.env.advance_time(seconds)
        await self.env.advance_time(seconds)

    def fail(self, method, path, status, code=0, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    @contextmanager
    def refusing(self, objects, status=400, code=20009):
        """Refuse each request for which `objects(method, body as text, files)` holds."""
        dispatch = router.dispatch

        def filtered(backend, method, path, **request):
            if objects(method, str(request["json"]), request["files"]):
                raise BackendError(status, code, "Refused by a filter")
            return dispatch(backend, method, path, **request)

        with mock.patch.object(router, "dispatch", filtered):
            yield

    def mend(self):
        self.env.backend.faults.clear()

    def thread(self):
        return ChannelHandle(self.env, self.guild, self.channel.threads[-1]._channel)

    async def private_thread(self, *members):
        """One that the bot has been added to."""
        backend = self.env.backend
        thread = backend.create_thread(self.channel.id, "private", members[0].id, type=12)
        for member in (*members, self.env.bot.user):
            backend.add_thread_member(thread.id, member.id)
        await self.env.settle()
        return ChannelHandle(self.env, self.guild, thread)

    async def archive(self, thread):
        self.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
        await self.env.settle()

    def offer_to(self, someone, group):
        """As a server can under Integrations, whatever permission the group asks for."""
        command = self.env.backend.find_command(group, None)
        self.guild.set_command_permissions(int(command["id"]), {someone.member: True})

    async def rename(self, someone, nick):
        self.env.backend.edit_member(self.guild.id, someone.id, {"nick": nick})
        await self.env.settle()

    async def take_roles(self, someone):
        self.env.backend.edit_member(self.guild.id, someone.id, {"role_ids": []})
        await self.env.settle()

    def with_id(self, wanted, make):
        """Make a channel, a person or a message that has this very id."""
        with mock.patch.object(self.env.backend, "snowflake", return_value=wanted):
            return make()

    def post_controls(self, channel, *controls):
        """A message of the bot's. A control is a button's id, or a menu's id and its value."""
        components = [
            {"type": 2, "style": 2, "label": control[-80:], "custom_id": control}
            if isinstance(control, str)
            else {
                "type": 3,
                "custom_id": control[0],
                "options": [{"label": control[1], "value": control[1]}],
            }
            for control in controls
        ]
        size = 5 if len(components) > 5 else 1
        rows = [
            {"type": 1, "components": components[n : n + size]}
            for n in range(0, len(components), size)
        ]
        bot = self.env.bot.user.id
        posted = self.env.backend.create_message(channel.id, bot, "Posted earlier", components=rows)
        return next(message for message in channel.history() if message.id == posted.id)

    async def delete_message(self, message):
        self.env.backend.delete_message(message.channel.id, message.id)
        await self.env.settle()

    async def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def remove_bot(self):
        self.env.backend.remove_guild(self.guild.id)
        await self.env.settle()

    async def hide(self, channel):
        """From everyone but the bot and administrators."""
        view = discord.Permissions(view_channel=True).value
        self.env.backend.set_overwrite(channel.id, Overwrite(self.env.bot.user.id, 1, view, 0))
        self.env.backend.set_overwrite(channel.id, Overwrite(self.guild.id, 0, 0, view))
        await self.env.settle()

    async def deny_bot(self, **denied):
        """Replace the bot's overwrite in the channel; with no names, give everything back."""
        bot = self.env.bot.user.id
        deny = discord.Permissions(**denied).value
        self.env.backend.set_overwrite(self.channel.id, Overwrite(bot, 1, 0, deny))
        await self.env.settle()

    async def move_by_autocomplete(self, mover, channel=None):
        for deed in self._eager_order(DEEDS):
            if cards := await mover.suggestions(deed, channel=channel):
                options = {"card": self._chance.choice(list(cards.values()))}
                if deed in ("play", "activate"):
                    targets = await mover.suggestions(deed, "target", channel=channel, **options)
                    options |= {"target": next(iter(targets.values()))} if targets else {}
                return await mover.command(deed, channel, **options)
        return await mover.command("pass", channel)

    async def move_by_tapping(self, mover, panel):
        """One tap, and another for each question. Returns what the panel became."""
        moves = move_buttons(panel)
        by_kind = (
            [button for button in moves if re.search(rf":{kind}s?[.:]", button.custom_id)]
            for kind in self._eager_order(DEEDS)
        )
        chosen = self._chance.choice(next(filter(None, by_kind), moves))
        panel = await mover.press(panel, plain(chosen.label))
        while is_question(panel):
            panel = await mover.press(panel, labels_of(panel)[0])
        return panel

    async def play_on(self, move=None, channel=None, moves=1000):
        """Let whoever the board asks to move do so, until the game is over."""
        for _ in range(moves):
            if not (mover := await self.mover(channel)):
                return
            assert f"<@{mover.id}>" in self.board(channel).content
            before = await self.table(channel)
            await (move(mover) if move else self.move_by_autocomplete(mover, channel))
            assert (await self.app.store.tables.get(before.id)).log_length > before.log_length

    async def play_out(self, channel=None):
        """Make all of a game's remaining moves in one change, which is much quicker."""

        def to_the_end(table):
            while table.open:
                move = choose(own_view(table.game), Level.EASY, table.move_number)
                author = Author.COMPUTER if table.computer_to_move else Author.PERSON
                table = table.advanced(apply(table.game, move), author)
            return table

        await self.in_bot(self.app.tables.change((await self.table(channel)).id, to_the_end))

    def _eager_order(self, deeds):
        """Mostly buying and playing, which is what brings a game to its end."""
        buy, play, discard, activate = deeds
        return self._chance.choice(
            [[buy, play, activate, discard]] * 3 + [[play, activate, discard, buy]]
        )
