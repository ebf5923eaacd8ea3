"""A clock that stands still while the bot cannot be played with.

Deadlines are stored on it, so an outage moves every one of them by changing a single row.
"""

from collections.abc import Callable
from typing import Self

from bot.store.uptime import UptimeStore

HEARTBEAT_SECONDS = 15.0


class Uptime:
    def __init__(
        self, store: UptimeStore, unix_time: Callable[[], float], last_seen: float, downtime: float
    ) -> None:
        self.unix_time = unix_time
        self._store = store
        self._latest = self._trusted_until = last_seen
        self._set_back = 0.0  # since the last beat
        self._downtime = downtime

    @classmethod
    async def load(cls, store: UptimeStore, unix_time: Callable[[], float]) -> Self:
        last_seen, downtime = await store.get() or (unix_time(), 0.0)
        return cls(store, unix_time, last_seen, downtime)

    def now(self) -> float:
        return min(self._wall(), self._trusted_until) - self._downtime

    @property
    def stopped(self) -> bool:
        """Whether the bot is in an outage, which only the next beat will record."""
        return self._wall() > self._trusted_until

    def to_unix(self, moment: float) -> int:
        return round(moment + self._downtime)

    async def beat(self) -> float:
        """Record that the bot is working. Returns how far deadlines have moved in Unix time."""
        wall = self._wall()
        lost = max(0.0, wall - self._trusted_until)
        await self._store.save(wall, self._downtime + lost, lost)
        self._downtime += lost
        self._trusted_until = wall + 2 * HEARTBEAT_SECONDS
        moved, self._set_back = lost + self._set_back, 0.0
        return moved

    def _wall(self) -> float:
        """Return Unix time. If it has gone back, adjust the downtime so that `now` does not."""
        wall = self.unix_time()
        if (back := self._latest - wall) > 0:
            self._downtime -= back
            self._trusted_until -= back
            self._set_back += back
        self._latest = wall
        return wall
