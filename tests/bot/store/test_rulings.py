"""A ruling replaces a game's stored results, and reverses its ratings exactly."""

import pytest

from bot.tables import seats
from bot.tables.lobby import Venue
from bot.tables.model import DAY, Person
from engine import Level
from harness.history import GUILD

A, B, C, D = (Person(7_000_000_001 + n, name) for n, name in enumerate("ABCD"))


async def played(backend, people, winner, guild=GUILD):
    return await backend.finish(
        await backend.table(people, Venue(guild, guild), rated=True), winner
    )


async def skills(backend, guild=GUILD):
    sql = "SELECT user_id, mu, sigma, games FROM ratings WHERE guild_id = ? ORDER BY user_id"
    rows = await backend.store.database.rows(sql, guild)
    return {user: (round(mu, 9), round(sigma, 9), games) for user, mu, sigma, games in rows}


async def careers(backend, guild):
    return [await backend.store.records.career(guild, person.id) for person in (A, B, C, D)]


@pytest.mark.parametrize("people", [[A, B], [A, B, C], [A, B, C, D]], ids=len)
async def test_an_award_is_rated_as_that_win_would_have_been_however_often_it_is_changed(
    backend, people
):
    for guild in (1, 2):
        await played(backend, [A, B], A, guild)
    untouched = await skills(backend, 1), await careers(backend, 1)
    await played(backend, people, B, guild=1)

    table = await backend.table(people, Venue(2, 2), rated=True)
    await backend.rule(table, A)
    await backend.rule(table, None)
    assert (await skills(backend, 2), await careers(backend, 2)) == untouched
    await backend.rule(table, B)
    assert await skills(backend, 2) == await skills(backend, 1)
    figures = [[(c.games, c.wins, c.ratings) for c in await careers(backend, g)] for g in (1, 2)]
    assert figures[0] == figures[1]


async def test_later_games_are_not_rated_again_and_the_statistics_match_the_leaderboard(backend):
    records, first = backend.store.records, await played(backend, [A, B], A)
    gain = (await skills(backend))[A.id][0] - 25
    await backend.wait(40 * DAY)
    later = await played(backend, [A, C], A)
    before, sql = await skills(backend), "SELECT * FROM results WHERE table_id = ?"
    rows = await backend.store.database.rows(sql, later.id)

    await backend.rule(first, B)
    after = await skills(backend)
    assert after[A.id] == pytest.approx((before[A.id][0] - 2 * gain, *before[A.id][1:]))
    assert after[B.id][0] == pytest.approx(25 + gain) and after[C.id] == before[C.id]
    assert await backend.store.database.rows(sql, later.id) == rows
    for leader in await records.leaders(GUILD):
        assert (await records.career(GUILD, leader.user)).ratings[-1] == leader.figure
    assert {leader.user for leader in await records.gainers(GUILD, backend.now - DAY)} == {
        A.id,
        C.id,
    }


async def test_a_game_whose_release_kept_only_rounded_ratings_can_be_corrected(backend):
    await played(backend, [A, B], A)
    before = {leader.user: leader.figure for leader in await backend.store.records.leaders(GUILD)}
    table = await played(backend, [A, B, C], A)
    await backend.store.database.write("DELETE FROM rating_changes")
    await backend.rule(table, C)
    assert (await backend.store.records.career(GUILD, C.id)).ratings[-1] > 1500
    await backend.rule(table, None)
    after = {leader.user: leader.figure for leader in await backend.store.records.leaders(GUILD)}
    assert after == pytest.approx(before, abs=1)


@pytest.mark.parametrize("when", ["during", "after"])
async def test_a_forgotten_player_is_measured_against_but_not_brought_back(backend, when):
    for guild, forgetting in ((1, False), (2, True)):
        await played(backend, [A, B], B, guild)
        table = await backend.table([A, B, C], Venue(guild, guild), rated=True)
        if when == "during":
            await (
                backend.forget(B) if forgetting else backend.tables.act(table.id, B, seats.leave)
            )
        await backend.finish(table, C)
        if forgetting:
            await backend.forget(B)
        await backend.rule(table, A)
    expected = await skills(backend, 1)
    assert await skills(backend, 2) == expected and B.id not in expected
    assert await backend.store.records.played_before_being_forgotten(table.id, B.id)
    assert not await backend.store.records.played_before_being_forgotten(table.id, D.id)


async def test_the_record_against_computers_follows(backend):
    table = await backend.finish(await backend.table([A, B], computers=[Level.HARD]), A)
    await backend.rule(table, B)
    of_a, of_b, *_ = await careers(backend, GUILD)
    assert (of_a.games, of_a.wins, of_b.wins) == (1, 0, 1)
    assert await backend.store.database.column("SELECT wins FROM level_totals") == [0, 1]
    await backend.rule(table, None)
    assert [await backend.count(name) for name in ("results", "totals", "level_totals")] == [0] * 3
