"""Computers' turns at many tables at once, on a real database."""

import asyncio
from contextlib import ExitStack

import pytest

from bot.services.computers import TABLES_AT_ONCE, Computers
from bot.services.search import SearchPool
from bot.tables import turns
from bot.tables.lobby import Venue
from bot.tables.model import Person
from engine import Level
from engine.game.views import own_view
from engine.players import least_committing
from tests.support.stores import Backend


@pytest.fixture
async def backend(empty_database):
    backend = await Backend.open(empty_database)
    yield backend
    await backend.close()


async def computers_to_move(backend, guild, count):
    tables, channel = [], guild * 1000
    while len(tables) < count:
        channel += 1
        host, venue = Person(channel, "Astrid"), Venue(guild, channel)
        table = await backend.table([host], venue, computers=[Level.EASY] * 3)
        tables += [table] * bool(table.computer_to_move)
    return tables


async def test_many_computers_on_one_server_do_not_all_go_before_anothers(backend):
    waiting = [*await computers_to_move(backend, 1, 12), *await computers_to_move(backend, 2, 1)]
    computers, moved = Computers(backend.store.tables, backend.tables, SearchPool(0)), []
    backend.tables.listeners.append(lambda table: moved.append(table.guild))
    await asyncio.gather(*(computers.tasks.request(table.id) for table in waiting))
    assert len(moved) == 13 and moved.index(2) < 6


async def test_the_computers_moves_up_to_a_persons_turn_take_one_commit(backend):
    [table] = await computers_to_move(backend, 1, 1)
    computers = Computers(backend.store.tables, backend.tables, SearchPool(0))
    backend.tables.listeners.append(computers.notice)
    table = await computers.answer(table)
    person = Person(table.host, "Astrid")
    while table.running().to_move == table.seat_of(person.id):
        move = least_committing(own_view(table.game))
        table = await backend.tables.act(table.id, person, turns.move, move)
    answered = await computers.answer(table)
    assert answered.move_number >= table.move_number + 3 and answered.version == table.version + 1


def test_searches_that_end_together_keep_nobody_waiting(backend):
    backlog = Computers(backend.store.tables, backend.tables, SearchPool(20)).backlog
    with ExitStack() as tables:
        for server in range(20 + TABLES_AT_ONCE):
            tables.enter_context(backlog.holding(server))
        assert backlog.wait(None) == 0
        tables.enter_context(backlog.holding(99))
        assert backlog.wait(None) > 0
