"""People making moves, and what came of each."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from math import inf
from random import Random

from benchmarks.load.open_games import OpenGames
from benchmarks.load.wire import Wire
from bot.store import Store
from bot.tables.log import Author
from bot.tables.model import Table
from engine import Action
from harness.loopback.model import Channel, Interaction
from harness.loopback.party import Party, confirmed, some_move
from harness.loopback.people import NoSuchControl, Person

LONGEST_WAIT_SECONDS = 120
TRY_AGAIN_SECONDS = 0.5
_TAPPING_SHARE = 0.5


@dataclass
class Tally:
    moves: int = 0  # by people, confirmed to them and then found in the database
    turned_away: int = 0  # told to try again, with nothing changed
    overtaken: int = 0  # by the turn's clock
    no_table: int = 0  # not offered, since every table had a move under way
    wrong: list[str] = field(default_factory=list)
    board_delays: list[float] = field(default_factory=list)  # infinite if the board never came


class Traffic:
    def __init__(self, open_games: OpenGames, store: Store, wire: Wire, chance: Random) -> None:
        self.tally = Tally()
        self.visited: set[Party] = set()
        self._hard_tables = open_games.hard_tables
        self._store = store
        self._wire = wire
        self._chance = chance
        self._idle = list(open_games.tables)
        self._tasks: list[asyncio.Task[object]] = []
        self._playing = True

    def start_hard_tables(self) -> None:
        for party in self._hard_tables:
            self._spawn(self._answer_computers(party))

    async def offer(self, moves_per_second: float, going_on: Callable[[], bool]) -> None:
        """Begin moves at random moments, at a set rate however the bot is coping."""
        moment = time.monotonic()
        while going_on():
            moment += self._chance.expovariate(moves_per_second)
            await asyncio.sleep(moment - time.monotonic())
            self._spawn(self._move_somewhere())

    def keep_under_way(self, moves: int) -> None:
        """Begin a move whenever another is on its board, so that no backlog can grow."""

        async def one_after_another() -> None:
            while self._playing:
                if not await self._move_somewhere():
                    await asyncio.sleep(TRY_AGAIN_SECONDS)

        for _ in range(moves):
            self._spawn(one_after_another())

    async def finish(self) -> None:
        """Begin no more moves, and wait until those that were made are on their boards."""
        self._playing = False
        while self._tasks:
            await self._tasks.pop()

    async def move(self, party: Party, table: Table, action: Action | None = None) -> float | None:
        """Try one move. Returns when it was sent, if it was made."""
        self.visited.add(party)
        action, began = action or some_move(table.running(), self._chance), time.monotonic()
        sent = None
        with suppress(NoSuchControl, TimeoutError):
            sent = await self._send(party, table, action)
            await sent.reply()
        stored = next(iter(await self._store.tables.log(table.id, table.log_length, 1)), None)
        refused = self._wire.last_turned_away.get(party.mover(table).user.id, 0) > began
        if stored and stored.author is Author.CLOCK:
            self.tally.overtaken += 1
        elif refused and not stored:
            self.tally.turned_away += 1
        elif sent and not refused and confirmed(sent) and stored and stored.event.action == action:
            self.tally.moves += 1
            return sent.created
        else:
            told = "turned away" if refused else "confirmed" if sent and confirmed(sent) else "not"
            self.tally.wrong.append(f"table {table.id}: {action} was {told}; stored: {stored}")
        return None

    async def insist(self, person: Person, channel: Channel, command: str, **options: str) -> None:
        """Send a command until the bot takes it on."""
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            while True:
                sent = await person.send(channel, command, **options)
                await sent.reply()
                if sent not in self._wire.turned_away:
                    return
                await asyncio.sleep(TRY_AGAIN_SECONDS)

    async def _send(self, party: Party, table: Table, action: Action) -> Interaction:
        if self._chance.random() < _TAPPING_SHARE:
            return await party.tap(table, action, party.board)
        return await party.look_up_and_type(table, action)

    async def _move_somewhere(self) -> bool:
        if not (found := await self._take_a_table()):
            self.tally.no_table += 1
            return False
        party, table = found
        made = await self.move(party, table)
        self._idle.append(party)
        if made is not None:
            self.tally.board_delays.append(await _shown_at(party, table.log_length + 1) - made)
        return made is not None

    async def _take_a_table(self) -> tuple[Party, Table] | None:
        """Any that waits for a person, and where no other move is under way."""
        for _ in range(len(self._idle)):
            if not self._idle:
                break
            party = self._idle.pop(self._chance.randrange(len(self._idle)))
            table = await self._store.tables.get(party.table_id)
            if table.open and table.seats[table.running().to_move].present:
                return party, table
            if table.open:
                self._idle.append(party)
        return None

    async def _answer_computers(self, party: Party) -> None:
        while self._playing and (table := await self._store.tables.get(party.table_id)).open:
            if table.computer_to_move or await self.move(party, table) is None:
                await asyncio.sleep(TRY_AGAIN_SECONDS)

    def _spawn(self, work: Coroutine[None, None, object]) -> None:
        self._tasks.append(asyncio.create_task(work))


async def _shown_at(party: Party, log_length: int) -> float:
    with suppress(TimeoutError):
        await party.channel.until(partial(party.shows, log_length), LONGEST_WAIT_SECONDS)
        return time.monotonic()
    return inf
