"""A moderator's ruling on a result, and taking a blocked person out of a table."""

import pytest
from msgspec.structs import replace

from bot.chat.screens.outcome import outcome_lines
from bot.tables import concessions, results, seats
from bot.tables.model import Occasion, Person, Status
from bot.tables.moderation import require_no_stake, rule, take_out
from bot.tournaments.standings import outcomes
from engine import Level
from harness.simulated import plain
from tests.support.tables import MODERATOR, WORDS, finished, game, open_lobby, refusal, told

VOLUNTEER = Person(50, "Volunteer")


def announced(table):
    return plain("\n".join(outcome_lines(WORDS, table)))


def placed(table):
    return {placing.user: placing.place for placing in results.placings(table)}


@pytest.mark.parametrize(
    ("players", "places", "points"),
    [(2, [2, 1], [0, 6]), (3, [2, 1, 2], [1.5, 6, 1.5]), (4, [2, 1, 2, 2], [2, 6, 2, 2])],
)
def test_an_award_ends_a_running_game_and_the_others_share_second_place(players, places, points):
    table, people = game(players, occasion=Occasion.TOURNAMENT)
    table = rule(table, MODERATOR, people[1])
    assert (table.status, results.places(table)) == (Status.CLOSED, places)
    assert [outcome.points for outcome in outcomes(table, table.log)] == points
    assert f"{people[1].name} wins, by a moderator's decision" in announced(table)


def test_a_correction_moves_the_winner_up_and_keeps_the_order_of_the_others():
    table, (a, b, c, d) = game(4, rated=True)
    table = finished(seats.leave(table, a), 40, 30, 10, 20)
    corrected = rule(table, MODERATOR, c)
    assert placed(corrected) == {c.id: 1, b.id: 2, d.id: 3, a.id: 4}
    assert announced(corrected).splitlines()[1].startswith(f"#1 {c.name}: 10 ")
    assert corrected.game == table.game and corrected.status is Status.FINISHED
    assert results.placings(rule(corrected, MODERATOR, b)) == results.placings(table)


def test_a_void_game_counts_for_nobody_even_after_a_forfeit():
    table, (a, _) = game(2, occasion=Occasion.TOURNAMENT)
    table = rule(seats.leave(table, a), MODERATOR, None)
    assert placed(table) == {} and "placed last" not in announced(table)
    assert [outcome.points for outcome in outcomes(table, table.log)] == [0, 0]
    assert "voided this game" in announced(table)


@pytest.mark.parametrize("rated", [True, False])
@pytest.mark.parametrize("giving_up", [seats.leave, concessions.resign])
def test_an_award_lifts_the_winners_own_forfeit(rated, giving_up):
    table, (a, b) = game(2, rated=rated)
    table = rule(giving_up(table, a), MODERATOR, a)
    assert placed(table) == {a.id: 1, b.id: 2} and "🏳️" not in announced(table)


@pytest.mark.parametrize("rated", [True, False])
def test_a_seat_that_changed_hands_is_awarded_only_to_the_person_it_counts_for(rated):
    table, (a, _, _) = game(3, rated=rated)
    table = seats.sit(seats.leave(table, a), VOLUNTEER)
    credited, other = (a, VOLUNTEER) if rated else (VOLUNTEER, a)
    assert "shared a seat" in refusal(rule, table, MODERATOR, other)
    awarded = rule(table, MODERATOR, credited)
    assert placed(awarded)[credited.id] == 1 and f"🏆 {credited.name} wins" in announced(awarded)


def test_computers_and_forgotten_players_are_placed_behind_the_winner():
    table, (a, b) = game(2, computers=[Level.EASY])
    table = rule(seats.forget(finished(table, 1, 2, 3), b.id), MODERATOR, a)
    assert sorted(results.places(table)) == [1, 2, 3] and placed(table)[a.id] == 1


def test_a_ruling_that_is_unfair_impossible_or_no_change_is_refused():
    table, (a, b, _) = game(3)
    for played in (
        table,
        seats.leave(table, a),
        seats.forget(table, a.id),
        finished(table, 1, 2, 3),
    ):
        assert "another moderator" in refusal(rule, played, a, None)
    assert "Volunteer did not play" in refusal(rule, table, MODERATOR, VOLUNTEER)
    assert "No game" in refusal(rule, open_lobby(2)[0], MODERATOR, None)
    assert "already" in refusal(rule, finished(table, 1, 3, 2), MODERATOR, b)
    assert "already" in refusal(rule, rule(table, MODERATOR, None), MODERATOR, None)


def test_a_blocked_player_forfeits_and_the_table_says_why():
    table, (a, b) = game(2, rated=True)
    table = take_out(table, a.id)
    assert placed(table) == {b.id: 1, a.id: 2}
    assert f"{a.name} was blocked, and so is placed last" in announced(table)

    table, (a, b) = game(2)
    table = take_out(table, a.id)
    assert table.owners == [b.id] and f"{a.name} was blocked by a moderator" in told(table)
    assert placed(finished(table, 9, 1))[a.id] == 2
    assert not take_out(table, b.id).open


def test_a_lobby_goes_on_without_a_blocked_host_and_a_challenge_is_off():
    table, (a, b) = open_lobby(2, invited=[VOLUNTEER.id])
    table = take_out(take_out(table, a.id), VOLUNTEER.id)
    assert (table.host, table.owners, table.invited) == (b.id, [b.id], ())
    assert take_out(table, a.id) == table

    challenge, (host,) = open_lobby(1, challenged=VOLUNTEER)
    for person in (host, VOLUNTEER):
        assert "This challenge is off" in told(take_out(challenge, person.id))


def test_a_moderator_cannot_block_their_way_to_a_win_that_counts():
    casual, (a, _) = game(2)
    require_no_stake([casual, replace(open_lobby(2)[0], rated=True)], a)
    for table in (replace(casual, rated=True), replace(casual, occasion=Occasion.TOURNAMENT)):
        assert "Ask another moderator" in refusal(require_no_stake, [table], a)
        require_no_stake([table], MODERATOR)
