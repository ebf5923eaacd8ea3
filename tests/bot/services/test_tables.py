"""The one operation that changes tables, on a real database, with things happening at once."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.limits import Limits
from bot.services.tables import Tables
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.database import Database
from bot.tables import clocks, lobby, takebacks, turns
from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.log import Author, standing_moves
from bot.tables.model import Person
from bot.tables.refused import Refused
from engine import Activate
from engine.game.deal import replay
from tests.support.positions import CARDS

PEOPLE = [Person(number, f"P{number}") for number in range(1, 7)]


@pytest.fixture
async def store(empty_database):
    store = Store(await Database.open(empty_database))
    yield store
    await store.database.close()


@pytest.fixture
async def tables(store):
    return Tables(store.tables, await Uptime.load(store.uptime, lambda: 1000.0), Limits())


async def open_lobby(tables, key="new"):
    return await tables.open(
        key, PEOPLE[:1], Venue(1, 2), NewTableOptions(cards=CARDS, language="en")
    )


async def start_game(tables):
    table = await open_lobby(tables)
    await tables.act(table.id, PEOPLE[1], lobby.join)
    table = await tables.act(table.id, PEOPLE[0], lobby.start)
    return table, Person(table.seats[0].user, "")


async def refusals_among(*attempts):
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    return [outcome.key for outcome in outcomes if isinstance(outcome, Exception)]


async def test_two_lobbies_at_once_make_one(tables):
    assert await refusals_among(open_lobby(tables, "a"), open_lobby(tables, "b")) == [
        "channel-taken"
    ]


async def test_asking_twice_opens_one_table_even_after_it_has_closed(store, tables):
    once, twice = await asyncio.gather(open_lobby(tables), open_lobby(tables))
    assert once == twice
    await tables.act(once.id, PEOPLE[0], lobby.close)
    assert not (await open_lobby(tables)).open
    assert await store.database.column("SELECT id FROM tables") == [once.id]


async def test_a_game_is_loaded_and_played_under_the_rules_that_it_was_stored_with(store, tables):
    table, _ = await start_game(tables)
    assert table.rules == table.game.rules == (await store.tables.get(table.id)).game.rules
    await store.database.write("UPDATE tables SET rules = 1")
    assert (await store.tables.get(table.id)).opening().rules == 1


async def test_the_log_says_who_or_what_made_each_move_and_only_grows(store, tables):
    table, mover = await start_game(tables)
    await tables.act(table.id, mover, turns.move, Activate("harbour"))
    await tables.act(table.id, mover, takebacks.take_back)
    await tables.change(table.id, turns.time_out)
    logged = [(e.number, e.place, e.author, e.takeback) for e in await store.tables.log(table.id)]
    assert logged == [
        (0, 0, Author.PERSON, False),
        (1, 0, Author.PERSON, True),
        (2, 0, Author.CLOCK, False),
    ]


@pytest.mark.parametrize("takeback_first", [True, False])
@pytest.mark.parametrize("rival", ["move", "time-out"])
async def test_a_takeback_and_the_next_move_leave_one_consistent_game(
    store, tables, rival, takeback_first
):
    table, mover = await start_game(tables)
    table = await tables.act(table.id, mover, turns.move, Activate("harbour"))
    await tables.change(table.id, lambda t: replace(t, clock=replace(t.clock, spent=300)))
    other = Person(table.seats[1].user, "")
    both = [
        tables.change(table.id, lambda t: takebacks.take_back(t, mover, 1), long=True),
        tables.act(table.id, other, turns.move, Activate("harbour"), 1)
        if rival == "move"
        else tables.change(table.id, clocks.on_due),
    ]
    await refusals_among(*(both if takeback_first else both[::-1]))
    after, entries = await store.tables.get(table.id), await store.tables.log(table.id)
    assert any(entry.takeback for entry in entries) == takeback_first
    assert after.game.players[1].turns == (not takeback_first)
    assert (
        replay(after.opening(), [e.event.action for e in standing_moves(entries)])[-1] == after.game
    )


async def test_a_rush_for_seats_fills_exactly_four(tables):
    table = await open_lobby(tables)
    rush = (tables.act(table.id, person, lobby.join) for person in PEOPLE[1:])
    assert await refusals_among(*rush) == ["table-full"] * 2


async def test_the_same_move_twice_is_made_once(store, tables):
    table, mover = await start_game(tables)
    twice = (tables.act(table.id, mover, turns.move, Activate("harbour"), 0) for _ in range(2))
    assert await refusals_among(*twice) == ["stale-choice"]
    assert [e.event.action for e in await store.tables.log(table.id)] == [Activate("harbour")]


@pytest.mark.parametrize("move_first", [True, False])
async def test_a_deadline_and_a_move_take_one_turn_between_them(store, tables, move_first):
    table, mover = await start_game(tables)
    await tables.change(table.id, lambda t: replace(t, clock=replace(t.clock, spent=300)))
    both = [
        tables.act(table.id, mover, turns.move, Activate("harbour"), 0),
        tables.change(table.id, clocks.on_due),
    ]
    refused = await refusals_among(*(both if move_first else both[::-1]))
    after = await store.tables.get(table.id)
    assert [player.turns for player in after.game.players] == [1, 0]
    assert (refused, after.seats[0].timeouts) == (([], 0) if move_first else (["stale-choice"], 1))


async def test_the_store_refuses_a_change_to_a_version_that_it_no_longer_has(store, tables):
    stale = await open_lobby(tables)
    current = await tables.act(stale.id, PEOPLE[1], lobby.join)
    with pytest.raises(Refused):
        await store.tables.update(stale, replace(stale, version=stale.version + 1), 0)
    assert await store.tables.get(stale.id) == current
