"""What protects other people from a person holds, also if that person has been forgotten."""

import asyncio

import pytest

from bot.tables import lobby, results, seats
from bot.tables.lobby import Venue
from bot.tables.model import DAY, HOUR, Person
from harness.history import GUILD, TODAY
from tests.support.tables import in_round

A, B, C = (Person(7_000_000_001 + n, name) for n, name in enumerate(["Astrid", "Bahram", "Cyrus"]))
GUARDS = ("forgotten_games", "forgotten_ratings", "unanswered_calls", "unaccepted_challenges")


async def rated(backend, people, guild=GUILD):
    table = await backend.table(people, Venue(guild, guild), rated=True)
    return await backend.tables.change(table.id, lambda t: in_round(t, results.FIRST_ROUNDS + 1))


async def rating(backend, person, guild=GUILD):
    return (await backend.store.records.career(guild, person.id)).ratings[-1]


@pytest.mark.parametrize("people", [[A, B], [A, B, C]], ids=len)
@pytest.mark.parametrize("when", ["between", "during", "both by turns"])
async def test_a_winner_gains_no_more_from_a_loser_who_keeps_being_forgotten(backend, people, when):
    for guild, forgetting in ((1, False), (2, True)):
        for number in range(6):
            table = await rated(backend, people, guild)
            if when == "during" or (when != "between" and number % 2):
                if forgetting:
                    await backend.forget(B)
                else:
                    await backend.tables.act(table.id, B, seats.leave)
            if (await backend.store.tables.get(table.id)).open:
                await backend.finish(table, A)
            if forgetting and when != "during":
                await backend.forget(B)
    assert await rating(backend, A, 2) == await rating(backend, A, 1) > 1500


async def test_a_winner_who_is_forgotten_is_no_stranger_to_the_loser_either(backend):
    for guild, forgetting in ((1, False), (2, True)):
        for _ in range(3):
            await backend.finish(await rated(backend, [A, B], guild), A)
            if forgetting:
                await backend.forget(A)
    assert await rating(backend, B, 2) == await rating(backend, B, 1)


async def test_a_forgotten_opponent_costs_nothing_in_games_with_others(backend):
    await backend.finish(await rated(backend, [A, B]), A)
    await backend.forget(B)
    table = await backend.finish(await rated(backend, [A, C]), A)
    assert [change.meetings for change in await backend.store.records.changes(table.id)] == [0, 0]


async def test_what_stays_names_nobody_and_goes_a_day_after_the_game(backend):
    await backend.finish(await rated(backend, [A, B]), A)
    running = await rated(backend, [A, B, C], guild=2)
    await call(backend, B, C)
    await call(backend, C, B)
    await backend.forget(B)
    stored = backend.on_disk()
    assert b"Bahram" not in stored and str(B.id).encode() not in stored
    assert B.id.to_bytes(6) not in stored and A.id.to_bytes(6) in stored

    async def kept_after(seconds):
        await backend.wait(seconds)
        await backend.store.privacy.sweep(backend.now)
        return [await backend.count(table) for table in GUARDS]

    assert await kept_after(HOUR) == [2, 1, 2, 2]
    assert await kept_after(DAY) == [1, 0, 0, 0]
    await backend.finish(running, A)
    assert await kept_after(DAY - 1) == [1, 1, 0, 0]
    assert await kept_after(1) == [0, 0, 0, 0]
    await backend.finish(await rated(backend, [A, B]), A)
    assert (await backend.store.records.career(GUILD, B.id)).ratings[0] == 1500


async def test_nothing_stays_of_a_rating_with_no_game_in_the_last_day(backend):
    await backend.finish(await rated(backend, [A, B]), A)
    await backend.wait(DAY)
    await backend.forget(B)
    assert [await backend.count(table) for table in GUARDS] == [0, 0, 0, 0]


async def call(backend, caller, *people, challenge=True, day=TODAY):
    """A lobby that calls these people. Its `called` are those who were pinged."""
    table_id, venue = backend.next_table_id(), Venue(GUILD, 1, "thread")
    wanted, challenged = [person.id for person in people], people[0] if challenge else None
    calls = backend.store.calls
    async with calls.placing(table_id, caller.id, wanted, day, challenge=challenge) as pinged:
        options = {"invited": pinged, "challenged": challenged, "start": False}
        return await backend.table([caller], venue, **options)


@pytest.mark.parametrize("forgotten", [None, A, B], ids=["nobody", "caller", "called"])
async def test_a_third_unanswered_call_pings_nobody_until_the_next_day(backend, forgotten):
    pinged = []
    for _ in range(3):
        pinged.append((await call(backend, A, B, challenge=False)).called)
        if forgotten:
            await backend.forget(forgotten)
    assert pinged == [(B.id,), (B.id,), ()]
    assert (await call(backend, A, C)).called == ()
    assert (await call(backend, C, B)).called == (B.id,)
    assert (await call(backend, A, B, day="2027-01-16")).called == (B.id,)


async def test_a_challenger_who_is_forgotten_still_had_a_challenge_declined(backend):
    await backend.tables.act((await call(backend, A, B)).id, B, lobby.decline)
    await backend.forget(A)
    assert (await call(backend, A, B)).called == ()


async def test_calls_that_are_answered_are_not_counted(backend):
    for _ in range(4):
        table = await call(backend, A, B)
        assert table.called == (B.id,)
        await backend.tables.act(table.id, B, lobby.join)


async def test_one_who_stays_away_is_left_alone_while_the_others_are_still_called(backend):
    pinged = []
    for _ in range(3):
        table = await call(backend, A, B, C, challenge=False)
        await backend.tables.act(table.id, B, lobby.join)
        pinged.append(table.called)
    assert pinged == [(B.id, C.id), (B.id, C.id), (B.id,)]


async def test_calls_at_one_moment_are_counted_and_one_that_fails_is_not(backend):
    async def place(table_id, fails=False):
        async with backend.store.calls.placing(table_id, A.id, [B.id], TODAY, challenge=True) as to:
            await asyncio.sleep(0)
            if fails:
                raise KeyError
            return to

    with pytest.raises(KeyError):
        await place("refused", fails=True)
    assert sum(map(len, await asyncio.gather(*map(place, "abcde")))) == 2
