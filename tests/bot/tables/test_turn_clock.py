"""What time does to a table: reminders, time-outs, pauses and idleness."""

import pytest

from bot.tables import clocks, seats, turns, votes
from bot.tables.model import DAY, HOUR, MINUTE, Motion, Occasion, Pace
from engine import Activate, Level
from tests.support.tables import game, open_lobby, refusal, step, told, waited

TURN = 5 * MINUTE


def seconds_left(table):
    return clocks.deadline(table) - table.now


def moved(table, person):
    return step(table, turns.move, person, Activate("harbour"))


@pytest.mark.parametrize(("pace", "turn"), [(Pace.LIVE, TURN), (Pace.DAILY, DAY)])
def test_a_turn_has_one_reminder_at_four_fifths_and_then_passes_on(pace, turn):
    table, _ = game(2, pace=pace)
    assert "nearly up" not in told(waited(table, 0.8 * turn - 1))
    assert "nearly up" in told(waited(table, 0.8 * turn))
    almost, over = waited(table, turn - 1), waited(table, turn)
    assert told(almost).count("nearly up") == 1 and almost.game.to_move == 0
    assert (over.game.to_move, over.seats[0].timeouts, seconds_left(over)) == (1, 1, turn)


def test_a_move_gives_the_next_player_a_whole_turn():
    table, (first, _) = game(2)
    assert seconds_left(moved(waited(table, 2 * MINUTE), first)) == TURN


def test_the_third_time_out_gives_the_seat_to_the_computer_until_its_owner_returns():
    table, (absent, present) = game(2)
    for _ in range(2):
        table = moved(waited(table, TURN), present)
    assert table.seats[0].present
    table = waited(table, TURN)
    assert not table.seats[0].present and absent.id in table.owners
    back = step(table, seats.sit, absent).seats[0]
    assert back.present and back.timeouts == 0


def test_when_everyone_times_out_the_table_pauses_itself_until_a_move():
    table, (first, _) = game(2)
    table = waited(table, HOUR)
    assert told(table).count("ran out of time") == 2 and clocks.deadline(table) is None
    assert [seat.timeouts for seat in table.seats] == [0, 0]
    assert seconds_left(moved(table, first)) == TURN


def test_a_tournaments_table_never_pauses_itself():
    table = waited(game(2, occasion=Occasion.TOURNAMENT)[0], 4 * TURN)
    assert not table.pause and [seat.timeouts for seat in table.seats] == [2, 2]


def test_a_brief_pause_keeps_the_time_left_and_ends_by_itself():
    table, (first, _) = game(2)
    paused = step(table, votes.pause_briefly, first, after=MINUTE)
    assert waited(paused, 15 * MINUTE - 1).pause
    assert seconds_left(waited(paused, 15 * MINUTE)) == 4 * MINUTE


def test_one_player_cannot_pause_for_ever():
    table, (first, second) = game(2)
    for _ in range(2):
        table = votes.resume(votes.pause_briefly(table, first), first)
    assert "used your 2 pauses" in refusal(votes.pause_briefly, table, first)
    assert votes.pause_briefly(table, second).pause


def agreed(table, people, *motion):
    for person in people:
        table = step(table, votes.propose, person, *motion)
    return table


def test_a_majority_pauses_for_a_week():
    table, people = game(3)
    paused = agreed(table, people[:2], Motion.PAUSE)
    assert waited(paused, 7 * DAY - 1).pause
    assert seconds_left(waited(paused, 7 * DAY)) == TURN


def test_once_a_majority_takes_the_clock_away_nobody_times_out():
    table, people = game(3)
    table = waited(agreed(table, people[:2], Motion.PACE, "none"), 3 * DAY)
    assert table.move_number == 0 and clocks.deadline(table) is None


def test_a_vote_lapses_after_a_quarter_of_an_hour():
    table, (first, _) = game(2)
    table = step(table, votes.end, first)
    assert waited(table, 15 * MINUTE - 1).votes
    assert "The vote to end the game lapsed" in told(waited(table, 15 * MINUTE))


@pytest.mark.parametrize(("pace", "limit"), [(Pace.LIVE, HOUR), (Pace.DAILY, 2 * DAY)])
def test_an_idle_lobby_closes(pace, limit):
    table, _ = open_lobby(2, pace=pace)
    assert waited(table, limit - 1).open and not waited(table, limit).open


def test_a_person_alone_with_computers_has_no_clock_until_the_game_is_idle():
    table, [person] = game(1, computers=[Level.EASY])
    if table.computer_to_move:
        table = step(table, turns.computer_move, Activate("harbour"), 0)
    almost, idle = waited(table, 21 * DAY - 1), waited(table, 21 * DAY)
    assert almost.open and almost.game.to_move == table.seat_of(person.id)
    assert not idle.open and "idle for too long" in told(idle)
