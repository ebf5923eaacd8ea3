"""How much the bot takes on, and the bucket that meters a rate."""

import time

from msgspec import Struct


class Limits(Struct, frozen=True):
    tables_per_server: int = 1000
    tables_per_person: int = 25
    commands_per_second: float = 5
    command_burst: int = 30
    # Any one second then holds at most 49 requests, and Discord allows 50.
    requests_per_second: float = 45
    request_burst: int = 4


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

    def reserve(self) -> float:
        """Take the next use, and return how many seconds to wait for it."""
        self._refill()
        self._tokens -= 1
        return max(0.0, -self._tokens / self._rate)

    def _refill(self) -> None:
        now = time.perf_counter()
        self._tokens = min(self._burst, self._tokens + (now - self._checked) * self._rate)
        self._checked = now
