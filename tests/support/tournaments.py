"""Tournaments: pure ones, and ones on simulated Discord."""

import csv
import io

from msgspec.structs import replace
from simcord import ChannelHandle

from bot.tournaments.entries import usual_length
from bot.tournaments.model import WIN, Entrant, Match, Outcome, Round, Stage, Tournament
from engine import builtin_cards
from harness.simulated import check_limits, text_of

NAMES = ("Astrid", "Bahram", "Cyrus", "Dagny", "Eirik", "Farah", "Gunnar", "Homa", "Ivar")


def running(people, table_size, length=None, id="a"):
    """One that has just been started. Entrant 0 is user 1, and so on."""
    return Tournament(
        id=id,
        guild=1,
        channel=1,
        organiser=None,
        language="en",
        cards=builtin_cards(),
        table_size=table_size,
        length=length or usual_length(people),
        stage=Stage.RUNNING,
        entrants=tuple(Entrant(user, f"P{user}") for user in range(1, people + 1)),
    )


def won(tournament):
    """It has finished after one game, at table "t", in which entrant 0 beat entrant 1."""
    match = Match((0, 1), "t", (Outcome(WIN), Outcome(0)))
    return replace(tournament, length=1, rounds=(Round((match,)),)).finished()


class TournamentDriver:
    """Runs a tournament in the world's channel, by its commands."""

    def __init__(self, world):
        self.world = world
        self.people = []

    async def command(self, someone, name, channel=None, /, **options):
        channel = channel or self.world.channel
        result = await someone.member.slash(channel, f"nar-tournament {name}", **options)
        assert result.response.ephemeral
        return check_limits(result.response)

    async def says(self, someone, name, channel=None, /, **options):
        return text_of(await self.command(someone, name, channel, **options))

    async def confirm(self, someone, name):
        return await someone.press(await self.command(someone, name), "Confirm")

    async def sign_up(self, people=2, **options):
        names = NAMES[:people] if isinstance(people, int) else people
        self.people = [self.world.person(name) for name in names]
        await self.command(self.people[0], "new", **options)
        for someone in self.people:
            await self.command(someone, "join")
        return self.people

    async def start(self, people=2, **options):
        await self.sign_up(people, **options)
        await self.command(self.people[0], "start")
        return self.people

    @property
    def messages(self):
        """The bot's own, without Discord's notes that a thread was started."""
        return [check_limits(m) for m in self.world.messages() if not m.is_system()]

    @property
    def threads(self):
        world = self.world
        return [ChannelHandle(world.env, world.guild, t._channel) for t in world.channel.threads]

    async def tournament(self):
        world = self.world
        return await world.app.store.tournaments.newest_in(world.guild.id, world.channel.id)

    async def playing(self):
        """The threads that have a game going, each with its people in turn order."""
        tables = [(thread, await self.world.table(thread)) for thread in self.threads]
        return [
            (thread, [self.world.people.get(seat.user) for seat in table.seats])
            for thread, table in tables
            if table
        ]

    async def lock(self, thread, locked=True):
        self.world.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": locked})
        await self.world.env.settle()

    async def take_turn(self, someone, thread):
        while await self.world.mover(thread) is someone:
            await self.world.move_by_autocomplete(someone, thread)

    async def play_round(self):
        tables = await self.playing()
        for thread, _ in tables:
            await self.world.play_out(thread)
        return [people for _, people in tables]

    async def results(self):
        """The exported rows, by name."""
        [file] = (await self.command(self.people[0], "export")).attachments
        text = (await file.read()).decode("utf-8-sig")
        return {row["Name"]: row for row in csv.DictReader(io.StringIO(text))}

    async def points(self, *people):
        results = await self.results()
        return [float(results[someone.name]["Points"]) for someone in people]
