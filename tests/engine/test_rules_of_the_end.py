"""Rules 22 and 23 of docs/rules.md."""

from msgspec.structs import replace

from engine import Activate, Buy, Pass, Play, legal_actions, view
from engine.rules.checks import Reason
from engine.rules.events import Ending
from tests.support.positions import CARDS, after, ids, player, position, refused

HARBOUR = Activate("harbour")
SEVEN_CARDS = ["shield"] * 7


def test_rule_22_the_eighth_card_in_front_triggers_the_end():
    seventh = after(position(gold=1, hand=["farm"], front=SEVEN_CARDS[1:]), Play("farm"))
    eighth = after(position(gold=1, hand=["farm"], front=SEVEN_CARDS), Play("farm"))
    assert seventh.ending is None
    assert eighth.ending is eighth.history[-1].ending is Ending.EIGHT_CARDS


def test_rule_22_a_one_shot_is_not_an_eighth_card():
    assert after(position(hand=["attack"], front=SEVEN_CARDS), Play("attack", 1)).ending is None


def test_rule_22_the_deck_runs_out_the_moment_its_last_card_leaves():
    one_left = after(position(gold=1, deck=["raven"] * 2, others=[player(gold=1)]), Buy(0))
    assert one_left.ending is None
    assert after(one_left, Buy(0)).ending is Ending.DECK


def test_rule_22_drawing_the_last_card_also_triggers_the_end():
    game = after(position(front=["raven"], deck=["farm"]), Activate("raven"))
    assert game.ending is Ending.DECK


def test_rule_22_the_round_is_finished_so_that_all_have_had_as_many_turns():
    finisher = player(gold=1, hand=["farm"], front=SEVEN_CARDS)
    game = after(position(others=[finisher, player()]), HARBOUR, Play("farm"))
    assert (game.over, game.to_move) == (False, 2)
    game = after(game, HARBOUR)
    assert game.over
    assert [seated.turns for seated in game.players] == [1, 1, 1]


def test_rule_22_when_the_last_seat_triggers_the_end_nobody_moves_again():
    game = after(position(deck=["raven"], others=[player(gold=1)]), HARBOUR, Buy(0))
    assert game.over
    assert legal_actions(game) == []
    assert refused(game, HARBOUR).reason is Reason.GAME_OVER


def test_rule_22_nothing_is_reshuffled_and_empty_slots_stay_empty():
    game = position(gold=9, hand=["war_horn"], deck=["raven"], others=[player(gold=9)])
    game = after(game, Play("war_horn"), Buy(0), Buy(1))
    assert ids(game.market) == ["raven", None, "farm", "farm", "farm", "farm"]
    assert (game.deck, ids(game.discards)) == ((), ["war_horn"])
    assert refused(game, Buy(1)).reason is Reason.EMPTY_SLOT


def test_rule_22_a_triggered_end_does_not_cut_the_turn_short():
    game = position(deck=["raven"], others=[player(gold=9, hand=["war_horn"])])
    game = after(game, HARBOUR, Play("war_horn"), Buy(0))
    assert (game.ending, game.over) == (Ending.DECK, False)
    assert after(game, Pass()).over


def test_rule_22_a_second_trigger_changes_nothing():
    finisher = player(gold=1, hand=["farm"], front=SEVEN_CARDS)
    game = after(position(gold=1, deck=["raven"], others=[finisher]), Buy(0), Play("farm"))
    assert (game.over, game.ending) == (True, Ending.DECK)
    assert [event.ending for event in game.history] == [Ending.DECK, None]


def test_rule_23_the_round_limit_is_announced_as_its_round_begins():
    game = after(position(cards=replace(CARDS, round_limit=3)), *[HARBOUR] * 3)
    assert game.ending is None
    game = after(game, HARBOUR)
    assert (game.round, game.over) == (3, False)
    assert game.ending is game.history[-1].ending is Ending.ROUND_LIMIT


def test_rule_23_that_round_is_finished_and_scored():
    game = after(position(front=["farm"], cards=replace(CARDS, round_limit=3)), *[HARBOUR] * 6)
    assert [seated.turns for seated in game.players] == [3, 3]
    assert view(game).result.winners == (0,)


def test_rule_23_a_game_that_ends_just_before_the_limit_gets_no_further_round():
    game = position(gold=1, deck=["raven"], cards=replace(CARDS, round_limit=2))
    game = after(game, Buy(0), HARBOUR)
    assert (game.over, game.round, game.ending) == (True, 1, Ending.DECK)
