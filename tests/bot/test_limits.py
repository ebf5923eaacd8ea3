"""The meters on people's commands and on the bot's own requests."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, ExitStack, contextmanager, suppress

import pytest

from bot.limits import Backlog, Bucket, Window
from tests.support.instant_clock import instant_clock


@pytest.fixture
def clock(monkeypatch):
    return instant_clock(monkeypatch)


async def open_gate():
    pass


async def sent_at(window, clock, answer_takes=0):
    async with window.place(open_gate):
        sent = clock.now
        clock.now += answer_takes
    return sent


def test_a_bucket_allows_its_burst_and_then_its_rate_and_saves_up_no_more_than_a_burst(clock):
    bucket, allowed = Bucket(rate=2, burst=3), []
    for wait in (0, 1, 100):
        clock.now += wait
        allowed.append(sum(bucket.allow() for _ in range(10)))
    assert allowed == [3, 2, 3]


async def test_a_window_lets_its_size_through_in_each_second_and_keeps_their_order(clock):
    window = Window(3)
    sent = await asyncio.gather(*(sent_at(window, clock) for _ in range(7)))
    assert sent == [0, 0, 0, 1, 1, 1, 2]


async def test_a_request_keeps_its_place_until_a_second_after_its_answer(clock):
    window = Window(1)
    await sent_at(window, clock, answer_takes=0.75)
    assert await sent_at(window, clock) == 1.75


async def test_a_request_that_fails_counts_too(clock):
    window = Window(1)
    with suppress(OSError):
        async with window.place(open_gate):
            raise OSError
    assert await sent_at(window, clock) == 1


async def test_a_request_that_is_never_answered_gives_up_its_place(clock):
    window = Window(1)
    async with AsyncExitStack() as unanswered:
        await unanswered.enter_async_context(window.place(open_gate))
        assert await sent_at(window, clock) == 3


async def test_nothing_passes_a_closed_gate_or_whoever_waits_at_it(clock):
    window, gate = Window(5), asyncio.Event()

    async def held():
        async with window.place(gate.wait):
            pass

    requests = [asyncio.create_task(held()), asyncio.create_task(sent_at(window, clock))]
    await asyncio.sleep(0)
    assert not any(request.done() for request in requests)
    gate.set()
    await asyncio.gather(*requests)


def worked_through(backlog, clock, seconds_each, server=1):
    """Leaves the backlog empty, having seen many pieces finish at that pace."""
    with ExitStack() as waiting:
        for _ in range(100):
            waiting.enter_context(backlog.holding(server))
            waiting.callback(lambda: setattr(clock, "now", clock.now + seconds_each))


@contextmanager
def holding(backlog, pieces):
    with ExitStack() as unfinished:
        for server in Counter(pieces).elements():
            unfinished.enter_context(backlog.holding(server))
        yield


@pytest.mark.parametrize("seconds_each", [0.01, 0.5])
def test_a_backlogs_wait_follows_how_fast_its_work_has_been_done(clock, seconds_each):
    backlog = Backlog(at_once=4)
    worked_through(backlog, clock, seconds_each)
    with holding(backlog, {1: 14}):
        assert backlog.wait(1) == pytest.approx(10 * seconds_each, rel=0.01)
    assert backlog.wait(1) == 0


def test_slow_work_is_no_backlog_until_some_has_to_wait_for_it(clock):
    backlog = Backlog(at_once=4)
    with holding(backlog, {1: 4}):
        clock.now += 60
        assert backlog.wait(1) == 0
        with holding(backlog, {1: 1}):
            assert backlog.wait(1) < 1
            clock.now += 60
            assert backlog.wait(1) == 60


def test_one_servers_flood_counts_against_it_alone_and_that_of_many_against_all(clock):
    backlog = Backlog(at_once=4)
    with holding(backlog, {1: 500, 2: 1}):
        assert backlog.wait(1) == backlog.wait(None) > 1
        assert backlog.wait(2) == backlog.wait(3) == 0
    with holding(backlog, range(500)):
        assert backlog.wait(1000) > 1
