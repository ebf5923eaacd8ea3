"""What the host's log says about tables."""

import logging

import pytest

from bot.services.table_log import log_change
from bot.services.table_tasks import TableTasks
from bot.tables import concessions, seats, turns, votes
from bot.tables.lobby import Venue
from bot.tables.model import HOUR, Occasion, Pace, Person
from engine import Level, choose
from engine.game.views import own_view
from tests.support.stores import Backend
from tests.support.tables import finished, game, open_lobby

HERE = "Table 000000000000 (server 1, channel 1): "


@pytest.fixture
def logged(caplog):
    def logged(table, step, *arguments, level=logging.INFO):
        caplog.clear()
        with caplog.at_level(level, "bot"):
            log_change(table, step(table, *arguments))
        assert all(line.startswith(HERE) for line in caplog.messages)
        return [line.removeprefix(HERE) for line in caplog.messages]

    return logged


def a_move(table):
    return choose(own_view(table.game), Level.EASY, 0)


def test_a_single_move_is_logged_only_at_debug_level(logged):
    table, (first, _) = game(2)
    assert logged(table, turns.move, first, a_move(table)) == []
    [line] = logged(table, turns.move, first, a_move(table), level=logging.DEBUG)
    assert line.startswith("move 0, seat 1 (person), ")


def test_time_outs_and_stand_ins_are_named(logged):
    table, _ = game(3, pace=Pace.LIVE)
    assert logged(table, turns.time_out) == ["seat 1, time-out"]
    assert "seat 1 (time-out)" in logged(table, turns.time_out, level=logging.DEBUG)[0]
    last_chance = table.with_seat(0, timeouts=turns.TIMEOUTS_ALLOWED - 1)
    assert "seat 1, a stand-in plays" in logged(last_chance, turns.time_out)[1]
    away = seats.stand_in(table, 0)
    [line] = logged(away, turns.computer_move, a_move(away), 0, level=logging.DEBUG)
    assert "seat 1 (stand-in)" in line


def test_each_way_of_ending_is_named(logged):
    table, (_, second) = game(2)
    assert logged(table, finished, 3, 2) == ["finished"]
    assert logged(table, votes.end, Person(9, "Mod", moderator=True)) == ["closed by a moderator"]
    assert logged(table, votes.end, second) == ["seat 2, vote (end)"]
    assert logged(table, seats.leave, second)[0] == "seat 2, the player left, and a stand-in plays"


def test_resigning_and_running_out_of_time_are_named(logged):
    table, (_, second) = game(2)
    assert logged(table, concessions.resign, second) == ["seat 2, resigned, which ends the game"]
    for players, then in ((2, "which ends the game"), (3, "and a stand-in plays")):
        table, _ = game(players, occasion=Occasion.TOURNAMENT, round_length=HOUR)
        [line, *_] = logged(table, concessions.run_out)
        assert line == f"seat 1, ran out of time and forfeits, {then}"


def test_a_moderator_who_closes_a_lobby_is_told_from_its_host(logged):
    table, (host, _) = open_lobby(2)
    assert logged(table, votes.end, host) == ["the lobby was closed"]
    moderator = Person(9, "Mod", moderator=True)
    assert logged(table, votes.end, moderator) == ["the lobby was closed by a moderator"]


async def test_an_error_in_a_tables_background_work_says_where_it_is(empty_database, logged_errors):
    backend = await Backend.open(empty_database)
    table = await backend.table([Person(1, "A"), Person(2, "B")], Venue(77, 88))

    async def fail(_):
        raise ValueError

    await TableTasks(fail, backend.store.tables.locate).request(table.id)
    await backend.close()
    assert logged_errors.pop().getMessage().startswith(f"Table {table.id} (server 77, channel 88)")
