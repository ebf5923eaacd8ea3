"""At tables of two: who gets the bye, and that nobody meets twice while that can be avoided."""

from collections import Counter

import pytest
from msgspec.structs import replace

from bot.tournaments.model import MOST_ROUNDS, WIN, Match, Outcome, Round
from bot.tournaments.pairing import pair
from bot.tournaments.standings import standings
from tests.bot.tournaments.test_pairing import check_round, paired_rounds, repeats
from tests.support.tournaments import running

A, B, C, D, E = range(5)


def played(bye, *games):
    return Round(tuple(Match(two, outcomes=(Outcome(WIN), Outcome(0))) for two in games), bye)


def can_pair_afresh(people, met):
    if not people:
        return True
    one, *others = people
    return any(
        frozenset((one, other)) not in met and can_pair_afresh(set(others) - {other}, met)
        for other in others
    )


def test_the_sole_leader_does_not_get_the_last_bye():
    earlier = played(E, (A, B), (C, D)), played(D, (A, E), (C, B)), played(B, (A, C), (E, D))
    assert pair(replace(running(5, 2, length=4), rounds=earlier)).bye == C


@pytest.mark.parametrize(("people", "length"), [(3, 3), (5, 4), (5, 5), (7, 6), (9, 7), (13, 9)])
def test_the_bye_goes_to_the_lowest_with_the_fewest_who_leaves_no_rematch(people, length):
    for seed in range(6):
        _, *later = paired_rounds(running(people, 2, length, id=str(seed)), seed)
        for tournament in later:
            before = replace(tournament, rounds=tournament.rounds[:-1])
            met = {frozenset(match.players) for each in before.rounds for match in each.matches}
            byes = Counter(each.bye for each in before.rounds)
            lowest_first = [row.entrant for row in reversed(standings(before))]
            assert tournament.current.bye == next(
                one
                for one in lowest_first
                if not byes[one] and can_pair_afresh(set(lowest_first) - {one}, met)
            )


def check_no_rematches(people, length, seeds):
    for seed in seeds:
        *_, last = paired_rounds(running(people, 2, length, id=str(seed)), seed)
        assert repeats(last) == 0, (people, length, seed)


@pytest.mark.parametrize(
    ("people", "length", "runs"), [(6, 4, 40), (6, 5, 20), (5, 5, 20), (8, 7, 10), (10, 9, 4)]
)
def test_no_round_is_paired_so_that_a_later_one_needs_a_rematch(people, length, runs):
    check_no_rematches(people, length, range(runs))


@pytest.mark.slow
@pytest.mark.parametrize("people", range(2, 11))
def test_up_to_ten_people_have_no_rematch_in_any_number_of_rounds_that_allows_it(people):
    for length in range(1, people + people % 2):
        check_no_rematches(people, length, range(25))


@pytest.mark.parametrize("people", [4, 5, 6])
def test_in_a_double_round_robin_everyone_meets_everyone_twice(people):
    for seed in range(10):
        *_, last = paired_rounds(running(people, 2, 2 * (people - 1 + people % 2)), seed)
        met = Counter(frozenset(match.players) for each in last.rounds for match in each.matches)
        assert set(met.values()) == {2}


@pytest.mark.parametrize("seed", range(4))
def test_a_field_that_shrinks_to_a_few_is_still_seated_by_the_rules(seed):
    for tournament in paired_rounds(running(12, 2, MOST_ROUNDS), seed, leaving=0.08):
        check_round(tournament)
