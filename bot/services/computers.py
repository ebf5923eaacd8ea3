"""Taking the turns of computer players."""

import asyncio
import logging
from functools import partial
from weakref import WeakValueDictionary

from bot.limits import Backlog
from bot.services.search import SearchPool
from bot.services.table_tasks import TableTasks
from bot.services.tables import Tables
from bot.store.tables import TableStore
from bot.tables.model import Occasion, Table
from bot.tables.turns import computer_move
from engine.game.views import own_view
from engine.players import Level, choose, least_committing
from engine.rules.actions import Action

log = logging.getLogger(__name__)

TABLES_AT_ONCE = 4
MOVES_IN_A_COMMIT = 10
_PATIENCE_SECONDS = 30


class Computers:
    def __init__(self, store: TableStore, tables: Tables, search: SearchPool) -> None:
        self._store = store
        self._tables = tables
        self._search = search
        self._places = asyncio.Semaphore(TABLES_AT_ONCE)
        self._server_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Searches that end together bring a table for each worker, which is no sign of overload.
        self.backlog = Backlog(TABLES_AT_ONCE + search.workers)
        self.tasks = TableTasks(self._move, store.locate)

    def notice(self, table: Table) -> None:
        if table.computer_to_move:
            self.tasks.request(table.id)

    async def answer(self, table: Table) -> Table:
        """Return the table once its computers have moved, or as it stands after a long wait."""
        if not table.computer_to_move:
            return table
        await asyncio.wait([self.tasks.request(table.id)], timeout=_PATIENCE_SECONDS)
        return await self._store.get(table.id)

    async def _move(self, table_id: str) -> None:
        table = await self._store.get(table_id)
        if table.computer_to_move is None:
            return
        searched = await self._search_at(table) if table.computer_to_move is Level.HARD else None
        step = partial(_play_on, searched=searched, version=table.log_length)
        # Servers take turns, so that many computers on one keep nobody else waiting.
        server = self._server_locks.setdefault(table.guild or table.host, asyncio.Lock())
        with self.backlog.holding(table.guild):
            async with server, self._places:
                await self._tables.change(table_id, step, long=True)

    async def _search_at(self, table: Table) -> Action | None:
        try:
            seen = own_view(table.running())
            return await self._search.run(partial(choose, seen, Level.HARD, _seed(table)))
        except Exception:
            _log_failure(table)
            return None


def _play_on(table: Table, searched: Action | None, version: int) -> Table:
    """Make the next move, and those after it that need no search, so that one commit stores them.

    With hundreds of cards in hand, even a move without a search can take most of a second.
    """
    for _ in range(MOVES_IN_A_COMMIT):
        if (level := table.computer_to_move) is None or version != table.log_length:
            break
        table = computer_move(table, searched or _without_search(table, level), version)
        if table.computer_to_move is Level.HARD:
            break
        searched, version = None, table.log_length
    return table


def _without_search(table: Table, level: Level) -> Action:
    seen = own_view(table.running())
    try:
        return choose(seen, Level.NORMAL if level is Level.HARD else level, _seed(table))
    except Exception:
        _log_failure(table)
        return least_committing(seen)


def _seed(table: Table) -> int:
    """Made of what is public, so that a restart leads to the same move."""
    own = 0 if table.occasion is Occasion.DAILY_DEAL else int(table.id, 16)
    return own + table.move_number


def _log_failure(table: Table) -> None:
    log.exception("%s: a computer failed at move %d", table.location, table.move_number)
