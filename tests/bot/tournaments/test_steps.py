"""A tournament's steps, from a table's end to the next round."""

import msgspec
from msgspec.structs import replace

from bot.tables import concessions, seats, turns, votes
from bot.tables.model import MINUTE, Occasion, Person
from bot.tournaments import entries, rounds
from bot.tournaments.model import CancelReason, Exit, Match, Outcome, Round, Stage
from bot.tournaments.standings import outcomes, winner
from engine import Activate
from tests.support.tables import finished, game
from tests.support.tournaments import running


def all_have_moved(players):
    table, people = game(players, occasion=Occasion.TOURNAMENT)
    for person in people:
        table = turns.move(table, person, Activate("harbour"))
    return table, people


def points(table):
    return [outcome.points for outcome in outcomes(table, table.log)]


def in_its_first_round(people):
    """Everyone is at one table, and a second round is to follow."""
    return replace(running(people, people, 2), rounds=(Round((Match(tuple(range(people))),)),))


def after(tournament, table):
    return rounds.go_on(rounds.decide(tournament, 0, outcomes(table, table.log)))


def test_places_share_out_the_points_and_a_tie_shares_its_places():
    assert points(finished(all_have_moved(4)[0], 10, 30, 20, 40)) == [0, 4, 2, 6]
    assert points(finished(all_have_moved(3)[0], 30, 30, 10)) == [4.5, 4.5, 0]


def test_a_game_that_is_ended_by_vote_is_a_draw():
    table, (first, second) = all_have_moved(2)
    assert points(votes.end(votes.end(table, first), second)) == [3, 3]


def test_leaving_only_a_game_loses_it_and_keeps_the_place():
    table, (first, _) = all_have_moved(2)
    table = seats.leave(table, first)
    assert points(table) == [0, 6]
    [next_match] = after(in_its_first_round(2), table).rounds[1].matches
    assert set(next_match.players) == {0, 1}


def test_whoever_makes_no_move_in_a_whole_game_is_dropped():
    table, (first, second, _) = game(3, occasion=Occasion.TOURNAMENT)
    for person in (first, second):
        table = turns.move(table, person, Activate("harbour"))
    tournament = after(in_its_first_round(3), finished(turns.time_out(table), 10, 20, 30))
    assert [entrant.out for entrant in tournament.entrants] == [None, None, Exit.ABSENT]


def test_whoever_resigns_before_their_first_move_came_and_stays_in():
    table, (_, second) = game(2, occasion=Occasion.TOURNAMENT)
    assert after(in_its_first_round(2), concessions.resign(table, second)).remaining == [0, 1]


def test_it_ends_with_no_winner_if_nobody_comes():
    tournament = rounds.decide(in_its_first_round(2), 0, [Outcome(0, absent=True)] * 2)
    ended = rounds.go_on(tournament)
    assert ended.stage is Stage.FINISHED and winner(ended) is None


def test_a_larger_table_plays_on_after_a_withdrawal():
    tournament = entries.leave(in_its_first_round(3), Person(3, ""))
    leavers = rounds.leavers(tournament, tournament.current.matches[0])
    table = rounds.unseat(all_have_moved(3)[0], leavers)
    assert table.open and points(table := finished(table, 10, 20, 30)) == [3, 6, 0]
    assert set(after(tournament, table).rounds[1].matches[0].players) == {0, 1}


def test_a_withdrawal_from_a_table_of_two_ends_its_game_at_once():
    table = rounds.unseat(all_have_moved(2)[0], {0: Exit.WITHDREW})
    assert not table.open and points(table) == [0, 6]


def test_a_refused_thread_is_tried_five_times_more_three_minutes_apart_and_then_all_is_off():
    tournament = in_its_first_round(2)
    for retries in range(5):
        tournament = rounds.thread_refused(tournament, 0, now=0)
        assert rounds.thread_refused(tournament, 0, now=3 * MINUTE - 1) == tournament
        tournament = rounds.thread_refused(tournament, 0, now=3 * MINUTE)
        assert tournament.current.matches[0].refusals == retries + 1
    assert (
        rounds.go_on(rounds.thread_refused(tournament, 0, now=0)).cause is CancelReason.NO_THREADS
    )


def test_cancelling_spares_only_a_rated_game_that_has_begun():
    begun, unbegun = all_have_moved(2)[0], game(2, rated=True)[0]
    rated = replace(begun, rated=True)
    tables = (begun, unbegun, turns.time_out(unbegun), rated)
    assert [rounds.call_off(t, CancelReason.ASKED, []).open for t in tables] == [False] * 3 + [True]
    assert rounds.call_off(replace(rated, log=()), CancelReason.ASKED, rated.log).open
    assert not rounds.call_off(rated, CancelReason.CHANNEL_GONE, rated.log).open


def test_nobody_is_champion_on_no_points():
    last_round = replace(in_its_first_round(2), length=1)
    ended = rounds.go_on(rounds.decide(last_round, 0, [Outcome(0)] * 2))
    assert ended.stage is Stage.FINISHED and ended.remaining and winner(ended) is None


def test_of_two_who_withdraw_together_neither_wins():
    assert points(rounds.unseat(all_have_moved(2)[0], {0: Exit.WITHDREW, 1: Exit.REMOVED})) == [
        0,
        0,
    ]


def test_a_match_that_version_1_1_stored_as_blocked_is_still_stalled():
    stored = b'{"players":[0,1],"blocked_since":60.0}'
    match = msgspec.json.decode(stored, type=Match)
    assert match.stalled_since == 60
    assert msgspec.json.encode(match) == stored
