"""Background work that is done once at a time for each table, however often it is asked for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.tables.location import Location
from bot.tables.refused import Refused

log = logging.getLogger(__name__)

Locate = Callable[[str], Awaitable[Location | str]]


class TableTasks:
    """Runs one task a table. Any number of requests during a run cause just one more run."""

    def __init__(self, work: Callable[[str], Awaitable[None]], locate: Locate) -> None:
        self._work = work
        self._locate = locate
        self._running: dict[str, asyncio.Task[None]] = {}
        self._wanted: set[str] = set()

    def request(self, table_id: str) -> asyncio.Task[None]:
        self._wanted.add(table_id)
        if table_id not in self._running:
            self._running[table_id] = asyncio.create_task(self._run(table_id))
        return self._running[table_id]

    async def until_idle(self, table_id: str, seconds: float) -> None:
        if task := self._running.get(table_id):
            await asyncio.wait([task], timeout=seconds)

    async def finish(self, seconds: float) -> None:
        """Wait up to `seconds` for the running tasks, then cancel those that are left."""
        if self._running and seconds:
            await asyncio.wait(self._running.values(), timeout=seconds)
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, table_id: str) -> None:
        try:
            while table_id in self._wanted:
                self._wanted.remove(table_id)
                try:
                    await self._work(table_id)
                except Refused as refused:
                    log.info("%s: left for now (%s)", await self._locate(table_id), refused.key)
                except Exception:
                    log.exception("%s: unexpected error", await self._locate(table_id))
        finally:
            del self._running[table_id]
