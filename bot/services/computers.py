"""Taking the turns of computer players."""

from functools import partial

from bot.services.chores import Chores
from bot.services.tables import Tables
from bot.store.tables import TableStore
from bot.tables.model import Table
from bot.tables.turns import computer_move
from engine.players import least_committing
from engine.views import own_view


class Computers:
    def __init__(self, store: TableStore, tables: Tables) -> None:
        self._store = store
        self._tables = tables
        self.chores = Chores(self._move)

    def notice(self, table: Table) -> None:
        if table.computer_to_move:
            self.chores.request(table.id)

    async def _move(self, table_id: str) -> None:
        table = await self._store.get(table_id)
        if table.computer_to_move:
            action = least_committing(own_view(table.running()))
            step = partial(computer_move, action=action, move_number=table.move_number)
            await self._tables.change(table_id, step)
