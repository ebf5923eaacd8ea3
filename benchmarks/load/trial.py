"""One run of the bot under one kind of load, and all that is measured during it."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import psutil
from aiohttp import web

from benchmarks.load import tournament
from benchmarks.load.crowd import LONGEST_WAIT_SECONDS, Crowd, Tally
from benchmarks.load.open_games import Hall, fill_hall
from harness.loopback import adjustments
from harness.loopback.mishaps import EDITING, POSTING
from harness.loopback.party import reading
from harness.loopback.people import Person
from harness.loopback.process import BotProcess
from harness.loopback.server import Loopback, Proceed
from harness.loopback.tournament_players import Cup
from harness.loopback.world import World

ROUND_TRIP_SECONDS = 0.1  # every reply is held back this long, as distance would
_EXEMPT_FROM_THE_LIMIT = ("/interactions", "/webhooks")


@dataclass(frozen=True)
class Load:
    games: int
    moves_per_second: float
    seconds: float
    crowded: int | None = None  # all moves fall on this many tables
    hard_tables: int = 0  # with three `hard` computers, whose person answers at once
    search_workers: int = 1
    entrants: int = 0  # of a tournament, which the run goes on beside for as long as it takes


@dataclass
class StartUp:
    seconds: float
    needed: int  # tables that the last run left unshown
    loaded: int
    redrawn: int


@dataclass
class Figures:
    load: Load
    start_up: StartUp
    tally: Tally
    open_at_the_end: int = 0
    acknowledgements: list[float] = field(default_factory=list)  # seconds; infinite if none came
    requests: list[float] = field(default_factory=list)  # when each that counts arrived
    boards: int = 0  # posted or edited
    megabytes: list[float] = field(default_factory=list)  # each second, as are the next two
    tables_behind: list[int] = field(default_factory=list)
    workers_thinking: list[int] = field(default_factory=list)
    timings: tournament.Timings | None = None
    cpu_seconds: float = 0  # of the bot's own process
    catching_up_seconds: float = 0
    discrepancies: list[str] = field(default_factory=list)


async def measure(load: Load, folder: Path, seed: int) -> Figures:
    chance = Random(seed)
    async with Loopback() as loopback, BotProcess(loopback, folder) as bot:
        # Some games end during the run, so there are enough to spare.
        spare = round(load.moves_per_second * load.seconds / 20)
        hall = await fill_hall(
            loopback.world, bot.database, load.games + spare, load.hard_tables, chance
        )
        world = loopback.world
        entrants = [Person(world, f"Entrant {number}") for number in range(load.entrants)]
        cup = Cup(world, world.add_channel(), entrants, bot.database)
        wire = _Wire(world)
        loopback.interceptors.append(wire)
        bot.adjust(adjustments.counting_loads)
        bot.settings["NAR_SEARCH_WORKERS"] = str(load.search_workers)
        crowd = Crowd(hall, chance)
        figures = Figures(load, await _start(bot, hall, wire), crowd.tally)

        wire.arrivals, wire.boards = figures.requests, 0
        process = psutil.Process(bot.pid)
        cpu_before = _cpu_seconds(process)
        watching = asyncio.create_task(_watch(process, bot.database, figures))
        beside = asyncio.create_task(
            tournament.hold(cup, crowd) if entrants else asyncio.sleep(load.seconds)
        )
        await crowd.play(load.moves_per_second, load.crowded, lambda: not beside.done())
        figures.timings = await beside
        watching.cancel()
        stopped = time.monotonic()
        await crowd.finish()
        await _until_all_is_shown(bot.database)
        figures.catching_up_seconds = time.monotonic() - stopped
        figures.boards = wire.boards
        figures.cpu_seconds = _cpu_seconds(process) - cpu_before

        figures.acknowledgements = [
            (each.acknowledged or float("inf")) - each.created
            for each in loopback.world.interactions.values()
        ]
        await _inspect(bot, crowd, figures)
    return figures


class _Wire:
    """Delays every reply, and notes the requests that count toward Discord's global limit."""

    def __init__(self, world: World) -> None:
        self.boards = 0
        self._world = world
        self.arrivals: list[float] = []
        self.channels: set[int] = set()

    async def __call__(self, route: str, request: web.Request, proceed: Proceed) -> web.Response:
        if not any(part in route for part in _EXEMPT_FROM_THE_LIMIT):
            self.arrivals.append(time.monotonic())
            if channel := self._world.channels.get(int(request.match_info.get("channel", 0))):
                self.channels.add(channel.id)
                self.boards += route in (POSTING, EDITING) and channel.guild is not None
        response = await proceed()
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        return response


async def _start(bot: BotProcess, hall: Hall, wire: _Wire) -> StartUp:
    began = time.monotonic()
    await bot.start()
    await bot.until_logged("Ready")
    await _until_all_is_shown(bot.database)
    seconds = time.monotonic() - began
    bot.prompt()
    await bot.until_logged(adjustments.LOADS_REPORT)
    [loaded] = re.findall(rf"{adjustments.LOADS_REPORT} (\d+)", bot.output)
    redrawn = sum(party.channel.id in wire.channels for party in hall.tables + hall.hard_tables)
    return StartUp(seconds, hall.unshown, int(loaded), redrawn)


async def _watch(process: psutil.Process, database: Path, figures: Figures) -> None:
    while True:
        await asyncio.sleep(1)
        children = process.children()
        figures.megabytes.append(sum(p.memory_info().rss for p in [process, *children]) / 1e6)
        figures.workers_thinking.append(sum(p.status() == psutil.STATUS_RUNNING for p in children))
        figures.tables_behind.append(await _tables_behind(database))


async def _inspect(bot: BotProcess, crowd: Crowd, figures: Figures) -> None:
    for party in crowd.visited:
        found = party.discrepancies(await party.stored())
        figures.discrepancies += [f"table {party.table_id}: {each}" for each in found]
    async with reading(bot.database) as store:
        [figures.open_at_the_end] = await store.database.column(
            "SELECT count(*) FROM tables WHERE status = 'playing'"
        )
    if code := await bot.stop():
        figures.discrepancies.append(f"the bot exited with {code}")
    figures.discrepancies += [f"the bot logged: {error}" for error in bot.unexpected_errors]


async def _until_all_is_shown(database: Path) -> None:
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        while await _tables_behind(database):
            await asyncio.sleep(0.1)


async def _tables_behind(database: Path) -> int:
    async with reading(database) as store:
        return len(await store.tables.behind())


def _cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)
