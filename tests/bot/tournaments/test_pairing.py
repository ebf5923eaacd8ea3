"""What holds of every round, in tournaments of random results and withdrawals."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.tournaments import rounds
from bot.tournaments.model import MOST_ENTRANTS, MOST_ROUNDS, WIN, Exit, Outcome, Stage
from bot.tournaments.pairing import pair
from bot.tournaments.standings import standings
from tests.support.tournaments import running

SIZES = [2, 3, 4]


def paired_rounds(tournament, seed=0, leaving=0.0):
    """The tournament just after each pairing."""
    chance = random.Random(seed)
    while (tournament := rounds.go_on(tournament)).stage is Stage.RUNNING:
        yield tournament
        for index, match in tournament.current.undecided.items():
            places = chance.sample(range(len(match.players)), len(match.players))
            outcomes = [Outcome(WIN * place / max(places)) for place in places]
            tournament = rounds.decide(tournament, index, outcomes)
        for number in tournament.remaining:
            if chance.random() < leaving:
                tournament = tournament.with_entrant(number, out=Exit.WITHDREW)


def check_round(tournament):
    *earlier, current = tournament.rounds
    sizes = [len(match.players) for match in current.matches]
    seated = [player for match in current.matches for player in match.players]
    resting = [] if current.bye is None else [current.bye]
    assert sorted(seated + resting) == tournament.remaining
    assert 2 <= min(sizes) <= max(sizes) <= min(tournament.table_size, min(sizes) + 1)
    assert len(resting) == (tournament.table_size == 2 and len(tournament.remaining) % 2)
    byes = Counter(played.bye for played in earlier)
    assert all(byes[one] <= byes[other] for one in resting for other in seated)


def repeats(tournament):
    matches = [match for played in tournament.rounds for match in played.matches]
    met = Counter(two for match in matches for two in combinations(sorted(match.players), 2))
    return met.total() - len(met)


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_every_turnout_is_seated_by_the_rules(size):
    for people in range(2, MOST_ENTRANTS + 1):
        for tournament in paired_rounds(running(people, size, length=2), people):
            check_round(tournament)


@pytest.mark.parametrize("size", SIZES)
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.integers(2, 24), st.integers(1, MOST_ROUNDS), st.integers(), st.sampled_from([0, 0.15]))
@example(MOST_ENTRANTS - 1, 2, 0, 0.15)
def test_every_round_is_seated_by_the_rules_whoever_leaves(size, people, length, seed, leaving):
    for tournament in paired_rounds(running(people, size, length), seed, leaving):
        check_round(tournament)


@pytest.mark.parametrize("size, people", [(2, 4), (2, 5), (2, 9), (2, 33), (3, 18), (4, 40)])
@pytest.mark.parametrize("seed", range(3))
def test_nobody_meets_twice_and_first_seats_are_shared_out(size, people, seed):
    *_, last = paired_rounds(running(people, size), seed)
    assert repeats(last) == 0
    firsts = Counter(match.players[0] for played in last.rounds for match in played.matches)
    assert all(abs(firsts[n] - len(last.rounds) / size) <= 1.5 for n in range(people))


def test_at_tables_of_two_people_meet_their_equals():
    for tournament in paired_rounds(running(16, 2, length=3)):
        points = {row.entrant: row.points for row in standings(tournament)}
        assert all(len({points[p] for p in m.players}) == 1 for m in tournament.current.matches)


@pytest.mark.parametrize("size", [3, 4])
def test_at_larger_tables_the_winners_meet_each_other(size):
    _, second = paired_rounds(running(size**2 * 2, size, length=2))
    points = {row.entrant: row.points for row in standings(second)}
    assert {points[p] for match in second.current.matches[:2] for p in match.players} == {WIN}


def test_the_bye_goes_to_someone_at_the_bottom():
    _, second = paired_rounds(running(9, 2, length=2))
    assert second.current.bye != second.rounds[0].bye
    [lost] = [m for m in second.rounds[0].matches if second.current.bye in m.players]
    assert lost.outcomes[lost.players.index(second.current.bye)].points == 0


def test_two_people_take_turns_to_go_first():
    *_, last = paired_rounds(running(2, 2, length=4))
    assert Counter(played.matches[0].players[0] for played in last.rounds) == {0: 2, 1: 2}


def test_the_first_round_is_drawn_by_lot_and_is_the_same_after_a_restart():
    assert pair(running(16, 2)) == pair(running(16, 2)) != pair(running(16, 2, id="b"))
