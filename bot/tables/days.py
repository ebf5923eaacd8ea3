"""Days, which end at 00:00 UTC wherever anyone is. One is written as 2026-12-31."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta


def day_of(unix_time: float) -> str:
    return datetime.fromtimestamp(unix_time, UTC).date().isoformat()


def day_before(day: str, days: int = 1) -> str:
    return (date.fromisoformat(day) - timedelta(days)).isoformat()


def start_of(day: str) -> int:
    return round(datetime.combine(date.fromisoformat(day), time(), UTC).timestamp())


def end_of(day: str) -> int:
    return start_of(day_before(day, -1))


def start_of_week(day: str) -> int:
    """The Unix time at which that day's week began, on Monday."""
    return start_of(day_before(day, date.fromisoformat(day).weekday()))


def start_of_month(day: str) -> int:
    return start_of(date.fromisoformat(day).replace(day=1).isoformat())


def seconds_by_day(began: float, ended: float) -> Iterator[tuple[str, float]]:
    """Each day between two Unix times, with how much of it lies between them."""
    while began < ended:
        day = day_of(began)
        yield day, min(ended, end_of(day)) - began
        began = end_of(day)
