"""How much the bot takes on, and the meters that hold it to that."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from msgspec import Struct


class Limits(Struct, frozen=True):
    tables_per_server: int = 1000
    tables_per_person: int = 25
    commands_per_second: float = 5
    command_burst: int = 30
    requests_per_second: int = 50  # Discord's global limit
    threads: bool = True  # False in the demo, whose page cannot show one


class Bucket:
    """Allows `rate` uses a second, and `burst` at once after a quiet spell."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate = rate
        self._burst = burst
        self._tokens = float(burst)
        self._checked = time.perf_counter()

    def allow(self) -> bool:
        """Take a use if one is free now."""
        self._refill()
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def _refill(self) -> None:
        now = time.perf_counter()
        self._tokens = min(self._burst, self._tokens + (now - self._checked) * self._rate)
        self._checked = now


class Window:
    """Lets at most `size` requests reach Discord in any second.

    A request arrives at some moment between its sending and its answer. So it keeps its place
    until a second after the answer, and no delay on the way can bunch more into one second.
    """

    _LONGEST_JOURNEY_SECONDS = 2  # a request with no answer by then has arrived, or never will
    _LOOK_AGAIN_SECONDS = 0.5

    def __init__(self, size: int) -> None:
        self._size = size
        self._free_at: dict[object, float] = {}
        self._queue = asyncio.Lock()

    @asynccontextmanager
    async def place(self, gate: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """`gate` is awaited last, in the queue, so that requests do not pile up behind it."""
        async with self._queue:
            while (wait := self._wait()) > 0:
                await asyncio.sleep(min(wait, self._LOOK_AGAIN_SECONDS))
            await gate()
            request = object()
            self._free_at[request] = time.perf_counter() + self._LONGEST_JOURNEY_SECONDS + 1
        try:
            yield
        finally:
            if request in self._free_at:
                self._free_at[request] = time.perf_counter() + 1

    def _wait(self) -> float:
        now = time.perf_counter()
        self._free_at = {request: at for request, at in self._free_at.items() if at > now}
        return min(self._free_at.values()) - now if len(self._free_at) >= self._size else 0
