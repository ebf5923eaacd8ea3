"""A clock for `bot.limits` on which waiting takes no time."""

import asyncio
from types import SimpleNamespace


def instant_clock(monkeypatch):
    """Returns the clock. Its `now` moves when a meter sleeps, or when the test moves it."""
    clock = SimpleNamespace(now=0.0)

    async def sleep(seconds):
        clock.now += seconds
        await asyncio.sleep(0)

    monkeypatch.setattr("bot.limits.time", SimpleNamespace(perf_counter=lambda: clock.now))
    monkeypatch.setattr("bot.limits.asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    return clock
