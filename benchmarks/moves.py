"""What a whole move costs the real process: its CPU, and its requests to Discord.

Each figure is the mean over the first game of a newly started `nar run`, whose caches are empty.
"""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from statistics import mean

import psutil
from aiohttp import web

from benchmarks.reference import reference_save
from bot.tables.model import Table
from engine import Action
from harness.loopback.model import Interaction
from harness.loopback.party import Party, some_move
from harness.loopback.process import BotProcess
from harness.loopback.seeding import seeding
from harness.loopback.server import Loopback, Proceed

NAMES = {
    "en": ("Astrid", "Bjorn", "Sigrid the Bold", "Leif"),
    "fa": ("کوروش", "آناهیتا", "داریوش", "شیرین"),
}
_EXEMPT_FROM_THE_LIMIT = ("/interactions", "/webhooks")

Way = Callable[[Party, Table, Action], Awaitable[Interaction]]


async def tapped(party: Party, table: Table, action: Action) -> Interaction:
    """My turn on the board, and then the move."""
    return await party.tap(table, action, party.board)


async def typed(party: Party, table: Table, action: Action) -> Interaction:
    return await party.type(table, action)


async def measure(way: Way, language: str, players: int, folder: Path) -> None:
    requests: list[str] = []

    async def count(route: str, _: web.Request, proceed: Proceed) -> web.Response:
        if not any(part in route for part in _EXEMPT_FROM_THE_LIMIT):
            requests.append(route)
        return await proceed()

    async with Loopback() as loopback, BotProcess(loopback, folder) as bot:
        async with seeding(loopback.world, bot.database) as seeder:
            party = await seeder.table(NAMES[language][:players], language=language, deal=players)
        await bot.start()
        await bot.until_logged("Ready")
        loopback.interceptors.append(count)
        process, chance, moves = psutil.Process(bot.pid), Random(0), 0
        reference, before = reference_save(), sum(process.cpu_times()[:2])
        while (table := await party.settled()).open:
            await (await way(party, table, some_move(table.running(), chance))).reply()
            moves += 1
        seconds = (sum(process.cpu_times()[:2]) - before) / moves
        assert not bot.unexpected_errors, bot.unexpected_errors
    reference = mean((reference, reference_save()))
    print(
        f"{way.__name__.capitalize() + ',':7} {language}, {players} players, {moves:3} moves: "
        f"{seconds * 1000:4.1f} ms = {seconds / reference:.2f} of the {reference * 1000:.0f} ms "
        f"reference save (target 0.45); {len(requests) / moves:.2f} requests a move (target 3)",
        flush=True,
    )


def main() -> None:
    runs = [(tapped, language, players) for language in NAMES for players in (2, 4)]
    for way, language, players in [*runs, *((typed, language, 2) for language in NAMES)]:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(way, language, players, Path(folder)))


if __name__ == "__main__":
    main()
