"""Rules 18 to 21 of docs/rules.md."""

from engine import Activate, Discard, Play, builtin_cards, legal_actions, score
from engine.cards.effects import GainGold, TakeGold, TakeVikings
from engine.rules.actions import ActionKind
from engine.rules.checks import Reason
from tests.support.positions import after, cards_with, ids, player, position, refused


def test_rule_18_a_trade_ship_gains_one_gold_and_costs_no_viking():
    game = position(front=["trade_ship"], cards=builtin_cards())
    trader = after(game, Activate("trade_ship")).players[0]
    assert (trader.gold, trader.vikings) == (1, 5)


def test_rule_19_an_attack_is_a_one_shot_that_takes_one_viking():
    attack = builtin_cards()["attack"]
    assert attack.one_shot
    assert attack.effects == (TakeVikings(1),)


def test_rule_19_the_attacker_keeps_the_viking():
    game = after(position(hand=["attack"], others=[player(), player()]), Play("attack", target=2))
    # The attacker paid one Viking to play the card, and won one back.
    assert [seated.vikings for seated in game.players] == [5, 5, 4]
    assert ids(game.discards) == ["attack"]


def test_rule_19_the_target_must_have_a_viking():
    game = position(hand=["attack"], others=[player(gold=9, vikings=0), player()])
    assert refused(game, Play("attack", target=1)).reason is Reason.TARGET_HAS_NOTHING
    assert Play("attack", target=2) in legal_actions(game)


def test_rule_19_the_target_must_be_an_opponent():
    game = position(hand=["attack"])
    assert refused(game, Play("attack")).reason is Reason.TARGET_MISSING
    for seat in (0, 2, -1):
        assert refused(game, Play("attack", target=seat)).reason is Reason.TARGET_NOT_OPPONENT


def test_rule_20_a_card_may_grant_an_extra_action():
    assert after(position(front=["wharf"]), Activate("wharf")).to_move == 0


def test_rule_20_a_card_may_allow_extra_discards():
    game = after(position(hand=["shield"], front=["holy_oak"]), Activate("holy_oak"))
    assert Discard("shield") in legal_actions(game)


def test_rule_20_a_card_may_score_in_hand():
    assert score(position(hand=["hoard"]), 0).hand == 4


def test_rule_21_a_card_that_takes_two_things_takes_both_from_one_target():
    cards = cards_with("raider", effects=(TakeGold(1), TakeVikings(1), GainGold(1)))
    game = position(front=["raider"], others=[player(gold=3), player(gold=3)], cards=cards)
    game = after(game, Activate("raider", target=2))
    assert [(seated.gold, seated.vikings) for seated in game.players] == [(2, 6), (3, 5), (2, 4)]


def test_rule_21_a_card_that_needs_no_choice_takes_no_target():
    game = position(gold=1, hand=["raider"], front=["farm"], others=[player(gold=3)])
    assert refused(game, Activate("farm", target=1)).reason is Reason.TARGET_UNWANTED
    assert refused(game, Play("raider", target=1)).reason is Reason.TARGET_UNWANTED


def test_rule_21_even_a_turn_full_of_extra_actions_ends():
    cards = cards_with("wharf", needs_viking=False)
    game = position(front=["wharf"] * 8, market=[None] * 6, cards=cards)
    game = after(game, *[Activate("wharf")] * 8)
    assert refused(game, Activate("wharf")).reason is Reason.ALREADY_USED
    game = after(game, Activate("harbour"))
    assert game.to_move == 1
    assert {event.deed for event in game.history} == {ActionKind.ACTIVATE}


def test_rule_21_nothing_after_set_up_is_random():
    game = position(front=["raven"], deck=["hoard", "farm", "shield", "village"])
    hands = {after(game, Activate("raven")).players[0].hand for _ in range(20)}
    assert [ids(hand) for hand in hands] == [["hoard"]]
