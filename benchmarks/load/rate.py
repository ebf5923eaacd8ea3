"""The rate of moves that the bot can sustain on this machine.

Run as a module, it prints that as JSON. `release.py` runs it in a copy of another version, so this
file and those of this folder that it imports use only what version 1.1 had as well.
"""

import asyncio
import gc
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil

from benchmarks.load.open_games import seed_games
from benchmarks.load.traffic import Traffic
from benchmarks.load.wire import Wire
from harness.loopback.party import reading
from harness.loopback.process import BotProcess
from harness.loopback.server import Loopback

_GAMES = 500
_UNDER_WAY = 28  # moves; about twice as many as it takes to use all of Discord's request limit
_WARM_UP_SHARE = 0.25  # of the time, which is not counted, since the picture caches start empty


class Rate(NamedTuple):
    moves: float  # a second, each stored, answered and on its board
    requests: float  # a second, of those that count toward Discord's global limit
    cpu_seconds: float  # for each move
    wrong: list[str]


def sustainable_rate(seconds: float, seed: int) -> Rate:
    with scratch_folder() as folder:
        return asyncio.run(_measure(folder, seconds, Random(seed)))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """For one run of the bot, during which this process collects no garbage."""
    # A collection of the simulated Discord's objects would be charged to the bot as a delay.
    gc.collect()
    gc.disable()
    # Not in the system's temporary folder, which may be in memory and make every commit free.
    with tempfile.TemporaryDirectory(prefix="nar-load-", dir=Path.cwd()) as folder:
        yield Path(folder)


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


async def _measure(folder: Path, seconds: float, chance: Random) -> Rate:
    async with Loopback() as loopback, BotProcess(loopback, folder) as bot:
        open_games = await seed_games(loopback.world, bot.database, _GAMES, 0, chance)
        loopback.interceptors.append(wire := Wire(loopback.world))
        await bot.start()
        await bot.until_logged("Ready")
        process = psutil.Process(bot.pid)
        async with reading(bot.database) as store:
            traffic = Traffic(open_games, store, wire, chance)

            def counters() -> tuple[float, ...]:
                shown = len(traffic.tally.board_delays)
                return time.monotonic(), shown, len(wire.requests), cpu_seconds(process)

            traffic.keep_under_way(_UNDER_WAY)
            await asyncio.sleep(seconds * _WARM_UP_SHARE)
            before = counters()
            await asyncio.sleep(seconds * (1 - _WARM_UP_SHARE))
            elapsed, moves, requests, cpu = (b - a for a, b in zip(before, counters(), strict=True))
            await traffic.finish()
        wrong = traffic.tally.wrong + bot.unexpected_errors
    return Rate(moves / elapsed, requests / elapsed, cpu / max(moves, 1), wrong)


if __name__ == "__main__":
    print(json.dumps(sustainable_rate(float(sys.argv[1]), int(sys.argv[2]))))
