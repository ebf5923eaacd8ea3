"""Points, tie-breaks, and what leaving does to them."""

import pytest
from msgspec.structs import replace

from bot.tables import seats, turns
from bot.tables.model import Occasion, Person
from bot.tables.refused import Refused
from bot.tournaments import entries, rounds
from bot.tournaments.model import Exit, Match, Outcome, Round, Stage
from bot.tournaments.standings import outcomes, standings, winner
from engine import Buy
from tests.support.tables import game
from tests.support.tournaments import running


def won(winner, loser, score=0):
    return Match((winner, loser), outcomes=(Outcome(6, score), Outcome(0)))


def after(people, *played):
    return replace(running(people, 2, len(played)), rounds=tuple(map(Round, played)))


def order(tournament):
    return [row.entrant for row in standings(tournament)]


def test_a_tie_goes_to_whoever_met_the_stronger_opponents():
    tournament = after(4, (won(3, 2), won(1, 0, score=99)), (won(2, 0), won(3, 0)))
    assert order(tournament) == [3, 2, 1, 0]
    assert [row.tiebreak for row in standings(tournament)] == [3, 6, 0, 8]


def test_then_to_the_higher_game_scores_and_then_to_whoever_joined_first():
    assert order(after(2, (won(0, 1, score=20),), (won(1, 0, score=21),))) == [1, 0]
    assert order(after(2, (won(1, 0, score=20),), (won(0, 1, score=20),))) == [0, 1]


def test_whoever_is_out_cannot_win():
    tournament = after(2, (won(0, 1, score=9),), (won(1, 0),)).with_entrant(0, out=Exit.WITHDREW)
    assert winner(replace(tournament, stage=Stage.FINISHED)).entrant == 1


def test_those_who_stay_share_the_places_of_a_game_that_is_cut_short():
    table, (first, second, *_) = game(4, occasion=Occasion.TOURNAMENT)
    table = seats.leave(seats.leave(turns.move(table, first, Buy(0)), first), second).close("vote")
    assert outcomes(table, table.log) == (Outcome(0), Outcome(0, absent=True), *[Outcome(5)] * 2)


def test_someone_who_leaves_before_their_table_opens_is_not_seated():
    paired = replace(running(5, 3), rounds=(Round((Match((0, 1, 2)), Match((3, 4)))),))
    tournament = entries.forget(entries.leave(paired, Person(2, "")), 4)
    larger, smaller = rounds.seat(rounds.seat(tournament, 0, "a"), 1, "b").current.matches
    assert larger == Match((0, 2), "a")
    assert smaller == Match((3, 4), outcomes=(Outcome(0), Outcome(6)))


def test_nobody_loses_their_place_by_leaving_after_their_last_game():
    tournament = after(4, (won(0, 1), Match((2, 3))))
    with pytest.raises(Refused, match="nothing-to-leave"):
        entries.leave(tournament, Person(1, ""))
    assert entries.leave(tournament, Person(3, "")).remaining == [0, 1, 3]
