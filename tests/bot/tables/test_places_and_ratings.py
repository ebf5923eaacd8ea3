"""Where a table's end places each person, what it is told as, and how their ratings move."""

import re

import pytest

from bot.chat.screens.outcome import outcome_lines
from bot.tables import moderation, ratings, results, seats
from bot.tables.model import Person
from bot.tournaments import rounds
from bot.tournaments.model import Exit
from harness.simulated import plain
from tests.support.tables import WORDS, finished, game, in_round

VOLUNTEER = Person(8, "Volunteer")


def under_way(players, rated=True):
    table, people = game(players, rated=rated)
    return in_round(table, results.FIRST_ROUNDS + 1), people


def places(table):
    return {placing.user: placing.place for placing in results.placings(table)}


def announced(table):
    return plain("\n".join(outcome_lines(WORDS, table)))


def changes(table, meetings=0):
    """How the ratings of newcomers move, by user. Whoever is not rated is left out."""
    placings = results.placings(table)
    met = [meetings] * (len(placings) - 1)
    skills = ratings.rerated([ratings.RatedPlayer(p, ratings.Skill(), met) for p in placings])
    return {p.user: new.rating - 1500 for p, new in zip(placings, skills, strict=True) if new}


def test_places_and_ratings_follow_the_scores():
    table, (a, b, c) = under_way(3)
    table = finished(table, 10, 30, 20)
    assert places(table) == {b.id: 1, c.id: 2, a.id: 3}
    moved = changes(table)
    assert moved[b.id] > moved[c.id] > moved[a.id] and moved[b.id] > 0 > moved[a.id]


def test_a_shared_win_between_equals_moves_no_rating():
    table, people = under_way(2)
    assert changes(finished(table, 10, 10)) == {person.id: 0 for person in people}


def test_whoever_leaves_comes_last_and_the_others_close_up_in_the_order_of_their_scores():
    table, (leaver, third, first, second) = under_way(4)
    table = finished(seats.leave(table, leaver), 40, 10, 30, 20)
    order = [first, second, third, leaver]
    assert places(table) == {person.id: place for place, person in enumerate(order, 1)}
    assert sorted(changes(table), key=changes(table).get, reverse=True) == [p.id for p in order]
    assert f"🏆 {first.name} wins with 30 points" in announced(table)
    assert re.findall(r"#(\d) (P\d)", announced(table)) == [
        (str(place), person.name) for place, person in enumerate(order, 1)
    ]
    assert f"{leaver.name} left the game, and so is placed last" in announced(table)


@pytest.mark.parametrize(
    ("take_it", "told"),
    [
        (lambda table: moderation.take_out(table, table.owners[0]), "was blocked"),
        (lambda table: rounds.unseat(table, {0: Exit.REMOVED}), "was removed"),
        (lambda table: seats.vacate(table.tell("released", 0), 0), "seat was released"),
    ],
)
def test_nobody_is_said_to_have_left_a_seat_that_was_taken_from_them(take_it, told):
    table, _ = under_way(2)
    assert told in announced(take_it(table)) and "left" not in announced(take_it(table))


def test_a_volunteer_in_a_rated_game_has_no_place_and_no_rating():
    table, (leaver, other, third) = under_way(3)
    table = finished(seats.sit(seats.leave(table, leaver), VOLUNTEER), 40, 20, 10)
    assert places(table) == {other.id: 1, third.id: 2, leaver.id: 3}
    assert changes(table)[leaver.id] < 0 < changes(table)[other.id]
    assert f"🏆 {other.name} wins" in announced(table)


@pytest.mark.parametrize("volunteer", [False, True])
def test_in_a_casual_game_a_seats_win_goes_to_whoever_finished_it(volunteer):
    table, (leaver, loser) = under_way(2, rated=False)
    table = seats.leave(table, leaver)
    table = finished(seats.sit(table, VOLUNTEER) if volunteer else table, 40, 10)
    assert places(table) == {leaver.id: 2, loser.id: 2} | ({VOLUNTEER.id: 1} if volunteer else {})
    assert f"🏆 {'Volunteer' if volunteer else f'{leaver.name} (computer)'} wins" in announced(
        table
    )


@pytest.mark.parametrize("then", ["leaves", "is claimed against", "is played against"])
def test_nobody_gains_from_a_game_abandoned_in_its_first_rounds(then):
    table, (farmer, second_account) = game(2, rated=True)
    table = seats.stand_in(in_round(table, results.FIRST_ROUNDS), 1)
    table = {
        "leaves": seats.leave(table, second_account),
        "is claimed against": seats.claim_win(table, farmer),
        "is played against": finished(table, 40, 10),
    }[then]
    assert list(changes(table)) == [second_account.id] and changes(table)[second_account.id] < 0
    assert "nobody gains rating" in announced(table)


def test_a_game_that_is_ended_early_with_no_forfeit_counts_for_nobody():
    table = under_way(3)[0].close("vote")
    assert places(table) == {} and announced(table) == ""


def test_the_same_pair_earns_less_with_each_meeting_but_a_forfeit_costs_as_much():
    table, (winner, leaver) = under_way(2)
    table = finished(seats.leave(table, leaver), 30, 10)
    first, second, third = (changes(table, meetings) for meetings in range(3))
    assert first[winner.id] > second[winner.id] > third[winner.id] > 0
    assert first[leaver.id] == third[leaver.id] < 0
