"""Panels that say that a takeback has been asked for, and are redrawn when that has ended."""

from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.services.table_tasks import Locate, TableTasks
from bot.tables.model import Table

_EDITABLE_SECONDS = 14 * 60  # Discord lets a private reply be edited for 15 minutes
_MOST_PANELS = 2000


class WaitingPanels:
    """They are kept in memory. Where one is lost or too old, the board tells the outcome."""

    def __init__(self, locate: Locate) -> None:
        self._redraws: TTLCache[str, Callable[[], Awaitable[None]]]
        self._redraws = TTLCache(_MOST_PANELS, _EDITABLE_SECONDS)
        self.tasks = TableTasks(self._redraw, locate)

    def add(self, table_id: str, redraw: Callable[[], Awaitable[None]]) -> None:
        """Have `redraw` called once, in place of any that was added for this table before."""
        self._redraws[table_id] = redraw

    def notice(self, table: Table) -> None:
        if table.id in self._redraws and not table.takeback_allowed_by:
            self.tasks.request(table.id)

    async def _redraw(self, table_id: str) -> None:
        if redraw := self._redraws.pop(table_id, None):
            await redraw()
