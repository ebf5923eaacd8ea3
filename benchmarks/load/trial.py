"""One run of the bot under one kind of load, and all that is measured during it."""

import asyncio
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil

from benchmarks.load import tournament
from benchmarks.load.open_games import OpenGames, seed_games
from benchmarks.load.rate import cpu_seconds
from benchmarks.load.traffic import LONGEST_WAIT_SECONDS, Tally, Traffic
from benchmarks.load.wire import Wire
from bot.store import Store
from harness.loopback import adjustments
from harness.loopback.party import reading
from harness.loopback.process import BotProcess
from harness.loopback.server import Loopback
from harness.loopback.world import World

USUAL_SHARE = 0.7
RECOVERY_SECONDS = 10
_WARM_UP_SECONDS = 5  # at a lower rate, since the picture caches start empty
_RECOVERED_SECONDS = 15  # for which the bot is watched after that
_MOVES_FOR_EACH_ENDING = 80


@dataclass(frozen=True)
class Load:
    games: int
    share: float  # of the sustainable rate; a run at more than all of it ends with a recovery
    seconds: float
    hard_tables: int = 0  # with three `hard` computers, whose person answers at once
    search_workers: int = 1
    entrants: int = 0  # of a tournament, which the run goes on beside for as long as it takes


@dataclass
class StartUp:
    seconds: float
    needed: int  # tables that the last run left unshown
    loaded: int
    redrawn: int


class Timing(NamedTuple):
    """Of one interaction, in seconds. What never came took infinitely long."""

    sent: float  # since the load ended, so it is negative during the load
    acknowledged: float
    answered: float | None  # None where the answer waits for the searches of `hard` computers
    turned_away: bool


@dataclass
class Figures:
    load: Load
    start_up: StartUp
    tally: Tally
    open_at_the_end: int = 0
    interactions: list[Timing] = field(default_factory=list)
    requests: list[float] = field(default_factory=list)  # when each that counts arrived
    megabytes: list[float] = field(default_factory=list)  # each second, as are the next two
    tables_behind: list[int] = field(default_factory=list)
    workers_thinking: list[int] = field(default_factory=list)
    rounds: tournament.Rounds | None = None
    cpu_seconds: float = 0  # of the bot's own process
    discrepancies: list[str] = field(default_factory=list)


async def measure(load: Load, rate: float, folder: Path, seed: int) -> Figures:
    """`rate` is the sustainable one, in moves a second."""
    chance = Random(seed)
    async with Loopback() as loopback, BotProcess(loopback, folder) as bot:
        world, spare = loopback.world, round(rate * load.seconds / _MOVES_FOR_EACH_ENDING)
        open_games = await seed_games(
            world, bot.database, load.games + spare, load.hard_tables, chance
        )
        players = await tournament.gather(world, bot.database, load.entrants)
        loopback.interceptors.append(wire := Wire(world))
        bot.adjust(adjustments.counting_loads)
        bot.settings["NAR_SEARCH_WORKERS"] = str(load.search_workers)
        async with reading(bot.database) as store:
            traffic = Traffic(open_games, store, wire, chance)
            figures = Figures(load, await _start(bot, store, open_games, wire), traffic.tally)
            wire.requests, process = figures.requests, psutil.Process(bot.pid)
            cpu_before = cpu_seconds(process)
            await traffic.offer(min(load.share, 1) * rate / 2, _for(_WARM_UP_SECONDS))
            watching = asyncio.create_task(_watch(process, store, figures))
            beside = asyncio.create_task(
                tournament.hold(players, traffic, rate)
                if load.entrants
                else asyncio.sleep(load.seconds)
            )
            traffic.start_hard_tables()
            await traffic.offer(load.share * rate, lambda: not beside.done())
            ended = time.monotonic()
            watching.cancel()
            if load.share > 1:
                await traffic.offer(USUAL_SHARE * rate, _for(RECOVERY_SECONDS + _RECOVERED_SECONDS))
            await traffic.finish()
            figures.rounds = await beside
            figures.cpu_seconds = cpu_seconds(process) - cpu_before
            await _inspect(bot, store, traffic, figures)
        figures.interactions = _timings(world, wire, open_games, ended)
    return figures


def _for(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() < end


async def _start(bot: BotProcess, store: Store, open_games: OpenGames, wire: Wire) -> StartUp:
    began = time.monotonic()
    await bot.start()
    await bot.until_logged("Ready")
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        while await store.tables.behind():
            await asyncio.sleep(0.1)
    seconds = time.monotonic() - began
    bot.prompt()
    await bot.until_logged(adjustments.LOADS_REPORT)
    [loaded] = re.findall(rf"{adjustments.LOADS_REPORT} (\d+)", bot.output)
    redrawn = sum(
        party.channel.id in wire.channels for party in open_games.tables + open_games.hard_tables
    )
    return StartUp(seconds, open_games.unshown, int(loaded), redrawn)


async def _watch(process: psutil.Process, store: Store, figures: Figures) -> None:
    while True:
        await asyncio.sleep(1)
        children = process.children()
        figures.megabytes.append(sum(p.memory_info().rss for p in [process, *children]) / 1e6)
        figures.workers_thinking.append(sum(p.status() == psutil.STATUS_RUNNING for p in children))
        figures.tables_behind.append(len(await store.tables.behind()))


async def _inspect(bot: BotProcess, store: Store, traffic: Traffic, figures: Figures) -> None:
    """The bot is stopped first, or a turn's clock could run out while its table is looked at."""
    if code := await bot.stop():
        figures.discrepancies.append(f"the bot exited with {code}")
    figures.discrepancies += [f"the bot logged: {error}" for error in bot.unexpected_errors]
    for party in traffic.visited:
        table = await store.tables.get(party.table_id)
        if not table.computer_to_move:  # whose moves are shown together, once they are all made
            figures.discrepancies += [f"table {table.id}: {d}" for d in party.discrepancies(table)]
    [figures.open_at_the_end] = await store.database.column(
        "SELECT count(*) FROM tables WHERE status = 'playing'"
    )


def _timings(world: World, wire: Wire, open_games: OpenGames, ended: float) -> list[Timing]:
    searching, turned_away = {each.channel for each in open_games.hard_tables}, {*wire.turned_away}
    return [
        Timing(
            each.created - ended,
            (each.acknowledged or inf) - each.created,
            None if each.channel in searching else wire.seconds_to_answer(each),
            each in turned_away,
        )
        for each in world.interactions.values()
    ]
