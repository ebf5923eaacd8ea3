"""People moving at random moments, at a set rate however the bot is coping."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from functools import partial
from random import Random

from benchmarks.load.open_games import Hall
from bot.chat.screens import choices
from bot.tables.model import Table
from harness.loopback.party import Party, confirmed, some_move

LONGEST_WAIT_SECONDS = 300  # a late board is a figure to report, so this is generous
_TAPPING_SHARE = 0.5


@dataclass
class Tally:
    moves: int = 0  # by people, acknowledged and then found in the database
    failed: int = 0
    attacks: int = 0
    board_delays: list[float] = field(default_factory=list)  # from the move to its telling


class Crowd:
    def __init__(self, hall: Hall, chance: Random) -> None:
        self.tally = Tally()
        self.visited: set[Party] = set()
        self._hall = hall
        self._chance = chance
        self._idle = list(hall.tables)
        self._tasks: list[asyncio.Task[None]] = []
        self._playing = True

    async def play(
        self, moves_per_second: float, crowded: int | None, going_on: Callable[[], bool]
    ) -> None:
        for party in self._hall.hard_tables:
            self._spawn(self._answer_computers(party))
        moment = time.monotonic()
        while going_on():
            moment += self._chance.expovariate(moves_per_second)
            await asyncio.sleep(moment - time.monotonic())
            self._spawn(self._move_somewhere(crowded))
        self._playing = False

    async def finish(self) -> None:
        """Wait until every move has been told."""
        while self._tasks:
            await self._tasks.pop()

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    async def _move_somewhere(self, crowded: int | None) -> None:
        """Only the first `crowded` idle tables are used; a table returns to the front."""
        while True:
            party = self._idle.pop(self._chance.randrange(crowded or len(self._idle)))
            if (table := await party.stored()).open:
                break
        made = await self.move(party, table)
        self._idle.insert(0, party)
        if made is not None:
            told = partial(party.shows, table.log_length + 1)
            await party.channel.until(told, LONGEST_WAIT_SECONDS)
            self.tally.board_delays.append(time.monotonic() - made)

    async def _answer_computers(self, party: Party) -> None:
        while self._playing and (table := await party.stored()).open:
            if table.computer_to_move:
                await asyncio.sleep(0.25)
            else:
                await self.move(party, table)

    async def move(self, party: Party, table: Table) -> float | None:
        """When the move was sent, if it was made."""
        self.visited.add(party)
        action = some_move(table.running(), self._chance)
        if self._chance.random() < _TAPPING_SHARE:
            move = await party.tap(table, action, party.board)
        else:
            move = await party.look_up_and_type(table, action)
        await move.reply()
        game = (await party.stored()).game
        assert game is not None
        stored = [event.action for event in game.history[table.move_number :]][:1]
        if not confirmed(move) or stored != [action]:
            self.tally.failed += 1
            return None
        self.tally.moves += 1
        self.tally.attacks += choices.target_of(action) is not None
        return move.created
