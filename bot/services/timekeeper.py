"""The one timer: it keeps the uptime clock going and attends to the tables that fall due."""

import logging
from collections.abc import Awaitable, Callable

from bot.services import uptime
from bot.services.computers import Computers
from bot.services.tables import Tables
from bot.store.database import Unavailable
from bot.store.tables import TableStore
from bot.tables import clocks
from bot.tables.refused import Refused

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(
        self, store: TableStore, tables: Tables, computers: Computers, clock: uptime.Uptime
    ) -> None:
        self._store = store
        self._tables = tables
        self._computers = computers
        self._clock = clock

    async def tick(self, on_beat: Callable[[float], Awaitable[None]]) -> float:
        """Beat once and attend to what is due. Returns the seconds until the next tick.

        `on_beat` is told how many seconds the clock stood still before this heartbeat.
        """
        try:
            await on_beat(await self._clock.beat())
            return min(uptime.HEARTBEAT_SECONDS, await self._attend())
        except Unavailable:
            pass  # without a heartbeat the clock stops, so nobody loses time over it
        except Exception:
            log.exception("Unexpected error in the timer")
        return uptime.HEARTBEAT_SECONDS

    async def _attend(self) -> float:
        """Returns the seconds until the next table falls due."""
        now = self._clock.now()
        for table_id in await self._store.due(now):
            try:
                self._computers.notice(await self._tables.change(table_id, clocks.on_due))
            except Unavailable:
                raise
            except Refused:
                continue  # unreadable, and now set aside
            except Exception:
                log.exception("Unexpected error at table %s", table_id)
        following = await self._store.next_due(after=now)
        return float("inf") if following is None else max(0.1, following - self._clock.now())
