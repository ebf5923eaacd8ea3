"""A round length: each seat has a share of it for the whole game, and nothing adds to that."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from bot.tables import clocks, concessions, results, seats, takebacks, turns, votes
from bot.tables.model import DAY, HOUR, MINUTE, Motion, Occasion, Pace, Person
from bot.tables.refused import Refused
from bot.tables.time_limits import time_left
from engine import Activate, IllegalAction, builtin_cards, legal_actions
from tests.support.tables import game, in_round, later, refusal, step, told, waited

HARBOUR = Activate("harbour")


def timed(players, length=HOUR, **options):
    return game(players, occasion=Occasion.TOURNAMENT, round_length=length, **options)


def left(table):
    return [time_left(table, seat) for seat in range(len(table.seats))]


def moved(table, person, after=0):
    return step(waited(table, after), turns.move, person, HARBOUR)


def stalled(table, really=True, after=0):
    return step(table, lambda t: replace(t, stalled=really), after=after)


@pytest.mark.parametrize("length", [0, 30 * MINUTE - 1, 14 * DAY + 1])
def test_a_round_lasts_from_half_an_hour_to_two_weeks(length):
    with pytest.raises(ValueError, match="half an hour to two weeks"):
        timed(2, length)


def test_only_a_tournament_has_a_round_length():
    with pytest.raises(ValueError, match="tournament"):
        game(2, round_length=HOUR)


def test_a_share_is_for_the_whole_game_whatever_the_pace():
    table, (first, second, _) = timed(3, pace=Pace.NONE)
    table = moved(moved(table, first, after=7 * MINUTE), second, after=MINUTE)
    assert left(waited(table, 30)) == [13 * MINUTE, 19 * MINUTE, 20 * MINUTE - 30]
    assert clocks.latest_end(table) == HOUR
    assert table.move_number == 2 and not any(seat.timeouts for seat in table.seats)


def test_running_out_loses_a_game_of_two_at_that_moment():
    table, (first, second) = timed(2, 7 * DAY)
    table = moved(moved(table, first, after=3 * DAY), second, after=DAY)
    assert waited(table, 12 * HOUR - 1).open
    ended = waited(table, 12 * HOUR)
    assert (ended.closed_because, results.places(ended)) == ("out-of-time", [2, 1])
    assert f"{first.name} ran out of time" in told(ended) and ended.move_number == 2


def test_each_player_is_reminded_once_with_a_fifth_of_their_share_left():
    table, (first, second) = timed(2)
    table = moved(moved(table, first, after=20 * MINUTE), second)
    assert "four fifths" not in told(waited(table, 4 * MINUTE - 1))
    table = moved(moved(table, first, after=4 * MINUTE), second, after=24 * MINUTE)
    table = moved(moved(table, first, after=MINUTE), second, after=MINUTE)
    assert [n.user for n in table.notices if n.kind == "reminder"] == [first.id, second.id]


def test_at_a_larger_table_a_stand_in_plays_on_at_once_and_the_seat_stays_lost():
    table, (first, second, third) = timed(3)
    table = waited(table, 20 * MINUTE)
    assert table.computer_to_move and clocks.next_due(table) == table.now
    assert told(table).endswith("The computer plays the seat, which is placed last.")
    assert "no free seat" in refusal(seats.sit, table, first)
    table = step(table, turns.computer_move, HARBOUR, table.log_length)
    assert left(table) == [0, 20 * MINUTE, 20 * MINUTE]
    ended = waited(moved(table, second), 20 * MINUTE)
    assert results.places(ended) == [3, 1, 3] and concessions.conceded_to(ended) == 1
    assert f"{third.name} ran out of time" in told(ended)


def test_nothing_that_comes_after_the_time_ran_out_and_before_the_job_saves_the_player():
    table, (first, second) = timed(2)
    late = replace(moved(table, first), now=30 * MINUTE)
    assert "run out of time" in refusal(turns.move, late, second, HARBOUR)
    assert "run out of time" in refusal(takebacks.take_back, late, first)
    assert "run out of time" in refusal(concessions.resign, late, first)
    unseen = stalled(late, after=5)
    assert clocks.next_due(unseen) == unseen.now
    assert results.places(later(unseen, 0)) == [1, 2]


def test_there_is_no_pause_no_other_pace_and_no_grace():
    table, (first, _) = timed(2)
    assert "fixed length" in refusal(votes.pause_briefly, table, first)
    assert "fixed length" in refusal(votes.propose, table, first, Motion.PAUSE)
    assert "fixed length" in refusal(votes.propose, table, first, Motion.PACE, "daily")
    assert clocks.extend(table, until=DAY) == table


def test_a_long_think_is_no_ground_for_releasing_a_seat():
    table, (_, second) = timed(2, 14 * DAY, pace=Pace.NONE)
    assert "is away" in refusal(votes.propose, waited(table, 6 * DAY), second, Motion.RELEASE, "0")


def test_a_takeback_moves_the_next_players_time_onto_whoever_takes_it():
    table, (first, _) = timed(2)
    table = step(moved(table, first, after=MINUTE), takebacks.take_back, first, after=10 * MINUTE)
    assert left(table) == [19 * MINUTE, 30 * MINUTE]
    assert left(moved(table, first, after=MINUTE)) == [18 * MINUTE, 30 * MINUTE]


def test_a_takeback_that_its_player_has_no_time_for_is_refused():
    table, (first, _) = timed(2)
    table = waited(moved(table, first, after=20 * MINUTE), 10 * MINUTE - 29)
    assert "too little left" in refusal(takebacks.take_back, table, first)


def test_the_clock_stops_while_the_table_cannot_be_shown_and_idleness_then_takes_nothing():
    table = stalled(in_round(timed(2, 14 * DAY)[0], 9), after=DAY)
    table = stalled(waited(table, 19 * DAY), False)
    assert left(table) == [6 * DAY, 7 * DAY]
    assert waited(table, 6 * DAY - 1).open
    assert waited(table, 6 * DAY).closed_because == "out-of-time"


def something_happens(table, chance):
    """The table after any step that a person, a computer or Discord can cause."""
    person = Person(chance.choice(table.owners), "")
    mover = Person(table.seats[table.game.to_move].user, "")
    action = chance.choice(legal_actions(table.game))
    steps = [
        *[(turns.move, mover, action)] * 6,
        (takebacks.take_back, person),
        (takebacks.take_back, person),
        (votes.pause_briefly, person),
        (votes.propose, person, Motion.PAUSE),
        (votes.propose, person, Motion.PACE, chance.choice(list(Pace))),
        (votes.propose, person, Motion.RELEASE, str(table.game.to_move)),
        (seats.sit, Person(chance.randint(1, 5), "")),
        (clocks.extend, table.now + DAY),
        (lambda t: replace(t, stalled=chance.random() < 0.3),),
    ]
    with suppress(Refused, IllegalAction):
        return step(table, *chance.choice(steps))
    return table


@pytest.mark.parametrize("games", [25, pytest.param(500, marks=pytest.mark.slow)])
def test_the_time_used_never_adds_up_to_more_than_the_round_length(games):
    """The time is counted here, apart from the table's own clocks, and the two must agree."""
    cards, endings = replace(builtin_cards("jarls"), round_limit=8), set()
    for seed in range(games):
        chance = random.Random(seed)
        length, players = chance.choice([30 * MINUTE, DAY, 14 * DAY]), chance.randint(2, 4)
        table, _ = timed(players, length, cards=cards, rated=chance.random() < 0.5)
        used, longest_wait = 0, length / chance.choice([10, 40, 200])
        while table.open:
            if table.computer_to_move:
                action = chance.choice(legal_actions(table.game))
                table = step(table, turns.computer_move, action, table.log_length)
                continue
            wait = min(chance.uniform(0, longest_wait), max(0, clocks.next_due(table) - table.now))
            used += 0 if table.stalled else wait
            table = replace(table, now=table.now + wait)
            # The job may come after whatever else arrives at the same moment.
            table = later(table, 0) if chance.random() < 0.4 else something_happens(table, chance)
            assert used <= length, seed
            assert used == pytest.approx(length - sum(left(table))), seed
        endings.add(table.closed_because)
    assert endings >= {None, "out-of-time"}
