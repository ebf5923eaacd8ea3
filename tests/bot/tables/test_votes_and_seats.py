"""Awkward corners of votes, time-outs and seats, on the pure table."""

import pytest

from bot.tables import clocks, lobby, seats, turns, votes
from bot.tables.model import DAY, HOUR, Motion, Pace, Person
from bot.tables.refused import Refused
from engine import Activate
from tests.support.tables import game, later, open_lobby

VOLUNTEER = Person(8, "Volunteer")


def test_a_majority_cannot_change_the_pace_of_a_rated_game():
    table, people = game(3, rated=True, pace=Pace.DAILY)
    paces = []
    for person in people:
        table = votes.propose(table, person, Motion.PACE, "live")
        paces.append(table.pace)
    assert paces == [Pace.DAILY, Pace.DAILY, Pace.LIVE]


def test_one_person_can_free_a_game_with_no_clock_from_two_who_are_away():
    table, (away, _, waiting) = game(3, pace=Pace.NONE)
    table = votes.propose(later(table, HOUR), waiting, Motion.RELEASE, "0")
    assert away.id in later(table, DAY - 1).owners
    assert away.id not in later(table, DAY).owners


def test_a_move_answers_a_threat_of_release():
    table, (slow, waiting) = game(2, pace=Pace.NONE)
    table = votes.propose(later(table, HOUR), waiting, Motion.RELEASE, "0")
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
    with pytest.raises(Refused, match="held-another-seat"):
        seats.sit(seats.leave(seats.sit(seats.sit(table, a), VOLUNTEER), a), b)


@pytest.mark.parametrize("returning", [(1, 0), (0, 1)])
def test_of_two_who_were_forgotten_each_gets_their_own_seat_back(returning):
    table, people = game(3)
    table = seats.forget(seats.forget(table, people[0].id), people[1].id)
    assert len(seats.sit(seats.sit(table, VOLUNTEER), Person(9, "Dag")).owners) == 3
    for seat in returning:
        table = seats.sit(table, people[seat])
        assert table.seat_of(people[seat].id) == seat
    assert not any(seat.forgotten for seat in table.close("vote").seats)


def test_someone_who_was_removed_stays_out_even_if_forgotten_or_as_a_volunteer():
    table, (host, rude, other) = open_lobby(3)
    table = seats.forget(lobby.remove(table, host, f"u{rude.id}"), rude.id)
    for moment in (table, seats.leave(lobby.start(table, host), other)):
        with pytest.raises(Refused, match="was-removed"):
            seats.sit(moment, rude)


def test_a_vote_to_release_a_seat_ends_when_a_break_gives_the_seat_back():
    table, (away, second, _) = game(3)
    table = turns.time_out(table.with_seat(0, timeouts=2))
    table = votes.propose(table, second, Motion.RELEASE, "0")
    table = turns.time_out(turns.time_out(table))
    assert table.seats[0].present and away.id in later(table, DAY).owners
    assert not table.votes and "vote-dropped" in [notice.kind for notice in table.notices]


@pytest.mark.parametrize(("rated", "noes"), [(False, 2), (True, 1)])
def test_a_vote_ends_as_soon_as_refusals_have_put_it_out_of_reach(rated, noes):
    table, (proposer, *others) = game(3, rated=rated)
    table = votes.end(table, proposer)
    for person in others[:noes]:
        assert table.votes
        table = votes.answer(table, person, Motion.END, "", agree=False)
    assert table.open and not table.votes and table.notices[-1].kind == "vote-refused"
    with pytest.raises(Refused, match="vote-over"):
        votes.answer(table, others[-1], Motion.END, "", agree=True)


def test_only_its_proposer_withdraws_a_vote_and_a_voter_may_think_again():
    table, (a, b, c, _) = game(4)
    table = votes.answer(votes.end(table, a), b, Motion.END, "", agree=True)
    table = votes.answer(table, b, Motion.END, "", agree=False)
    assert votes.answer(table, c, Motion.END, "", agree=True).open
    with pytest.raises(Refused, match="not-the-proposer"):
        votes.withdraw(table, b, Motion.END, "")
    assert votes.withdraw(table, a, Motion.END, "").notices[-1].kind == "vote-withdrawn"


def test_agreeing_to_end_does_not_outlast_the_seat_going_to_the_computer():
    table, (away, other) = game(2, rated=True)
    table = turns.time_out(votes.end(table, away).with_seat(0, timeouts=2))
    assert votes.end(table, other).open


def test_a_forgotten_volunteer_leaves_no_name():
    table, (first, _) = game(2)
    cyd = Person(8, "Cyd")
    table = seats.leave(seats.sit(seats.forget(table, first.id), cyd), cyd)
    table = seats.forget(seats.sit(table, Person(9, "Dag")), cyd.id)
    assert "Cyd" not in repr((table.seats, table.notices))
