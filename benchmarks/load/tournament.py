"""A large tournament's busiest moments: its sign-up, its start and a change of round.

A whole round would take a quarter of an hour of Discord's request limit. So each table makes a
move, is put at its last move behind the bot's back, and makes that.
"""

import asyncio
import time
from dataclasses import dataclass, field

from msgspec.structs import replace

from benchmarks.load.crowd import LONGEST_WAIT_SECONDS, Crowd
from bot.store import Store
from bot.tables import clocks
from bot.tables.log import Author
from engine import apply
from harness.loopback.party import Party, some_move
from harness.loopback.seeding import writing
from harness.loopback.tournament_players import Cup

_SIGN_UPS_PER_SECOND = 10
_MOVES_PER_SECOND = 2  # beside the usual tables'


@dataclass
class Timings:
    tables: list[int] = field(default_factory=list)  # by round, as is the next
    opening_seconds: list[float] = field(default_factory=list)  # until all had their board
    pause_seconds: float = 0  # from the last move of a round to the first thread of the next


async def hold(cup: Cup, crowd: Crowd) -> Timings:
    organiser, timings = cup.people[0], Timings()
    await organiser.run(cup.channel, "nar-tournament new", cards="classic")
    for person in cup.people:
        await person.send(cup.channel, "nar-tournament join")
        await asyncio.sleep(1 / _SIGN_UPS_PER_SECOND)
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        while not (signed := await cup.look()) or len(signed.entrants) < len(cup.people):
            await asyncio.sleep(0.5)
    await organiser.run(cup.channel, "nar-tournament start")

    async with writing(cup.database) as store, asyncio.TaskGroup() as moves:
        for party in await _opening(cup, timings):
            moves.create_task(_play_out(party, crowd, store))
            await asyncio.sleep(2 / _MOVES_PER_SECOND)
    ended, threads = time.monotonic(), timings.tables[0]
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        while len(cup.threads) == threads:
            await asyncio.sleep(0.1)
    timings.pause_seconds = time.monotonic() - ended
    crowd.visited.update(await _opening(cup, timings))
    return timings


async def _opening(cup: Cup, timings: Timings) -> list[Party]:
    began, parties = time.monotonic(), []
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        while len(parties) < len(cup.people) // 2 or not all(party.shows(0) for party in parties):
            await asyncio.sleep(0.5)
            tournament = await cup.look()
            assert tournament
            parties += await cup.new_parties(tournament)
    timings.tables.append(len(parties))
    timings.opening_seconds.append(time.monotonic() - began)
    return parties


async def _play_out(party: Party, crowd: Crowd, store: Store) -> None:
    await crowd.move(party, await party.settled())
    before = await party.settled()
    game = before.running()
    while not (later := apply(game, some_move(game))).over:
        game = later
        await asyncio.sleep(0)  # Discord runs on this loop too
    table = clocks.wind(before, replace(before.advanced(game, Author.PERSON), undo=None))
    await store.tables.update(before, replace(table, version=table.version + 1), time.time())
    await (await party.tap(table, some_move(game), party.board)).reply()
