"""Taking the turns of computer players."""

import asyncio
import logging
from functools import partial

from bot.services.search import SearchPool
from bot.services.table_tasks import TableTasks
from bot.services.tables import Tables
from bot.store.tables import TableStore
from bot.tables.model import Occasion, Table
from bot.tables.turns import computer_move
from engine.game.views import View, own_view
from engine.players import Level, choose, least_committing
from engine.rules.actions import Action

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 30


class Computers:
    def __init__(self, store: TableStore, tables: Tables, search: SearchPool) -> None:
        self._store = store
        self._tables = tables
        self._search = search
        self.tasks = TableTasks(self._move)

    def notice(self, table: Table) -> None:
        if table.computer_to_move:
            self.tasks.request(table.id)

    async def answer(self, table: Table) -> Table:
        """The table once its computers have moved, or as it is if they take too long."""
        if not table.computer_to_move:
            return table
        await asyncio.wait([self.tasks.request(table.id)], timeout=_PATIENCE_SECONDS)
        return await self._store.get(table.id)

    async def _move(self, table_id: str) -> None:
        table = await self._store.get(table_id)
        if (level := table.computer_to_move) is None:
            return
        seen = own_view(table.running())
        try:
            # Seeded with what is public, so that a restart leads to the same move.
            own = 0 if table.occasion is Occasion.DAILY_DEAL else int(table.id, 16)
            action = await self._think(seen, level, seed=own + table.move_number)
        except Exception:
            log.exception("A computer failed at table %s move %d", table_id, table.move_number)
            action = least_committing(seen)
        step = partial(computer_move, action=action, version=table.log_length)
        await self._tables.change(table_id, step)

    async def _think(self, seen: View, level: Level, seed: int) -> Action:
        if level is not Level.HARD:
            return choose(seen, level, seed)
        searched = await self._search.run(partial(choose, seen, level, seed))
        return searched or choose(seen, Level.NORMAL, seed)
