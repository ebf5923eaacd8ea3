"""Attending to the tables whose deadlines have come."""

import asyncio

from bot.services.computers import Computers
from bot.services.tables import Tables
from bot.store.database import unless_unreadable
from bot.store.jobs import TableDue
from bot.tables import clocks


class Timekeeper:
    def __init__(self, tables: Tables, computers: Computers) -> None:
        self._tables = tables
        self._computers = computers
        # However many fall due together, people's moves get their turn at the database.
        self._one_at_a_time = asyncio.Lock()

    async def attend(self, job: TableDue) -> float | None:
        with unless_unreadable():
            async with self._one_at_a_time:
                table = await self._tables.change(job.table, clocks.on_due)
            self._computers.notice(table)
            return clocks.next_due(table)
        return None
