"""Awkward corners of votes, time-outs and seats, on the pure table."""

import pytest
from msgspec.structs import replace

from bot.tables import clocks, lobby, seats, turns, votes
from bot.tables.model import DAY, HOUR, Motion, Pace, Person
from bot.tables.refused import Refused
from engine import Activate, builtin_cards


def game(players, **options):
    """A running table, and its people in turn order."""
    host = Person(1, "P1")
    table = lobby.open_table(
        host, guild=1, channel=1, cards=builtin_cards(), language="en", **options
    )
    for number in range(2, players + 1):
        table = lobby.join(table, Person(number, f"P{number}"))
    table = lobby.start(table, host)
    return table, [Person(seat.user, seat.name) for seat in table.seats]


def later(table, seconds):
    return clocks.on_due(replace(table, now=table.now + seconds))


def test_a_majority_cannot_change_the_pace_of_a_rated_game():
    table, people = game(3, rated=True, pace=Pace.DAILY)
    paces = []
    for person in people:
        table = votes.cast(table, person, Motion.PACE, "live")
        paces.append(table.pace)
    assert paces == [Pace.DAILY, Pace.DAILY, Pace.LIVE]


def test_one_person_can_free_a_game_with_no_clock_from_two_who_are_away():
    table, (away, _, waiting) = game(3, pace=Pace.NONE)
    table = votes.cast(later(table, HOUR), waiting, Motion.RELEASE, "0")
    assert away.id in later(table, DAY - 1).owners
    assert away.id not in later(table, DAY).owners


def test_a_move_answers_a_threat_of_release():
    table, (slow, waiting) = game(2, pace=Pace.NONE)
    table = votes.cast(later(table, HOUR), waiting, Motion.RELEASE, "0")
    table = turns.move(table, slow, Activate("harbour"), 0)
    assert slow.id in later(table, DAY).owners


def test_a_vote_is_counted_again_when_someone_leaves():
    table, (a, b, c, _) = game(4)
    table = votes.end(votes.end(table, a), b)
    table = seats.leave(table, c)
    assert table.open and clocks.next_due(table) == table.now
    assert not later(table, 0).open


def test_a_break_gives_back_a_seat_that_its_time_outs_cost():
    table, _ = game(3)
    table = table.with_seat(0, timeouts=2)
    for _ in range(3):
        table = turns.time_out(table)
    assert table.pause and all(seat.present for seat in table.seats)


def test_being_forgotten_is_no_way_into_a_second_hand():
    table, (a, b, _) = game(3)
    table = seats.forget(seats.leave(table, a), b.id)
    assert seats.sit(table, b).seat_of(b.id) == 1
    with pytest.raises(Refused):
        seats.sit(seats.sit(table, Person(8, "Volunteer")), b)


def test_a_forgotten_volunteer_leaves_no_name():
    table, (first, _) = game(2)
    cyd = Person(8, "Cyd")
    table = seats.leave(seats.sit(seats.forget(table, first.id), cyd), cyd)
    table = seats.forget(seats.sit(table, Person(9, "Dag")), cyd.id)
    assert "Cyd" not in repr((table.seats, table.notices))
