"""Days, which end at 00:00 UTC wherever anyone is. One is written as 2026-12-31."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta


def day_of(unix_time: float) -> str:
    return datetime.fromtimestamp(unix_time, UTC).date().isoformat()


def day_before(day: str, days: int = 1) -> str:
    return (date.fromisoformat(day) - timedelta(days)).isoformat()


def start_of(day: str) -> int:
    return round(datetime.combine(date.fromisoformat(day), time(), UTC).timestamp())


def end_of(day: str) -> int:
    return start_of(day_before(day, -1))


def start_of_month(day: str) -> int:
    return start_of(date.fromisoformat(day).replace(day=1).isoformat())


def streak(played: Iterable[str], today: str) -> int:
    """The days in a row that end today, or yesterday while today can still be played."""
    days = set(played)
    last = today if today in days else day_before(today)
    return next(n for n in range(len(days) + 1) if day_before(last, n) not in days)
