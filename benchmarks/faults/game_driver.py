"""One game to its final score, by people who simply try again when nothing happens."""

from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

from benchmarks.faults.retrying import Retrier, Uptime
from bot.chat.screens.table_controls import AnswerTakeback, TakeBack
from bot.tables import takebacks
from bot.tables.model import Status, Table
from engine import Action
from engine.cards.sets import builtin_names
from engine.rules.actions import Choose
from harness.loopback import shown
from harness.loopback.model import Interaction, Message
from harness.loopback.party import Party, some_move
from harness.loopback.people import NoSuchControl, Person, Value
from harness.loopback.world import World

NAMES = ("Astrid", "کوروش", "Bjorn", "آناهیتا")
_HASTY_SHARE = 0.2  # of moves, made without waiting for the board
_REPEATED_SHARE = 0.1  # of moves, delivered to the bot twice
_REGRETTED_SHARE = 0.08  # of moves, which their player wants back
_ALLOWED_SHARE = 0.5


class Attempt(NamedTuple):
    version: int  # the length of the log, which every choice carries
    action: Action | None  # None for a takeback
    interaction: Interaction


class GameDriver:
    def __init__(self, world: World, party: Party, seed: float, **options: Value) -> None:
        self.party = party
        self.attempts: list[Attempt] = []
        self.answers: dict[int, bool] = {}  # whether a takeback was allowed, by version
        self._options = options
        self._world = world
        self._seed = seed
        self._chance = Random(seed)
        self._panels: dict[Person, Message] = {}

    @classmethod
    def at_random(cls, world: World, database: Path, chance: Random, most_seats: int) -> Self:
        seats = chance.randint(2, most_seats)
        computers = chance.choice([0, 0, chance.randint(1, seats - 1)])
        people = [Person(world, name) for name in NAMES[: seats - computers]]
        options: dict[str, Value] = {
            "language": chance.choice(["en", "fa"]),
            "pace": chance.choice(["live", "live", "daily", "none"]),
            "cards": chance.choice(builtin_names()),
        }
        if computers:
            options |= {"computers": computers, "level": chance.choice(["easy", "normal", "hard"])}
        return cls(world, Party(world.add_channel(), people, database), chance.random(), **options)

    async def play(self, uptime: Uptime) -> None:
        retrier = Retrier(uptime)
        while (table := await self.party.look()) is None or table.open:
            stage = table and (table.status, len(table.seats), table.log_length)
            step = partial(self._do_the_next_thing, table)
            await retrier.attempt(f"table {self.party.table_id}", stage, step)

    def _decides(self, table: Table, question: str, share: float) -> bool:
        """The same however often they have to try."""
        return Random(f"{self._seed}/{table.log_length}/{question}").random() < share

    async def _do_the_next_thing(self, table: Table | None) -> None:
        channel, (host, *guests) = self.party.channel, self.party.people
        if table is None:
            await host.run(channel, "nar new", **self._options)
        elif table.status is Status.LOBBY:
            await channel.until(lambda: channel.messages)
            waiting = [guest for guest in guests if guest.user.id not in table.owners]
            await (
                waiting[0].run(channel, "nar join") if waiting else host.run(channel, "nar start")
            )
        elif table.takeback_allowed_by:
            await self._answer(table)
        elif not table.computer_to_move:
            await self._move_or_take_back(table)

    async def _move_or_take_back(self, table: Table) -> None:
        party, undo = self.party, table.undo
        may = undo is not None and takebacks.obstacle(table, undo.seat) is None
        regrets = may and self._decides(table, "regret", _REGRETTED_SHARE)
        hasty = not regrets and self._decides(table, "haste", _HASTY_SHARE)
        # Waiting for the channel is what turns a table that is never shown into a failure.
        await party.channel.until(lambda: hasty or party.shows(table.log_length))
        if undo and regrets:
            control = TakeBack(table.id, table.log_length)
            interaction = await party.in_seat(table, undo.seat).press(party.board, control.id)
            await self._follow(Attempt(table.log_length, None, interaction))
        else:
            await self._move(table)

    async def _move(self, table: Table) -> None:
        party, action = self.party, some_move(table.running(), self._chance)
        mover = party.mover(table)
        starts = [*party.boards[-1:], *shown.hands_of(mover, table)[-1:], self._panels.get(mover)]
        ways: list[Message | None] = [m for m in starts if m and not m.deleted]
        if not isinstance(action, Choose):  # no command answers a card's question
            ways.append(None)
        if not ways:
            raise NoSuchControl("nothing opens the panel yet")
        if start := self._chance.choice(ways):
            self._panels.pop(mover, None)  # in case it is what is in the way
            panel, control = await party.aim(table, action, start)
            interaction = await mover.press(panel, control)
            self._panels[mover] = panel
        else:
            interaction = await party.look_up_and_type(table, action)
        await self._follow(Attempt(table.log_length, action, interaction))

    async def _follow(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        if self._chance.random() < _REPEATED_SHARE:
            self._world.deliver(attempt.interaction)
        await attempt.interaction.reply()

    async def _answer(self, table: Table) -> None:
        party, allow = self.party, self._decides(table, "allow", _ALLOWED_SHARE)
        control = AnswerTakeback(table.id, table.log_length, allow)
        await party.channel.until(lambda: shown.has(party.board, control))
        self.answers[table.log_length] = allow
        await party.in_seat(table, takebacks.waiting_for(table)[0]).press(party.board, control.id)
        await party.until_stored(lambda now: now.takeback_allowed_by != table.takeback_allowed_by)
