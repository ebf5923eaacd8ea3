"""How much the bot takes on, and the meters that hold it to that."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

from msgspec import Struct


class Limits(Struct, frozen=True):
    tables_per_server: int = 1000
    tables_per_person: int = 25
    commands_per_second: float = 5
    command_burst: int = 30
    requests_per_second: int = 50  # Discord's global limit
    new_dms_per_second: float = 0.5
    # People are told to try again if one of these would have to wait longer, on average.
    answer_wait_seconds: float = 0.5  # the slowest take several times this, and Discord allows 3 s
    computer_wait_seconds: float = 1
    board_wait_seconds: float = 6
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
        now = time.perf_counter()
        self._tokens = min(self._burst, self._tokens + (now - self._checked) * self._rate)
        self._checked = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


class Backlog:
    """Unfinished pieces of one kind of work, and how long another would wait for its turn.

    The wait comes from how fast pieces have lately been finished while some were waiting. So it
    follows whatever holds them up: the CPU, the disk or Discord.
    """

    _FIRST_GUESS_SECONDS = 0.02
    _LEAST_SECONDS = 0.005  # pieces that end together say little about the next
    _NEWEST_WEIGHT = 0.1

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._pieces: Counter[int | None] = Counter()  # by server
        self._seconds_each = self._FIRST_GUESS_SECONDS
        self._last_progress = 0.0

    @contextmanager
    def holding(self, server: int | None) -> Iterator[None]:
        """Count a piece of a server's work as unfinished while inside."""
        if self._pieces.total() <= self._at_once:
            self._last_progress = time.perf_counter()
        self._pieces[server] += 1
        try:
            yield
        finally:
            if self._pieces.total() > self._at_once:
                now = time.perf_counter()
                took, self._last_progress = max(now - self._last_progress, self._LEAST_SECONDS), now
                self._seconds_each += self._NEWEST_WEIGHT * (took - self._seconds_each)
            self._pieces[server] -= 1
            if not self._pieces[server]:
                del self._pieces[server]

    def wait(self, server: int | None) -> float:
        """The seconds of waiting work that count against a server. With None, all of them do.

        Any other server counts as filling at most half of the places. So one that floods the bot
        is held to the limit itself, and cannot have the others turned away.
        """
        share = self._at_once // 2
        ahead = sum(
            count if server in (None, other) else min(count, share)
            for other, count in self._pieces.items()
        )
        if (waiting := ahead - self._at_once) <= 0:
            return 0
        return max(waiting * self._seconds_each, time.perf_counter() - self._last_progress)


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
