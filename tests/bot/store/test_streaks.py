"""Streaks at the daily deal, and what an outage does to a day."""

import pytest

from bot.tables import days
from bot.tables.model import DAY, HOUR, MINUTE
from harness.history import TODAY

USER = 11


def day(number):
    return days.day_before(TODAY, -number)


async def attempts(backend, finished, unfinished=()):
    for number in (*finished, *unfinished):
        margin = 3 if number in finished else None
        sql = "INSERT INTO daily_attempts VALUES (?1, ?2, ?2, 1, ?3)"
        await backend.store.database.write(sql, USER, day(number), margin)


async def down(backend, hour, seconds):
    """From that hour of today, which may be past 24."""
    await backend.wait(days.start_of(TODAY) + hour * HOUR - backend.now)
    await backend.outage(seconds)


@pytest.mark.parametrize(
    ("finished", "unfinished", "streak"),
    [([1], [], 1), ([-20, *range(-18, 2)], [], 20), ([-1, 1], [], 1), ([-1, 1], [0], 1)],
)
async def test_a_streak_is_the_days_in_a_row_with_a_finished_attempt(
    backend, finished, unfinished, streak
):
    await attempts(backend, finished, unfinished)
    assert await backend.store.daily.streak(USER, day(1)) == streak


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize(
    ("outages", "excused"),
    [
        ([(23.9, 15 * MINUTE)], True),
        ([(23.5, 10 * MINUTE)], True),
        ([(13, 2 * HOUR)], True),
        ([(13, 40 * MINUTE), (17, 40 * MINUTE)], True),
        ([(13, 10 * MINUTE)], False),
        ([(23.9, 20)], False),
        ([(24.1, 5 * HOUR)], False),
    ],
)
async def test_an_outage_that_may_have_kept_someone_from_playing_breaks_no_streak(
    backend, outages, excused, begun
):
    await attempts(backend, [-2, -1, 1], [0] * begun)
    for outage in outages:
        await down(backend, *outage)
    assert await backend.store.daily.streak(USER, day(1)) == (3 + begun if excused else 1)


async def test_a_streak_outlasts_an_outage_of_days_but_not_a_day_missed_after_it(backend):
    await attempts(backend, [0, 4, 6])
    await down(backend, 20, 3 * DAY)
    assert [await backend.store.daily.streak(USER, day(n)) for n in (4, 6)] == [2, 1]


async def test_a_day_closes_once_the_bot_has_been_back_for_an_hour(backend):
    async def hour_of_closing():
        return (await backend.store.daily.closing_time(TODAY) - days.start_of(TODAY)) / HOUR

    closing = []
    for hour in (13, 23.75, 25, 27):
        await down(backend, hour, HOUR / 2)
        closing.append(await hour_of_closing())
    assert closing == [24, 25.25, 26.5, 26.5]
