"""The clock that deadlines are on, with a real database and a wall clock that the test turns."""

from types import SimpleNamespace

import pytest

from bot.services.uptime import HEARTBEAT_SECONDS, Uptime
from bot.store import Store
from bot.store.database import Database
from bot.tables.model import DAY, HOUR


@pytest.fixture
def wall():
    return SimpleNamespace(now=1e9)


@pytest.fixture
async def start(empty_database, wall):
    """Starts the clock afresh from what is stored, as a restart does."""
    store = Store(await Database.open(empty_database))
    yield lambda: Uptime.load(store.uptime, lambda: wall.now)
    await store.database.close()


@pytest.mark.parametrize(("jump", "restart"), [(DAY, True), (-HOUR, True), (-HOUR, False)])
async def test_neither_an_outage_nor_a_clock_set_back_costs_time_or_gives_any(
    start, wall, jump, restart
):
    uptime = await start()
    await uptime.beat()
    deadline = uptime.now() + 300
    wall.now += jump
    uptime = await start() if restart else uptime
    assert await uptime.beat() == abs(jump)
    wall.now += HEARTBEAT_SECONDS
    left = 300 - HEARTBEAT_SECONDS
    assert (deadline - uptime.now(), uptime.to_unix(deadline) - wall.now) == (left, left)


async def test_it_stops_after_two_missed_heartbeats(start, wall):
    uptime = await start()
    await uptime.beat()
    before = uptime.now()
    wall.now += HOUR
    assert uptime.now() - before == 2 * HEARTBEAT_SECONDS
