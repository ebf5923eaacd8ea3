"""Resigning: who may, and what it counts as."""

import pytest

from bot.chat.screens.outcome import outcome_lines
from bot.tables import concessions, ratings, results, seats
from bot.tables.model import Occasion, Person
from bot.tournaments import standings
from bot.tournaments.model import WIN
from engine import Level
from harness.simulated import plain
from tests.support.tables import WORDS, game, in_round, refusal, told


def places(table):
    return {placing.user: placing.place for placing in results.placings(table)}


def changes(table):
    everyone = [ratings.RatedPlayer(p, ratings.Skill(), [0]) for p in results.placings(table)]
    return [new.rating - 1500 if new else 0 for new in ratings.rerated(everyone)]


@pytest.mark.parametrize("terms", [{}, {"rated": True}, {"occasion": Occasion.TOURNAMENT}])
@pytest.mark.parametrize("seat", [0, 1])
def test_either_player_loses_at_once_by_resigning(terms, seat):
    table, people = game(2, **terms)
    loser, winner = people[seat], people[1 - seat]
    table = concessions.resign(table, loser)
    assert places(table) == {winner.id: 1, loser.id: 2}
    assert table.replayable and concessions.conceded_to(table) == 1 - seat
    result = plain("\n".join(outcome_lines(WORDS, table)))
    assert f"a win for {winner.name}" in result and f"{loser.name} resigned" in result
    assert told(table).endswith(f"{loser.name} resigned.")


def test_it_moves_both_ratings_except_that_an_early_one_gives_none_away():
    table, (first, _) = game(2, rated=True)
    lost, won = changes(concessions.resign(in_round(table, results.FIRST_ROUNDS + 1), first))
    assert lost < 0 < won
    assert changes(concessions.resign(table, first)) == [lost, 0]


def test_in_a_tournament_it_is_a_loss_and_not_an_absence():
    table, (first, _) = game(2, occasion=Occasion.TOURNAMENT)
    outcomes = standings.outcomes(concessions.resign(table, first), [])
    assert [(each.points, each.absent) for each in outcomes] == [(0, False), (WIN, False)]


@pytest.mark.parametrize("rated", [False, True])
def test_an_opponent_who_is_away_wins_all_the_same(rated):
    table, (away, loser) = game(2, rated=rated)
    table = concessions.resign(seats.stand_in(table, 0), loser)
    assert places(table) == {away.id: 1, loser.id: 2}


def test_a_volunteer_who_resigns_a_casual_game_loses_it():
    table, (leaver, winner) = game(2)
    volunteer = Person(9, "Volunteer")
    table = concessions.resign(seats.sit(seats.leave(table, leaver), volunteer), volunteer)
    assert places(table) == {winner.id: 1, leaver.id: 2, volunteer.id: 2}


def test_a_computer_can_be_resigned_to():
    table, [person] = game(1, computers=[Level.HARD])
    table = concessions.resign(table, person)
    assert places(table) == {person.id: 2} and results.strongest_computer(table) is Level.HARD


def test_it_is_refused_where_it_would_decide_nothing():
    for table, (person, *_) in (
        game(3),
        game(1, computers=[Level.EASY], occasion=Occasion.DAILY_DEAL),
    ):
        assert "Only a game of two" in refusal(concessions.resign, table, person)
    table, (first, second) = game(2)
    assert "not playing" in refusal(concessions.resign, table, Person(9, "Watcher"))
    assert "is over" in refusal(concessions.resign, concessions.resign(table, first), second)
