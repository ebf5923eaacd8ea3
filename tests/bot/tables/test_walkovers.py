"""In a rated or tournament game, nobody has to play on against the computer to win."""

import pytest

from bot.tables import results, seats, turns, votes
from bot.tables.model import DAY, HOUR, Motion, Occasion, Pace, Person, Status
from tests.bot.tables.test_places_and_ratings import announced, changes, places
from tests.support.tables import finished, game, in_round, later, refusal, told

VOLUNTEER = Person(8, "Volunteer")


@pytest.fixture(params=[{"rated": True}, {"occasion": Occasion.TOURNAMENT}], ids=["rated", "cup"])
def stakes(request):
    return request.param


def away(table, seat):
    return seats.stand_in(table, seat).tell("stand-in", seat)


def release(table, person):
    seat = table.seat_of(person.id)
    table = away(table, seat)
    for voter in [each.user for each in table.seats if each.present]:
        if person.id in table.owners:
            table = votes.propose(table, Person(voter, ""), Motion.RELEASE, str(seat))
    return table


def forget(table, person):
    return seats.forget(table, person.id)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("going", [seats.leave, release, forget])
def test_the_one_who_stays_wins_as_soon_as_all_the_others_have_gone(stakes, going, players):
    table, (*others, stayer) = game(players, **stakes)
    for person in others:
        assert table.open
        table = going(table, person)
    assert results.places(table) == [players] * len(others) + [1]
    assert f"a win for {stayer.name}" in announced(table) and "volunteer" not in told(table)


def test_a_casual_game_goes_on_against_the_computer():
    table, (first, second) = game(2)
    assert "until a volunteer takes it" in told(seats.leave(table, first))
    assert "cannot claim" in refusal(seats.claim_win, away(table, 0), second)


def test_neither_a_volunteer_nor_a_leaver_who_is_back_keeps_the_game_going():
    table, (back, replaced, last, stayer) = game(4, rated=True)
    table = seats.sit(seats.leave(table, back), back)
    table = seats.sit(seats.leave(table, replaced), VOLUNTEER)
    assert places(seats.leave(table, last)) == {
        back.id: 4,
        replaced.id: 4,
        last.id: 4,
        stayer.id: 1,
    }


def test_ignoring_a_warning_in_a_game_with_no_clock_loses_it():
    table, (slow, waiting) = game(2, rated=True, pace=Pace.NONE)
    table = later(votes.propose(later(table, HOUR), waiting, Motion.RELEASE, "0"), DAY)
    assert places(table) == {slow.id: 2, waiting.id: 1}


@pytest.mark.parametrize(("number", "gains"), [(results.FIRST_ROUNDS, False), (6, True)])
def test_a_walkover_gains_rating_only_after_the_first_rounds(number, gains):
    table, (leaver, stayer) = game(2, rated=True)
    moved = changes(seats.leave(in_round(table, number), leaver))
    assert moved[leaver.id] < 0 and (moved.get(stayer.id, 0) > 0) == gains


def test_the_win_can_be_claimed_only_while_the_computer_has_every_other_seat(stakes):
    table, (first, second, stayer) = game(3, **stakes)
    table = turns.time_out(table.with_seat(0, timeouts=2))
    assert "cannot claim" in refusal(seats.claim_win, table, stayer)
    table = seats.leave(table, second)
    assert table.status is Status.PLAYING
    assert "cannot claim" in refusal(seats.claim_win, table, first)
    assert "cannot claim" in refusal(seats.claim_win, seats.sit(table, first), stayer)
    assert "not playing" in refusal(seats.claim_win, table, VOLUNTEER)
    claimed = seats.claim_win(table, stayer)
    assert places(claimed) == {first.id: 3, second.id: 3, stayer.id: 1}
    assert f"{stayer.name} claimed the win" in told(claimed)


def test_someone_who_is_away_when_the_last_other_leaves_wins_by_coming_back(stakes):
    table, (absent, leaver) = game(2, **stakes)
    table = seats.leave(away(table, 0), leaver)
    assert places(table.close("idle")) == {absent.id: 2, leaver.id: 2}
    assert places(seats.sit(table, absent)) == {absent.id: 1, leaver.id: 2}


def test_a_tournaments_table_never_speaks_of_volunteers_or_of_a_new_game():
    table, (first, second, third, _) = game(4, occasion=Occasion.TOURNAMENT)
    table = release(seats.leave(table, first), second)
    assert "placed last" in told(table) and "volunteer" not in told(table)
    over = table.close("vote")
    assert "/nar new" not in told(over) + refusal(seats.sit, over, third)


def test_being_forgotten_after_a_game_is_no_forfeit(stakes):
    table, (winner, _) = game(2, **stakes)
    assert results.places(seats.forget(finished(table, 30, 10), winner.id)) == [1, 2]
