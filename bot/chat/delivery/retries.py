"""When to try again to show something that could not be shown."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.delivery.failures import Barred, Postponed

RETRY_SECONDS = (0.5, 1, 2, 4, 8, 15, 30, 60)  # the last repeats
# A refusal counts against the bot, so it is tried only these few times. After that it takes a
# change of permissions, or a player. A hand is tried only when its game changes, so for hands the
# last wait repeats.
BARRED_RETRY_SECONDS = (10, 120, 900, 7200)


def wait_for_retry(waits: Sequence[float | None], retries: int) -> float | None:
    """The wait that follows so many earlier retries. The last of the `waits` repeats."""
    return waits[min(retries, len(waits) - 1)]


class Retries:
    """Counts the failures in a row of each table or tournament."""

    def __init__(self) -> None:
        self._failures = Counter[str]()
        self._refusals = Counter[str]()

    def wait_after(self, record_id: str, failure: Exception) -> float | None:
        """The seconds until the next attempt, or None if there is to be none."""
        if isinstance(failure, Postponed):
            self.reset(record_id)
            return failure.retry_after
        barred = isinstance(failure, Barred)
        counts = self._refusals if barred else self._failures
        waits = (*BARRED_RETRY_SECONDS, None) if barred else RETRY_SECONDS
        wait = wait_for_retry(waits, counts[record_id])
        counts[record_id] += 1
        if wait is None:
            self.reset(record_id)
            return None
        return max(wait, getattr(failure, "retry_after", 0))

    def reset(self, record_id: str) -> None:
        del self._failures[record_id], self._refusals[record_id]
