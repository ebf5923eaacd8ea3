"""Scheduled work, on a real database."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.limits import Limits
from bot.services.scheduler import RETRY_SECONDS, Scheduler
from bot.services.tables import Tables
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.database import Database
from bot.store.jobs import Job, TableEnded
from bot.tables import lobby
from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.model import Person
from tests.support.positions import CARDS


class Feast(Job, frozen=True, tag="feast"):
    clock = "unix"
    guests: int


@pytest.fixture
async def run(empty_database):
    """Starts the services afresh on the same file, as after a kill."""
    clock, opened = SimpleNamespace(now=1000.0), []

    async def start(kind, *runners):
        store = Store(await Database.open(empty_database))
        uptime = await Uptime.load(store.uptime, lambda: clock.now)
        scheduler = Scheduler(store.jobs, uptime, store.tables.locate)
        for runner in runners:
            scheduler.register(kind, runner)
        opened.append((scheduler, store))
        tables = Tables(store.tables, uptime, Limits())
        return SimpleNamespace(clock=clock, jobs=store.jobs, scheduler=scheduler, tables=tables)

    yield start
    for scheduler, store in opened:
        await scheduler.stop()
        await store.database.close()


def noting(heard):
    async def runner(job):
        heard.append(job)

    return runner


async def test_a_job_survives_a_restart_and_runs_once_when_it_is_due(run):
    heard = []
    await (await run(Feast)).jobs.schedule(Feast(9), at=1100)
    bot = await run(Feast, noting(heard))
    assert await bot.scheduler.run_due() == 100 and heard == []
    bot.clock.now = 1100
    for _ in range(2):
        await bot.scheduler.run_due()
    assert heard == [Feast(9)]


async def test_every_feature_hears_of_an_ending_that_was_followed_by_a_kill(run):
    host, one, other = Person(1, "Astrid"), [], []
    tables = (await run(TableEnded)).tables
    table = await tables.open(
        "key", [host], Venue(1, 2), NewTableOptions(cards=CARDS, language="en")
    )
    await tables.act(table.id, host, lobby.close)
    await (await run(TableEnded, noting(one), noting(other))).scheduler.run_due()
    assert one == other == [TableEnded(table.id)]


async def test_a_job_that_fails_is_tried_again_later_and_holds_up_no_other(run, logged_errors):
    heard = []

    async def fail_at_first(job):
        heard.append(job.guests)
        assert heard.count(1) != 1 or job.guests != 1

    bot = await run(Feast, fail_at_first)
    for guests in (1, 2):
        await bot.jobs.schedule(Feast(guests), at=guests)
    assert await bot.scheduler.run_due() == RETRY_SECONDS and heard == [1, 2]
    assert logged_errors.pop().exc_info[0] is AssertionError
    bot.clock.now += RETRY_SECONDS
    await bot.scheduler.run_due()
    assert heard == [1, 2, 1]


async def test_a_job_that_is_scheduled_anew_while_it_runs_is_run_again(run):
    twice = asyncio.Semaphore(0)

    async def runner(job):
        if twice.locked():
            await bot.jobs.schedule(job)
            await bot.scheduler.run_due()
        twice.release()

    bot = await run(Feast, runner)
    await bot.jobs.schedule(Feast(1))
    await bot.scheduler.run_due()
    await asyncio.wait_for(until_no_job_is_left(bot), 5)
    assert [await twice.acquire(), twice.locked()] == [True, False]


async def until_no_job_is_left(bot):
    while await bot.jobs.due(0, bot.clock.now):
        await asyncio.sleep(0.01)
