"""A block belongs to one server, hides a person from its rankings, and goes with its data."""

from msgspec.structs import replace

from bot.store.privacy import KEPT_AFTER_LEAVING
from bot.tables.lobby import Venue
from bot.tables.model import Person
from bot.tournaments.model import Match, Outcome, Round
from harness.history import TODAY
from tests.support.positions import CARDS
from tests.support.tournaments import running

A, B = Person(1, "P1"), Person(2, "P2")


async def ranked(store, guild):
    return [
        [row.user for row in rows]
        for rows in (
            await store.records.leaders(guild),
            await store.records.gainers(guild, 0),
            await store.daily.ranking(guild, TODAY),
            await store.champions.latest(guild),
        )
    ]


async def test_a_blocked_person_is_in_none_of_that_servers_rankings_until_unblocked(backend):
    store = backend.store
    await store.daily.begin(A.id, await store.daily.deal_or_new(TODAY, CARDS), "attempt")
    await store.daily.finish("attempt", 5)
    won = (Round((Match((0, 1), outcomes=(Outcome(6), Outcome(0))),)),)
    for guild in (1, 2):
        await backend.finish(await backend.table([A, B], Venue(guild, guild), rated=True), A)
        await store.daily.enter(guild, TODAY, A.id, A.name)
        tournament = replace(running(2, 2, id=str(guild)), guild=guild, channel=guild, rounds=won)
        await backend.tournaments.open(tournament)
        await backend.tournaments.change(tournament.id, lambda t: t.finished())
    everyone = [[A.id, B.id], [A.id, B.id], [A.id], [A.id]]

    await backend.block(A, guild=1)
    assert await ranked(store, 1) == [[B.id], [B.id], [], []]
    assert await ranked(store, 2) == everyone
    await store.blocks.remove(1, A.id)
    assert await ranked(store, 1) == everyone


async def test_a_forgotten_persons_block_hides_nobody_else_and_goes_with_the_server(backend):
    await backend.finish(await backend.table([A, B], Venue(1, 1), rated=True), A)
    await backend.block(A, guild=1)
    await backend.forget(A)
    assert [leader.user for leader in await backend.store.records.leaders(1)] == [B.id]
    assert await backend.store.blocks.has(1, A.id)
    await backend.store.privacy.set_left(1, backend.now)
    await backend.store.privacy.sweep(backend.now + KEPT_AFTER_LEAVING + 1)
    assert [await backend.count(name) for name in ("blocks", "rating_changes")] == [0, 0]
