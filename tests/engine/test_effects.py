"""Each kind of effect that a card can have."""

import pytest

from engine import Activate, Buy, Discard, Pass, Play, legal_actions, score
from engine.cards.effects import (
    DrawCards,
    GainGold,
    GoldPer,
    GoldWhen,
    PayGold,
    Per,
    TakeGold,
    TakeVikings,
)
from engine.rules.checks import Reason
from tests.support.positions import after, cards_with, ids, player, position, refused


def gold_of(game):
    return [seated.gold for seated in game.players]


def test_gain_gold_adds_to_the_owners_gold():
    assert gold_of(after(position(gold=1, front=["farm"]), Activate("farm"))) == [3, 0]


def test_pay_gold_is_the_price_of_an_ability():
    assert gold_of(after(position(gold=3, front=["longhouse"]), Activate("longhouse"))) == [2, 0]
    refusal = refused(position(front=["longhouse"]), Activate("longhouse"))
    assert (refusal.reason, refusal.need, refusal.have) == (Reason.TOO_LITTLE_GOLD, 1, 0)


def test_pay_gold_on_a_one_shot_is_due_with_its_cost_and_before_its_gains():
    cards = cards_with("war_horn", cost=1, effects=(PayGold(2), GainGold(5)))
    assert refused(position(gold=2, hand=["war_horn"], cards=cards), Play("war_horn")).need == 3
    game = after(position(gold=3, hand=["war_horn"], cards=cards), Play("war_horn"))
    assert gold_of(game) == [5, 0]


def test_gain_vikings_adds_to_the_owners_vikings():
    game = after(position(gold=1, front=["longhouse"]), Activate("longhouse"))
    assert [seated.vikings for seated in game.players] == [6, 5]


@pytest.mark.parametrize(
    ("per", "count"),
    [
        (Per.TRADE, 1),
        (Per.RAIDING, 0),
        (Per.SETTLING, 3),
        (Per.LORE, 2),
        (Per.LOCATION, 4),
        (Per.CLAN, 3),
    ],
)
def test_gold_per_counts_the_owners_cards_in_front_itself_included(per, count):
    game = position(
        front=["sea_chart", "farm", "farm", "village", "raven", "holy_oak", "shield"],
        hand=["raider"],
        others=[player(front=["raider", "farm"])],
        cards=cards_with("sea_chart", effects=(GoldPer(2, per),)),
    )
    assert gold_of(after(game, Activate("sea_chart"))) == [2 * count, 0]


def test_draw_cards_takes_from_the_top_of_the_deck():
    game = after(position(front=["raven"], deck=["hoard", "farm"]), Activate("raven"))
    assert (ids(game.players[0].hand), ids(game.deck)) == (["hoard"], ["farm"])


def test_draw_cards_takes_no_more_than_the_deck_holds():
    cards = cards_with("raven", effects=(DrawCards(3),))
    game = after(position(front=["raven"], deck=["hoard"], cards=cards), Activate("raven"))
    assert (ids(game.players[0].hand), game.history[-1].drawn) == (["hoard"], 1)


@pytest.mark.parametrize(("purse", "afterwards"), [(5, [2, 3]), (1, [1, 0])])
def test_take_gold_takes_as_much_as_the_target_can_give(purse, afterwards):
    game = position(front=["raider"], others=[player(gold=purse)])
    assert gold_of(after(game, Activate("raider", target=1))) == afterwards


def test_take_gold_needs_a_target_with_gold():
    refusal = refused(position(front=["raider"]), Activate("raider", target=1))
    assert (refusal.reason, refusal.target) == (Reason.TARGET_HAS_NOTHING, 1)


@pytest.mark.parametrize(("crew", "afterwards"), [(5, [7, 3]), (1, [6, 0])])
def test_take_vikings_takes_as_many_as_the_target_can_give(crew, afterwards):
    cards = cards_with("raider", effects=(TakeVikings(2),))
    game = position(front=["raider"], others=[player(gold=1, vikings=crew)], cards=cards)
    game = after(game, Activate("raider", target=1))
    assert [seated.vikings for seated in game.players] == afterwards


def test_a_card_that_takes_gold_and_vikings_needs_a_target_with_either():
    cards = cards_with("raider", effects=(TakeGold(1), TakeVikings(1)))
    others = [player(gold=1, vikings=0), player(vikings=1), player(vikings=0)]
    actions = legal_actions(position(front=["raider"], others=others, cards=cards))
    assert [action.target for action in actions if action.card == "raider"] == [1, 2]


def test_extra_actions_add_up():
    game = after(position(hand=["war_horn"] * 2), Play("war_horn"), Play("war_horn"))
    assert game.turn.actions == 3


def test_extra_discards_allow_that_many_discards_and_nothing_else():
    game = after(position(gold=9, hand=["shield"] * 3, front=["holy_oak"]), Activate("holy_oak"))
    assert legal_actions(game) == [Discard("shield"), Pass()]
    assert refused(game, Buy(0)).reason is Reason.NO_ACTIONS_LEFT
    assert after(game, Discard("shield"), Discard("shield")).to_move == 1


@pytest.mark.parametrize(
    ("when", "gold"), [("buy", [6, 4, 5]), ("play", [4, 6, 5]), ("discard", [4, 4, 7])]
)
def test_gold_when_rewards_only_its_own_deed(when, gold):
    cards = cards_with("merchant", effects=(GoldWhen(2, when),))
    game = position(gold=5, hand=["farm"], front=["merchant"], cards=cards)
    deeds = [Buy(0), Play("farm"), Discard("farm")]
    assert [after(game, deed).players[0].gold for deed in deeds] == gold


def test_gold_when_cannot_pay_for_the_deed_that_earns_it():
    assert refused(position(front=["merchant"]), Buy(0)).reason is Reason.TOO_LITTLE_GOLD


def test_gold_when_works_only_in_front_of_the_one_who_acts():
    game = position(gold=1, hand=["merchant"], others=[player(front=["merchant"])])
    assert gold_of(after(game, Buy(0))) == [0, 0]


def test_gold_when_does_not_reward_the_playing_of_its_own_card():
    cards = cards_with("merchant", effects=(GoldWhen(1, "play"),))
    game = position(gold=1, hand=["merchant"], cards=cards)
    assert gold_of(after(game, Play("merchant"))) == [0, 0]


def test_points_per_scores_for_each_matching_card_in_front_itself_included():
    game = position(front=["village", "farm", "shield"], hand=["farm"])
    assert score(game, 0).front == (2 + 2) + 2 + 2


def test_guard_protects_its_owner_from_every_taking():
    guarded = player(gold=5, front=["palisade"])
    game = position(hand=["attack"], front=["raider"], others=[guarded])
    assert refused(game, Play("attack", target=1)).reason is Reason.TARGET_GUARDED
    assert refused(game, Activate("raider", target=1)).reason is Reason.TARGET_GUARDED


def test_guard_does_nothing_from_the_hand():
    game = position(hand=["attack"], others=[player(hand=["palisade"])])
    assert Play("attack", target=1) in legal_actions(game)
