"""Applying reminders, time-outs and the like to tables whose deadlines have come."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.services.admission import Admission
from bot.services.computers import Computers
from bot.services.tables import Tables
from bot.store.database import unless_unreadable
from bot.store.jobs import TableDue
from bot.tables import clocks
from bot.tables.model import MINUTE, Table

SECONDS_TO_TRY_AGAIN = MINUTE  # that a turn lasts at least, after its player was turned away
TABLES_AT_ONCE = 8
_PATIENCE_SECONDS = 10  # for a table to be shown


@dataclass(frozen=True)
class Timekeeper:
    tables: Tables
    computers: Computers
    admission: Admission
    until_shown: Callable[[str, float], Awaitable[None]]
    # However many fall due together, they put only a few boards ahead of people's moves.
    _places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(TABLES_AT_ONCE))

    async def attend(self, job: TableDue) -> float | None:
        with unless_unreadable():
            async with self._places:
                table = await self.tables.change(job.table, self._on_due, long=True)
                self.computers.notice(table)
                await self.until_shown(table.id, _PATIENCE_SECONDS)
            return clocks.next_due(table)
        return None

    def _on_due(self, table: Table) -> Table:
        mover = table.seats[table.game.to_move].user if table.game else None
        if (turned_away := self.admission.last_turned_away(mover)) is not None:
            table = clocks.extend(table, until=turned_away + SECONDS_TO_TRY_AGAIN)
        return clocks.on_due(table)
