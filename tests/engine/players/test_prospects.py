"""`normal` prices a card from what its effects do."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import Buy, Play, builtin_cards, score
from engine.cards.effects import (
    Discount,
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
from engine.game.views import own_view
from engine.players import rank
from engine.players.prospects import Appraiser
from engine.players.traits import traits_of
from engine.players.weights import fitted
from engine.rules.limits import MAX_FRONT
from engine.rules.pieces import front_of, piece_of
from tests.support.positions import cards_with, player, position


def test_the_points_expected_of_a_card_are_the_points_that_it_adds():
    cards, chance = builtin_cards(), Random(0)
    appraiser = Appraiser(traits_of(cards), fitted(), players=2, memory=50)
    lasting = [card for card in cards.cards if not card.one_shot]

    def points(front):
        return score(
            position(cards=cards, market=(), deck=(), front=[card.id for card in front]), 0
        ).total

    for _ in range(100):
        favourite = chance.choice(lasting).clan
        bias = [5 if card.clan is favourite else 1 for card in lasting]
        front = []
        for card in chance.choices(lasting, bias, k=MAX_FRONT):
            added = points([*front, card]) - points(front)
            assert appraiser.beside(front_of(front)).of(piece_of(card)).points == added
            front.append(card)


@pytest.mark.parametrize(
    "effect",
    [
        Income(1),
        WhenLaid(2, "gold"),
        WhenLaid(1, "vikings"),
        WhenLaid(1, "cards"),
        WhenLaid(1, "actions"),
        Plunder(1, "vikings"),
        GoldWhen(2, "activate"),
        VikingsWhen(1, "play"),
        WhenRobbed(2, "vikings"),
        Discount(1, "location"),
        TakeGoldPer(4, Per.RAIDING),
        PointFor(1, "vikings"),
        PointFor(2, "gold"),
        PointFor(1, "cards"),
        PointsPerRival(1, Per.LOCATION),
        PointsBehind(2),
    ],
    ids=repr,
)
def test_a_card_is_worth_more_with_an_effect_than_without(effect):
    def worth(*effects):
        cards = cards_with("raider", effects=effects, points=6)
        rival = player(gold=5, front=["farm"] * 2, cards=cards)
        game = position(gold=5, others=[rival], market=["raider"], deck=["farm"] * 20, cards=cards)
        holding = game.with_player(0, replace(game.current, hand=(cards["raider"],)))
        plays = [value for move, value in rank(own_view(holding)) if isinstance(move, Play)]
        return dict(rank(own_view(game)))[Buy(0)], max(plays)

    (buy, play), (plain_buy, plain_play) = worth(effect), worth()
    assert buy > plain_buy and play > plain_play
