"""Taking a move back, on the pure table."""

import pytest
from msgspec.structs import replace

from bot.tables import clocks, log, seats, turns, votes
from bot.tables.model import DAY, HOUR, Motion, Pace
from bot.tables.refused import Refused
from bot.tables.takebacks import answer, take_back
from engine import Activate, Buy, Play, legal_actions
from engine.cards.sets import builtin_cards, builtin_names
from engine.players import Level
from tests.support.tables import arranged, game, later, step

HARBOUR = Activate("harbour")


def playing(players=2, rated=False, pace=Pace.LIVE, **moment):
    table, people = game(players, rated=rated, pace=pace)
    return arranged(table, **moment), people


def computers_move(table):
    while table.computer_to_move:
        table = turns.computer_move(table, legal_actions(table.game)[0], table.log_length)
    return table


def test_a_takeback_gives_the_gold_and_the_card_back():
    table, (astrid, _) = playing(gold=3, hand=["longhouse"])
    assert take_back(turns.move(table, astrid, Play("longhouse")), astrid).game == table.game


def test_a_tap_from_before_a_takeback_is_stale_though_the_move_number_is_the_same():
    table, (astrid, _) = playing()
    back = take_back(turns.move(table, astrid, HARBOUR), astrid)
    assert back.move_number == table.move_number
    with pytest.raises(Refused, match="stale-choice"):
        turns.move(back, astrid, HARBOUR, table.log_length)


def test_a_move_that_took_from_the_deck_needs_every_other_person():
    table, (astrid, *others) = playing(3, gold=3)
    asked = take_back(turns.move(table, astrid, Buy(0)), astrid)
    with pytest.raises(Refused, match="takeback-asked"):
        answer(asked, astrid, asked.log_length, allow=True)
    for other in others:
        assert asked.game != table.game
        asked = answer(asked, other, asked.log_length, allow=True)
    assert asked.game == table.game and not asked.takeback_allowed_by


def test_a_rated_game_undoes_only_what_needs_nobodys_leave():
    table, (astrid, _) = playing(rated=True, gold=3)
    assert take_back(turns.move(table, astrid, HARBOUR), astrid).game == table.game
    with pytest.raises(Refused, match="takeback-rated"):
        take_back(turns.move(table, astrid, Buy(0)), astrid)


def test_a_request_lapses_with_the_next_move():
    table, (astrid, bahram, cyrus) = playing(3, gold=3)
    asked = take_back(turns.move(table, astrid, Buy(0)), astrid)
    moved = turns.move(asked, bahram, HARBOUR)
    for version in (asked.log_length, moved.log_length):
        with pytest.raises(Refused, match="takeback-lapsed"):
            answer(moved, cyrus, version, allow=True)


def test_after_a_refusal_there_is_no_further_request_that_turn():
    table, (astrid, bahram) = playing(gold=9, hand=["war_horn"])
    table = turns.move(turns.move(table, astrid, Play("war_horn")), astrid, Buy(0))
    table = answer(take_back(table, astrid), bahram, table.log_length, allow=False)
    with pytest.raises(Refused, match="takeback-refused"):
        take_back(table, astrid)
    with pytest.raises(Refused, match="takeback-refused"):
        take_back(turns.move(table, astrid, Buy(0)), astrid)


def test_computers_moves_are_undone_too_once_the_other_person_allows_it():
    table, people = game(2, computers=[Level.NORMAL])
    table = computers_move(table)
    while not table.seats[(table.game.to_move + 1) % 3].computer:
        table = computers_move(turns.move(table, people[0], HARBOUR))
        people.reverse()
    mover = next(p for p in people if table.seat_of(p.id) == table.game.to_move)
    [other] = set(people) - {mover}
    asked = take_back(computers_move(turns.move(table, mover, HARBOUR)), mover)
    assert asked.takeback_allowed_by
    assert answer(asked, other, asked.log_length, allow=True).game == table.game


@pytest.mark.parametrize(
    "since", ["another person moved", "their time ran out", "it was a time-out"]
)
def test_a_move_stands(since):
    table, (astrid, bahram, _) = playing(3)
    if since == "it was a time-out":
        table = turns.time_out(table)
    else:
        table = turns.move(table, astrid, HARBOUR)
        table = turns.time_out(table) if "time" in since else turns.move(table, bahram, HARBOUR)
    with pytest.raises(Refused, match="move-stands"):
        take_back(table, astrid)


def test_an_earlier_move_stays_final_after_the_next_person_takes_theirs_back():
    table, (astrid, bahram) = playing()
    table = take_back(turns.move(turns.move(table, astrid, HARBOUR), bahram, HARBOUR), bahram)
    with pytest.raises(Refused, match="move-stands"):
        take_back(table, astrid)


def test_the_last_move_of_a_game_stands():
    table, (astrid, bahram) = playing(gold=1, deck=["raven"])
    with pytest.raises(Refused, match="table-over"):
        take_back(turns.move(turns.move(table, astrid, Buy(0)), bahram, HARBOUR), bahram)


def test_with_people_each_has_three():
    table, (astrid, _) = playing()
    for _ in range(3):
        table = take_back(turns.move(table, astrid, HARBOUR), astrid)
    with pytest.raises(Refused, match="no-takebacks-left"):
        take_back(turns.move(table, astrid, HARBOUR), astrid)


@pytest.mark.parametrize("cards", builtin_names())
def test_alone_with_computers_one_can_go_all_the_way_back(cards):
    table, [astrid] = game(1, computers=[Level.NORMAL] * 2, cards=builtin_cards(cards))
    table, seen = computers_move(table), []
    for _ in range(10):
        seen.append(table.game)
        table = computers_move(turns.move(table, astrid, legal_actions(table.game)[0]))
    while seen:
        table = take_back(table, astrid)
        assert table.game == seen.pop()
        assert [entry.event.action for entry in log.standing_moves(table.log)] == table.moves()


def test_the_time_since_is_charged_to_the_taker_and_the_next_turn_starts_afresh():
    table, (astrid, _) = playing()
    table = step(step(table, turns.move, astrid, HARBOUR, after=100), take_back, astrid, after=50)
    assert clocks.deadline(table) - table.now == 150
    table = step(table, turns.move, astrid, HARBOUR, after=10)
    assert clocks.deadline(table) - table.now == 300


def test_a_takeback_lifts_the_threat_on_someone_who_no_longer_has_a_move_to_make():
    table, (astrid, bahram) = playing(pace=Pace.NONE)
    table = step(table, turns.move, astrid, HARBOUR)
    table = step(table, votes.propose, astrid, Motion.RELEASE, "1", after=HOUR)
    assert bahram.id in later(step(table, take_back, astrid), DAY).owners


def test_a_volunteer_cannot_take_back_what_the_last_holder_did():
    table, (astrid, *_) = playing(3)
    volunteer = replace(astrid, id=9)
    table = seats.sit(seats.leave(turns.move(table, astrid, HARBOUR), astrid), volunteer)
    with pytest.raises(Refused, match="move-stands"):
        take_back(table, volunteer)
