"""One interaction, with who made it and which table it is about."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec

import discord
from msgspec.structs import replace

from bot.chat.app import App
from bot.chat.delivery.failures import describe
from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.interactions.private_messages import Sent
from bot.chat.screens import markup, payloads, widgets
from bot.chat.screens.blocks import Button, Layout, Reply, Row, Screen, Style, Text, compose
from bot.chat.screens.controls import Control
from bot.chat.screens.names import name_of, seat_names
from bot.chat.screens.panel import Panel
from bot.chat.screens.table_controls import Dismiss
from bot.chat.screens.table_panel import table_panel
from bot.store.preferences import Personal
from bot.tables import takebacks, turns
from bot.tables.location import place_text
from bot.tables.model import DAY, Occasion, Person, Status, Table
from bot.tables.refused import Refused
from engine.game.views import View, view
from render.text.words import Words

log = logging.getLogger(__name__)

P = ParamSpec("P")

Send = Callable[["Context", Reply], Awaitable[Sent]]

ALREADY_SENT = Screen("")  # the reply of a handler whose last `meanwhile` is to stay


class Context:
    def __init__(
        self,
        app: App,
        interaction: discord.Interaction,
        table_id: str = "",
        send: Send | None = None,
    ) -> None:
        self.app = app
        self.interaction = interaction
        self.person = Person(
            interaction.user.id,
            name_of(interaction.user),
            moderator=interaction.guild_id is not None and _manages_channel(interaction),
        )
        self.guild = interaction.guild_id
        self.channel = interaction.channel_id or 0
        self.personal = Personal()
        self.default_language = app.settings.language
        self.loaded: Table | None = None
        self.passed_over: Table | None = None  # the channel's, when their own game is meant
        self._table_id = table_id
        self._send = send

    async def load(self) -> None:
        """Read the caller's settings and table. Raises `Refused` if the table is unusable."""
        self.personal = await self.app.store.preferences.of_person(self.person.id)
        self.loaded = await self._find_table()
        if self.loaded is None and self.guild is not None:
            server = await self.app.store.preferences.of_server(self.guild)
            yesterday = self.app.uptime.unix_time() - DAY
            spoken = await self.app.store.tables.last_language(self.channel, yesterday)
            self.default_language = spoken or server.language or self.default_language

    @property
    def table(self) -> Table:
        if self.loaded is None:
            raise Refused("no-table" if self.guild else "no-table-in-dm")
        return self.loaded

    @property
    def log_subject(self) -> str:
        """How a log line about this interaction begins: with its table, or else its own place."""
        return str(self.loaded.location) if self.loaded else without_table(self.interaction)

    @property
    def language(self) -> str:
        return self.personal.language or (
            self.loaded.language if self.loaded else self.default_language
        )

    @property
    def words(self) -> Words:
        return markup.for_messages(self.language)

    @property
    def labels(self) -> Words:
        return markup.for_labels(self.language)

    @property
    def names(self) -> list[str]:
        return seat_names(self.table, self.language)

    @property
    def at_the_table(self) -> bool:
        """Whether the caller is in the table's channel, and so sees its board."""
        return self.table.channel == self.channel

    @property
    def from_panel(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.components_v2

    @property
    def manages_server(self) -> bool:
        allowed = self.interaction.permissions
        return self.guild is not None and (allowed.manage_guild or allowed.administrator)

    def managed_server(self) -> int:
        if self.guild is None or not self.manages_server:
            raise Refused("managers-only")
        return self.guild

    def go_on_in(self, language: str) -> None:
        """Keep to the language of the message that a control is on, if the caller has none."""
        if language:
            self.default_language, self.loaded = language, None

    @property
    def typed(self) -> str:
        """What was written in the form that this interaction submits."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        row: Any = next(iter(data.get("components", ())), {"component": {"value": ""}})
        return str((row.get("component") or row["components"][0])["value"])

    def own_turn(self, version: int | None = None) -> View:
        """The caller's view, if it is their turn and the table is still at that version."""
        return view(self.table.running(), turns.require_turn(self.table, self.person, version))

    async def act(
        self,
        step: Callable[Concatenate[Table, Person, P], Table],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        self.loaded = await self.app.tables.act(self.table.id, self.person, step, *args, **kwargs)
        return self.loaded

    def say(self, *lines: str | Iterable[str] | None, rows: Sequence[Row] = ()) -> Screen:
        return Screen(compose(self.words, *lines), rows)

    def ask(self, question: Iterable[str], *answers: Button, no: str = "cancel") -> Screen:
        """A question with its answers, and a last button that dismisses it."""
        return self.say(question, rows=[[*answers, self.button(no, Dismiss())]])

    def receipt(self, key: str) -> Screen:
        return Screen(compose(self.words, self.words(key)), receipt=True)

    def button(self, name: str, control: Control, style: Style = Style.PLAIN) -> Button:
        return widgets.button(self.labels, name, control, style)

    def turn_panel(self, notes: Iterable[str] = (), also: Sequence[Button] = ()) -> Panel:
        """The caller's turn panel as it is now, with `notes` and the buttons that answer them."""
        table, uptime = self.table, self.app.uptime
        if takebacks.is_asking(table, self.person.id):
            self.app.waiting_panels.add(table.id, self._tell_how_the_takeback_ended)
        return table_panel(
            replace(table, now=uptime.now()),
            table.own_seat(self.person),
            self.language,
            uptime.to_unix,
            text_mode=self.personal.text_mode,
            under_the_board=self.at_the_table,
            notes=list(notes),
            answers=also,
        )

    def panel(
        self, notes: Iterable[str] = (), page: int = 0, also: Sequence[Button] = ()
    ) -> Layout:
        return self.turn_panel(notes, also).layout(page)

    async def turn_to_own_game(self) -> None:
        """Mean the caller's private game, if they have one and are not playing in this channel.

        Raises `Refused` if that could be any of several.
        """
        here = self.loaded
        seated = here and here.status is Status.PLAYING and here.seat_of(self.person.id) is not None
        if seated or self._table_id:
            return
        if private := [table for table in await self._games() if table.private]:
            if (meant := self._only(private)) is None:
                raise Refused("several-private-games")
            self.passed_over, self.loaded = here, meant

    async def table_or_own_game(self) -> Table:
        """The channel's table or, where there is none, the caller's private game."""
        if self.loaded is None:
            await self.turn_to_own_game()
        return self.table

    def require_may_speak(self) -> None:
        allowed, in_thread = (
            self.interaction.permissions,
            isinstance(self.interaction.channel, discord.Thread),
        )
        if not (allowed.send_messages_in_threads if in_thread else allowed.send_messages):
            raise Refused("cannot-speak")

    async def publish(self, screen: Screen) -> None:
        """Say something to the whole channel, in the caller's name. It is sent at most once."""
        try:
            await self.interaction.followup.send(silent=True, **await payloads.for_sending(screen))
        except DISCORD_TROUBLE as error:
            about = self.log_subject
            log.warning("%s: a shared line did not reach Discord: %s", about, describe(error))
            raise Refused("not-posted") from error

    async def meanwhile(self, reply: Reply) -> Sent:
        """Say something while the handler is still at work. Its reply then replaces this."""
        assert self._send is not None
        return await self._send(self, reply)

    async def _find_table(self) -> Table | None:
        tables = self.app.store.tables
        if self._table_id:
            return await tables.get(self._table_id)
        here = await tables.in_channel(self.channel)
        if here or self.guild is not None:
            return here
        # In a DM, a command means the one game that it can mean.
        return self._only(await self._games())

    async def _games(self) -> list[Table]:
        tables = self.app.store.tables
        seated = [await tables.get(table_id) for table_id in await tables.seating(self.person.id)]
        return [table for table in seated if table.status is Status.PLAYING]

    def _only(self, playing: list[Table]) -> Table | None:
        # The daily deal's moves cannot be undone, so it is meant only if nothing else can be.
        playing = [t for t in playing if t.occasion is not Occasion.DAILY_DEAL] or playing
        waiting = [t for t in playing if t.seat_of(self.person.id) == t.running().to_move]
        return next((found[0] for found in (playing, waiting) if len(found) == 1), None)

    async def _tell_how_the_takeback_ended(self) -> None:
        table = self.loaded = await self.app.store.tables.get(self.table.id)
        seat = table.own_seat(self.person)
        if table.seats[seat].notices_seen == table.notice_count:
            return  # they ended it themselves, and have had their answer
        over = Layout([Text(compose(self.words, self.words("refused-table-over")))])
        with suppress(*DISCORD_TROUBLE):  # it was dismissed, and the board tells them too
            await self.meanwhile(self.panel() if table.open else over)


def without_table(interaction: discord.Interaction) -> str:
    return f"No table ({place_text(interaction.guild_id, interaction.channel_id)})"


def _manages_channel(interaction: discord.Interaction) -> bool:
    allowed = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    return (
        allowed.administrator or allowed.manage_channels or (in_thread and allowed.manage_threads)
    )
