"""One game from lobby to final score, by people who simply try again when nothing happens."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.tables.model import Status, Table
from engine import Action
from tests.loopback.model import PATIENCE_SECONDS, Interaction
from tests.loopback.party import Party, some_move
from tests.loopback.people import NoSuchControl, Person, Value
from tests.loopback.world import World

_NAMES = ("Astrid", "کوروش", "Bjorn", "آناهیتا")
_TRY_AGAIN_SECONDS = 3
_HASTY_SHARE = 0.2  # of moves, made without waiting for the board
_REPEATED_SHARE = 0.1  # of moves, delivered to the bot twice


class Attempt(NamedTuple):
    number: int  # the move's place in the history, which every choice carries
    action: Action
    interaction: Interaction


class Frozen(Exception):
    pass


class Sitting:
    def __init__(
        self, world: World, database: Path, chance: Random, bot_up: asyncio.Event, most_seats: int
    ) -> None:
        seats = chance.randint(2, most_seats)
        computers = chance.choice([0, 0, chance.randint(1, seats - 1)])
        people = [Person(world, name) for name in _NAMES[: seats - computers]]
        self.party = Party(world.add_channel(), people, database)
        self.attempts: list[Attempt] = []
        self._options: dict[str, Value] = {
            "language": chance.choice(["en", "fa"]),
            "pace": chance.choice(["live", "live", "daily", "none"]),
        }
        if computers:
            level = chance.choice(["easy", "normal", "hard"])
            self._options |= {"computers": computers, "level": level}
        self._world = world
        self._chance = chance
        self._bot_up = bot_up

    async def play(self) -> None:
        """Raises `Frozen` if the table gets nowhere in a minute of the bot being up."""
        reached, stuck_for, hasty = None, 0.0, False
        while True:
            await self._bot_up.wait()
            table = await self.party.look()
            if table and not table.open:
                return
            stage = table and (table.status, len(table.seats), table.move_number)
            if stage != reached:
                reached, stuck_for = stage, 0.0
                hasty = self._chance.random() < _HASTY_SHARE
            if stuck_for > PATIENCE_SECONDS:
                raise Frozen(f"table {self.party.table_id} froze at {stage}")
            began = time.monotonic()
            with suppress(TimeoutError, NoSuchControl):
                async with asyncio.timeout(_TRY_AGAIN_SECONDS):
                    await self._do_the_next_thing(table, hasty=hasty)
            await asyncio.sleep(0.05)
            stuck_for += time.monotonic() - began

    async def _do_the_next_thing(self, table: Table | None, *, hasty: bool) -> None:
        channel, (host, *guests) = self.party.channel, self.party.people
        if table is None:
            await host.run(channel, "nar new", **self._options)
        elif table.status is Status.LOBBY:
            await channel.until(lambda: channel.messages)
            waiting = [guest for guest in guests if guest.user.id not in table.owners]
            await (
                waiting[0].run(channel, "nar join") if waiting else host.run(channel, "nar start")
            )
        elif not table.computer_to_move:
            # Waiting for the channel is what turns a table that is never shown into a failure.
            await channel.until(lambda: hasty or self.party.has_told(table.move_number))
            await self._move(table)

    async def _move(self, table: Table) -> None:
        party, action = self.party, some_move(table.running(), self._chance)
        hand = list(party.mover(table).dm.messages.values())[-1:]
        if start := self._chance.choice([None, None, party.board, *hand]):
            interaction = await party.tap(table, action, start)
        else:
            interaction = await party.look_up_and_type(table, action)
        self.attempts.append(Attempt(table.move_number, action, interaction))
        if self._chance.random() < _REPEATED_SHARE:
            self._world.deliver(interaction)
        await interaction.reply()
