"""Effects that take no turn of their own, and the others that came with rules version 2."""

import pytest
from msgspec.structs import replace

from engine import Activate, Buy, Discard, Play, legal_actions, new_game, score, view
from engine.cards.effects import (
    ClearMarket,
    Discount,
    DrawCards,
    GainGold,
    GoldWhen,
    Income,
    Per,
    Plunder,
    PointFor,
    PointsBehind,
    PointsPerRival,
    TakeGoldPer,
    VikingsWhen,
    WhenLaid,
    WhenRobbed,
)
from engine.game.moves import candidates, price
from engine.rules.checks import Reason
from engine.rules.events import Ending, Payout
from tests.support.positions import after, cards_with, ids, player, position, refused


def raider_with(*effects, **changes):
    """The test cards, in which the Raider, a Raiding card that costs 1, has these effects."""
    return cards_with("raider", effects=effects, **changes)


def holdings(game):
    return [(seated.gold, seated.vikings) for seated in game.players]


def test_a_taking_that_depends_on_the_front_needs_a_target_and_takes_that_much():
    cards = raider_with(TakeGoldPer(1, Per.RAIDING))
    game = position(front=["raider"] * 2, others=[player(gold=5)], cards=cards)
    assert cards["raider"].needs_target
    assert refused(game, Activate("raider")).reason is Reason.TARGET_MISSING
    assert Activate("raider") not in legal_actions(game)
    assert holdings(after(game, Activate("raider", 1))) == [(2, 5), (3, 5)]


def test_a_taking_that_comes_to_nothing_is_refused():
    cards = raider_with(TakeGoldPer(1, Per.LORE))
    game = position(front=["raider"], others=[player(gold=5)], cards=cards)
    assert refused(game, Activate("raider", 1)).reason is Reason.TARGET_HAS_NOTHING


@pytest.mark.parametrize(
    ("gain", "gold", "vikings", "hand", "to_move"),
    [
        ("gold", 2, 4, 1, 1),
        ("vikings", 0, 6, 1, 1),
        ("cards", 0, 4, 3, 1),
        ("actions", 0, 4, 1, 0),
    ],
)
def test_rule_28_a_card_gives_its_gain_as_it_is_laid(gain, gold, vikings, hand, to_move):
    cards = raider_with(WhenLaid(2, gain))
    game = after(position(gold=1, hand=["raider", "shield"], cards=cards), Play("raider"))
    own = game.players[0]
    assert (own.gold, own.vikings, len(own.hand), game.to_move) == (gold, vikings, hand, to_move)


def test_rule_28_what_happens_on_laying_is_no_ability_and_does_not_happen_again():
    cards = raider_with(WhenLaid(2, "gold"))
    game = position(gold=1, front=["raider"], hand=["farm"], cards=cards)
    assert refused(game, Activate("raider")).reason is Reason.NO_ABILITY
    assert after(game, Play("farm")).players[0].gold == 0


def test_rule_28_the_eighth_card_ends_the_game_even_if_it_also_empties_the_deck():
    cards = raider_with(WhenLaid(1, "cards"))
    game = position(gold=1, front=["shield"] * 7, hand=["raider"], deck=["farm"], cards=cards)
    assert after(game, Play("raider")).ending is Ending.EIGHT_CARDS


def test_rule_29_a_card_that_plunders_is_laid_against_a_target():
    cards = raider_with(Plunder(3, "gold"))
    game = position(gold=1, hand=["raider"], others=[player(), player(gold=2)], cards=cards)
    assert refused(game, Play("raider")).reason is Reason.TARGET_MISSING
    assert refused(game, Play("raider", 1)).reason is Reason.TARGET_HAS_NOTHING
    assert holdings(after(game, Play("raider", 2))) == [(2, 4), (0, 5), (0, 5)]


@pytest.mark.parametrize("rival", [player(gold=0), player(gold=5, front=["palisade"])])
def test_rule_29_it_is_laid_without_one_if_nobody_can_be_robbed(rival):
    game = position(gold=1, hand=["raider"], others=[rival], cards=raider_with(Plunder(3, "gold")))
    assert [a for a in candidates(view(game, 0)) if isinstance(a, Play)] == [Play("raider")]
    assert ids(after(game, Play("raider")).players[0].front) == ["raider"]


def test_rule_30_income_comes_as_each_later_turn_starts_and_is_on_its_first_event():
    rival = player(hand=["shield"] * 2)
    game = position(gold=1, hand=["raider"], others=[rival], cards=raider_with(Income(2)))
    game = after(game, Play("raider"))
    assert game.players[0].gold == 0
    game = after(game, Discard("shield"))
    assert (game.players[0].gold, game.turn.income) == (2, Payout(gold=2))
    game = after(game, Buy(0))
    assert [event.income for event in game.history] == [None, None, Payout(gold=2)]
    assert game.history[-1].gold == -1


def test_rule_30_income_comes_before_a_rest_is_forced():
    cards = raider_with(Income(1))
    rival = player(vikings=0, front=["raider"], cards=cards)
    game = after(position(hand=["shield"], others=[rival], cards=cards), Discard("shield"))
    assert (game.to_move, holdings(game)[1]) == (1, (1, 0))


def test_rule_30_no_income_comes_after_the_last_turn():
    game = position(
        front=["raider"], others=[player(hand=["shield"])], cards=raider_with(Income(2))
    )
    game = after(replace(game, to_move=1, ending=Ending.DECK), Discard("shield"))
    assert game.over and game.players[0].gold == 0


def test_rule_31_a_discount_lowers_both_prices_of_matching_cards_and_never_below_nothing():
    cards = raider_with(Discount(2, "location"))
    game = position(
        gold=1, front=["raider"], hand=["longhouse"], market=["farm", "hoard"], cards=cards
    )
    prices = [price(view(game, 0), cards[card]) for card in ("farm", "longhouse", "hoard")]
    assert prices == [0, cards["longhouse"].cost - 2, cards["hoard"].cost]
    assert price(view(game, 1), cards["farm"]) == 1
    bought, laid = after(game, Buy(0)), after(game, Play("longhouse"))
    assert (bought.players[0].gold, bought.history[0].discount) == (1, 1)
    assert (laid.players[0].gold, laid.history[0].discount) == (1 - prices[1], 2)


def test_rule_31_a_discount_does_not_apply_to_its_own_card():
    game = position(hand=["raider"], cards=raider_with(Discount(1, "raiding")))
    assert refused(game, Play("raider")).need == 1


def test_rule_32_clearing_replaces_the_first_of_the_dearest_cards():
    market, cards = ["farm", "hoard", "hoard"], raider_with(ClearMarket(), ClearMarket())
    game = after(position(front=["raider"], market=market, cards=cards), Activate("raider"))
    assert (ids(game.market), ids(game.discards)) == (["farm", "raven", "hoard"], ["hoard"])
    assert (game.history[0].cleared, game.history[0].slot) == ("hoard", 1)


def test_rule_32_cards_are_drawn_before_the_slot_is_filled_and_either_may_empty_the_deck():
    cards = raider_with(ClearMarket(), DrawCards(1))
    game = position(front=["raider"], market=["farm"], deck=["shield", "hoard"], cards=cards)
    game = after(game, Activate("raider"))
    assert (ids(game.players[0].hand), ids(game.market)) == (["shield"], ["hoard"])
    assert game.ending is Ending.DECK


def test_rule_32_an_empty_market_has_nothing_to_clear():
    game = position(front=["raider"], market=[None], cards=raider_with(ClearMarket(), GainGold(1)))
    assert after(game, Activate("raider")).deck == game.deck


def test_rule_33_whoever_is_robbed_gains_their_answer_from_the_pool_afterwards():
    cards = raider_with(WhenRobbed(2, "vikings"))
    rival = player(vikings=1, front=["raider"], cards=cards)
    game = after(position(hand=["attack"], others=[rival], cards=cards), Play("attack", 1))
    assert holdings(game) == [(0, 5), (0, 2)]
    assert (game.history[0].taken_vikings, game.history[0].answer) == (1, Payout(vikings=2))


def test_rule_34_any_activation_is_rewarded_the_harbours_too_but_no_one_shot():
    game = position(
        front=["raider", "farm"], hand=["war_horn"], cards=raider_with(GoldWhen(3, "activate"))
    )
    moves = (Activate("farm"), Activate("harbour"), Play("war_horn"))
    assert [after(game, move).players[0].gold for move in moves] == [5, 5, 0]


def test_rule_34_a_reward_of_vikings_comes_on_top_of_a_discards_own():
    game = position(front=["raider"], hand=["farm"], cards=raider_with(VikingsWhen(1, "discard")))
    assert after(game, Discard("farm")).players[0].vikings == 7


@pytest.mark.parametrize(
    ("effect", "points"),
    [
        (PointFor(2, "gold"), 3),
        (PointFor(1, "vikings"), 5),
        (PointFor(1, "cards"), 2),
        (PointsPerRival(2, Per.LOCATION), 4),
        (PointsBehind(2), 6),
    ],
    ids=repr,
)
def test_rule_35_points_that_shift_count_among_those_in_front_for_all_to_see(effect, points):
    cards = raider_with(effect, points=0)
    others = [player(front=["farm"] * 2), player(front=["farm", "shield", "shield", "shield"])]
    game = position(gold=7, front=["raider"], hand=["farm"] * 2, others=others, cards=cards)
    assert score(game, 0).front == view(game).score(0).front == points
    assert view(game, 1).card_points(0, cards["raider"]) == points


def test_rule_35_whoever_is_ahead_loses_nothing_for_it():
    game = position(front=["raider"], cards=raider_with(PointsBehind(2), points=0))
    assert score(game, 0).front == 0


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("change", [{"effects": (Income(1),)}, {"one_per_player": True}], ids=str)
def test_rule_36_such_a_starter_is_dealt_once_to_each_player_and_no_more(players, change):
    cards = cards_with("trade_ship", copies=9, **change)
    ship = cards["trade_ship"]
    game = new_game(cards, players, b"spares")
    assert [seated.hand.count(ship) for seated in game.players] == [1] * players
    assert game.left_out.count(ship) == 9 - players
