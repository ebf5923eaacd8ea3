"""What the bot reports of itself, and how it carries out the host's requests."""

from unittest.mock import Mock

import pytest

from bot.monitoring import close_requests, monitor
from bot.monitoring.report import OVERDUE_SECONDS, read_report
from bot.store.jobs import Job
from bot.tables import clocks
from bot.tables.model import MINUTE
from bot.tables.refused import Refused
from harness.simulated import text_of


@pytest.fixture
def watcher(world):
    return monitor.Monitor(world.env.bot, world.database)


@pytest.mark.parametrize(
    ("begin", "language", "told"),
    [("lobby", "en", "The person who runs this bot closed"), ("game", "fa", "گردانندهٔ این ربات")],
)
async def test_a_table_that_the_host_closes_says_so(world, watcher, begin, language, told):
    await getattr(world, begin)()
    await world.change(language=language)
    for table_id in ((await world.table()).id, "0" * 12):
        close_requests.request_file(world.database, table_id).touch()
    await world.in_bot(watcher.close_tables())
    assert await world.table() is None and told in text_of(world.board())
    assert close_requests.requested(world.database) == []


async def test_a_table_whose_deadline_keeps_failing_is_stuck_until_it_works(
    world, watcher, monkeypatch, logged_errors
):
    await world.game(pace="live")
    table = await world.table()
    with monkeypatch.context() as broken:
        broken.setattr(clocks, "on_due", lambda _: 1 / 0)
        await world.wait(4.5 * MINUTE)
    await watcher.report()
    status = await watcher.status()
    assert [(each.id, each.reason) for each in status.tables.stuck] == [(table.id, "error")]
    assert logged_errors.pop().getMessage().startswith(str(table.location))

    await world.wait(MINUTE)
    await watcher.report()
    status = await watcher.status()
    assert not status.tables.stuck and not status.overdue_jobs


async def test_a_job_that_is_due_at_once_is_overdue_only_after_a_while(world, watcher, monkeypatch):
    class Chore(Job, frozen=True, tag="chore"):
        pass

    await world.app.store.jobs.schedule(Chore())  # and the timer is not woken
    for now, kinds in ((100, []), (100 + OVERDUE_SECONDS, ["chore"])):
        monkeypatch.setattr(monitor, "_now", lambda now=now: now)
        await watcher.report()
        assert [job.kind for job in read_report(world.database).overdue_jobs] == kinds


async def test_an_error_and_being_too_busy_count_as_failed_answers(
    world, watcher, monkeypatch, logged_errors
):
    astrid = world.person("Astrid")
    await astrid.command("pass")  # a refusal is an answer
    monkeypatch.setattr(world.app.store.tables, "in_channel", Mock(side_effect=ValueError))
    await astrid.command("pass")
    assert logged_errors.pop().exc_info[0] is ValueError
    monkeypatch.setattr(world.app.admission, "admit", Mock(side_effect=Refused("busy")))
    await astrid.command("pass")
    await world.in_bot(watcher.report())  # on the simulation's clock
    answers = read_report(world.database).answers
    assert (answers.answered, answers.failed) == (1, 2)
