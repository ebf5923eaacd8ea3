"""How quickly the bot has lately answered commands and buttons."""

import math
import time
from collections import deque
from typing import NamedTuple

from msgspec import Struct

LATELY_SECONDS = 15 * 60
MOST_KEPT = 2000


class Seconds(Struct, frozen=True):
    median: float
    p99: float  # 99% took no longer


class Answers(Struct, frozen=True):
    """Times are from an interaction's arrival until Discord has taken the bot's request."""

    answered: int = 0
    failed: int = 0
    acknowledged: Seconds | None = None
    replied: Seconds | None = None


class _Answer(NamedTuple):
    arrived: float
    times: tuple[float, float] | None


class AnswerTimes:
    """Keeps the times of the latest answers. Every moment is a reading of `time.monotonic`."""

    def __init__(self) -> None:
        self._answers = deque[_Answer](maxlen=MOST_KEPT)

    def add_reply(self, arrived: float, acknowledged: float) -> None:
        times = (acknowledged - arrived, time.monotonic() - arrived)
        self._answers.append(_Answer(arrived, times))

    def add_failure(self, arrived: float) -> None:
        self._answers.append(_Answer(arrived, None))

    def lately(self) -> Answers:
        since = time.monotonic() - LATELY_SECONDS
        recent = [answer.times for answer in self._answers if answer.arrived >= since]
        times = [each for each in recent if each]
        spreads = map(_spread, zip(*times, strict=True))
        return Answers(len(times), len(recent) - len(times), *spreads)


def _spread(seconds: tuple[float, ...]) -> Seconds:
    ordered = sorted(seconds)
    return Seconds(*(round(ordered[math.ceil(len(ordered) * q) - 1], 3) for q in (0.5, 0.99)))
