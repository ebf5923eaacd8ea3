"""Attending to the tables whose deadlines have come."""

import asyncio

from bot.services.computers import Computers
from bot.services.tables import Tables
from bot.store.database import Unavailable
from bot.store.jobs import TableDue
from bot.tables import clocks
from bot.tables.refused import Refused


class Timekeeper:
    def __init__(self, tables: Tables, computers: Computers) -> None:
        self._tables = tables
        self._computers = computers
        # However many fall due together, people's moves get their turn at the database.
        self._one_at_a_time = asyncio.Lock()

    async def attend(self, job: TableDue) -> float | None:
        try:
            async with self._one_at_a_time:
                table = await self._tables.change(job.table, clocks.on_due)
        except Unavailable:
            raise
        except Refused:
            return None  # it is gone, or unreadable and now set aside
        self._computers.notice(table)
        return clocks.next_due(table)
