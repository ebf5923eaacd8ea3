"""A large tournament's busiest moments: its sign-up, its start and a change of round.

A whole round would take a quarter of an hour of Discord's request limit. So each table makes a
move, is put at its last move behind the bot's back, and makes that.
"""

import asyncio
import time
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from benchmarks.load.open_games import CARDS
from benchmarks.load.traffic import LONGEST_WAIT_SECONDS, TRY_AGAIN_SECONDS, Traffic
from bot.store import Store
from bot.tables import clocks
from bot.tables.log import Author
from engine import apply
from harness.loopback.party import Party, some_move
from harness.loopback.people import Person
from harness.loopback.seeding import writing
from harness.loopback.tournament_players import TournamentPlayers
from harness.loopback.world import World

# Shares of the sustainable rate, beside the usual tables' moves.
_SIGN_UP_SHARE = 0.6
_MOVE_SHARE = 0.25


@dataclass
class Rounds:
    tables: list[int] = field(default_factory=list)  # by round, as is the next
    opening_seconds: list[float] = field(default_factory=list)  # until all had their board
    pause_seconds: float = 0  # from the last move of a round to the first thread of the next


async def gather(world: World, database: Path, entrants: int) -> TournamentPlayers:
    """People who have played before, since opening all their DMs would take minutes."""
    people = [Person(world, f"Entrant {number}") for number in range(entrants)]
    async with writing(database) as store:
        for person in people:
            await store.preferences.set_personal(person.user.id, "dm_channel", person.dm.id)
    return TournamentPlayers(world, world.add_channel(), people, database)


async def hold(players: TournamentPlayers, traffic: Traffic, rate: float) -> Rounds:
    organiser, rounds = players.people[0], Rounds()
    await traffic.insist(organiser, players.channel, "nar-tournament new", cards=CARDS)
    async with asyncio.TaskGroup() as sign_ups:
        for person in players.people:
            sign_ups.create_task(traffic.insist(person, players.channel, "nar-tournament join"))
            await asyncio.sleep(1 / (_SIGN_UP_SHARE * rate))
    await traffic.insist(organiser, players.channel, "nar-tournament start")

    async with writing(players.database) as store, asyncio.TaskGroup() as moves:
        for party in await _opening(players, rounds):
            moves.create_task(_play_out(party, traffic, store))
            await asyncio.sleep(2 / (_MOVE_SHARE * rate))
    ended, threads = time.monotonic(), rounds.tables[0]
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        while len(players.threads) == threads:
            await asyncio.sleep(0.1)
    rounds.pause_seconds = time.monotonic() - ended
    traffic.visited.update(await _opening(players, rounds))
    return rounds


async def _opening(players: TournamentPlayers, rounds: Rounds) -> list[Party]:
    began, parties = time.monotonic(), []
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        while len(parties) < len(players.people) // 2 or not all(
            party.shows(0) for party in parties
        ):
            await asyncio.sleep(0.5)
            tournament = await players.look()
            assert tournament
            parties += await players.new_parties(tournament)
    rounds.tables.append(len(parties))
    rounds.opening_seconds.append(time.monotonic() - began)
    return parties


async def _play_out(party: Party, traffic: Traffic, store: Store) -> None:
    await traffic.move(party, await party.settled())
    before = await party.settled()
    game = before.running()
    while not (later := apply(game, some_move(game))).over:
        game = later
        await asyncio.sleep(0)  # Discord runs on this loop too
    table = clocks.wind(before, replace(before.advanced(game, Author.PERSON), undo=None))
    await store.tables.update(before, replace(table, version=table.version + 1), time.time())
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        while await traffic.move(party, table, some_move(game)) is None:
            await asyncio.sleep(TRY_AGAIN_SECONDS)
