"""Figures as lines for a terminal."""

import time
from collections.abc import Iterable

from bot.tables.model import DAY, HOUR, MINUTE
from engine.text.spelling import printable

_UNITS = (("day", DAY), ("hour", HOUR), ("minute", MINUTE))


def print_fields(fields: Iterable[tuple[str, str]]) -> None:
    """Print labels and values in two columns. No value can break its line or command a terminal."""
    for label, value in fields:
        print(f"{label + ':' if label else '':<12}{printable(value)}")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def span(seconds: float) -> str:
    """In the largest unit of which there are at least two."""
    name, size = next(((n, s) for n, s in _UNITS if seconds >= 2 * s), ("second", 1))
    return counted(int(max(0, seconds) // size), name)


def moment(unix_time: float) -> str:
    """In local time, as in the log."""
    local = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(unix_time))
    return f"{local}, {span(time.time() - unix_time)} ago"
