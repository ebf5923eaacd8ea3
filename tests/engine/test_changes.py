"""A move is an ordered list of changes, each with its cause."""

import pytest
from msgspec.structs import replace

from engine import Activate, Buy, Discard, Play, legal_actions, view
from engine.cards import Kind
from engine.cards.effects import (
    Ability,
    ClearMarket,
    Discount,
    DrawCards,
    Gains,
    GoldWhen,
    WhenRobbed,
)
from engine.game.moves import outcome
from engine.game.snapshot import with_changes
from engine.players.prospects import Appraiser
from engine.players.traits import traits_of
from engine.players.weights import weights_for
from engine.rules.changes import CardMoved, Cause, Gained, Paid, Resource, Rule, Saved, Took, Zone
from engine.rules.pieces import front_of, piece_of
from tests.support.positions import after, cards_with, player, position, random_game

GOLD, VIKINGS = Resource.GOLD, Resource.VIKINGS
ACTION, REFILL = Cause(Rule.ACTION), Cause(Rule.REFILL)


def changes(game, action):
    return list(after(game, action).history[0].changes)


def test_a_buy_pays_moves_the_card_refills_the_slot_and_is_then_rewarded():
    cards = cards_with("merchant", effects=(GoldWhen(2, "buy"), Discount(2, "location")))
    game = position(gold=9, front=["merchant"] * 2, market=[None, "longhouse"], cards=cards)
    discount, reward = Cause(Rule.DISCOUNT, "merchant"), Cause(Rule.REWARD, "merchant")
    assert changes(game, Buy(1)) == [
        Saved(2, discount),
        Saved(1, discount),
        CardMoved("longhouse", Zone.MARKET, Zone.HAND, ACTION, slot=1),
        CardMoved(None, Zone.DECK, Zone.MARKET, REFILL, slot=1),
        Gained(GOLD, 2, reward),
        Gained(GOLD, 2, reward),
    ]


def test_a_discard_moves_the_card_and_gains_a_viking():
    assert changes(position(hand=["farm"]), Discard("farm")) == [
        CardMoved("farm", Zone.HAND, Zone.DISCARDS, ACTION),
        Gained(VIKINGS, 1, ACTION),
    ]


def test_an_attack_that_nets_nothing_still_pays_takes_and_is_answered():
    cards = cards_with("raider", effects=(WhenRobbed(3, "gold"),))
    game = position(hand=["attack"], others=[player(front=["raider"], cards=cards)], cards=cards)
    assert changes(game, Play("attack", 1)) == [
        Paid(VIKINGS, 1, ACTION),
        CardMoved("attack", Zone.HAND, Zone.DISCARDS, ACTION),
        Took(VIKINGS, 1, Cause(Rule.EFFECT, "attack"), rival=1),
        Gained(GOLD, 3, Cause(Rule.ROBBED, "raider"), rival=1),
    ]


def test_no_preview_or_view_names_a_card_from_the_deck():
    cards = cards_with("raven", effects=(DrawCards(1), ClearMarket()))
    game = position(front=["raven"], deck=["hoard", "village", "farm"], cards=cards)
    drawn = after(game, Activate("raven"))
    told = [
        outcome(view(game, 0), Activate("raven")),
        view(drawn).event(0),
        view(drawn, 1).event(0),
    ]
    assert told == [drawn.history[0]] * 3
    assert "hoard" not in repr(told) + repr(view(drawn, 1)) + repr(view(drawn))
    assert view(drawn, 0).event(0).changes[0].card == "hoard"


@pytest.mark.parametrize("field", Gains.__struct_fields__)
def test_whatever_an_effect_can_yield_is_a_change_and_has_a_worth_to_the_computers(field):
    class Yields(Ability, frozen=True, tag="yields"):
        def gains(self, front):
            return Gains(**{field: 1})

    cards = cards_with("raider", effects=(Yields(),), kind=Kind.ONE_SHOT)
    game = position(gold=9, hand=["raider"], others=[player(gold=9)], cards=cards)
    [play, *_] = (action for action in legal_actions(game) if isinstance(action, Play))
    assert Cause(Rule.EFFECT, "raider") in [change.cause for change in changes(game, play)]
    prospects = Appraiser(traits_of(cards), weights_for(cards), 2, memory=1).beside(front_of(()))
    assert prospects.gains_worth(piece_of(cards["raider"]), future=1.0) != 0


def as_a_release_stored_it(game):
    return replace(
        game,
        players=tuple(replace(seated, drawn=()) for seated in game.players),
        turn=replace(game.turn, moves=0),
        history=tuple(replace(event, changes=()) for event in game.history),
    )


def test_a_game_that_a_release_stored_gets_its_changes_and_draws_back():
    (opening, *_, end), _ = random_game(3, 4, cards_with("trade_ship", effects=(DrawCards(1),)))
    assert any(seated.drawn for seated in end.players)
    assert with_changes(as_a_release_stored_it(end), lambda: opening) == end


def test_a_stored_game_that_does_not_follow_from_its_opening_is_kept_as_it_is():
    (opening, *_, end), _ = random_game(2, 4)
    mended = as_a_release_stored_it(end.with_player(0, replace(end.players[0], gold=999)))
    assert with_changes(mended, lambda: opening) is mended
    assert with_changes(mended, lambda: random_game(2, 5)[0][0]) is mended
