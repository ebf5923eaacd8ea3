"""The players think in a sketch of the game, which must never disagree with the engine."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import builtin_cards, legal_actions, result
from engine.players.pieces import Front, pieces_of
from engine.players.prospects import Prospects
from engine.players.sketch import Sketch, as_moves, fronts_of
from engine.state import MAX_FRONT
from engine.views import own_view
from tests.support.positions import CARDS, random_game

CARD_SETS = {
    "built-in": builtin_cards(),
    "test": CARDS,
    "no harbour": replace(CARDS, harbour=None, players={}, round_limit=30),
    "free": replace(CARDS, cards=tuple(replace(card, cost=0) for card in CARDS.cards), players={}),
}


def sketch_of(game):
    seen = own_view(game)
    return Sketch(seen, fronts_of(seen), [player.hand for player in game.players], game.deck)


def described(sketch):
    def ids(pieces):
        return sorted(piece.card.id for piece in pieces)

    seats = [(s.gold, s.vikings, ids(s.hand), ids(s.front.pieces)) for s in sketch.seats]
    return seats, ids(sketch.market), sketch.deck_size, sketch.round, sketch.last_round, sketch.over


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("cards", CARD_SETS.values(), ids=CARD_SETS)
def test_a_sketch_keeps_step_with_the_engine(cards, players):
    for seed in range(5):
        positions, actions = random_game(players, seed, cards)
        sketch = sketch_of(positions[0])
        moves = sketch.moves()
        for before, action, after in zip(positions, actions, positions[1:], strict=False):
            seen = own_view(before)
            assert sketch.to_move == before.to_move
            assert set(moves) == set(as_moves(seen, legal_actions(seen)))
            assert set(sketch_of(before).moves()) == set(sketch.moves())
            moves = sketch.make(*as_moves(seen, [action]))
            assert described(sketch) == described(sketch_of(after))
        assert moves == []
        totals = [score.total for score in result(positions[-1]).scores]
        assert [seat.score() for seat in sketch.seats] == totals


def test_the_points_expected_of_a_card_are_the_points_that_it_adds():
    cards, chance = builtin_cards(), Random(0)
    lasting = [piece for piece in pieces_of(cards).values() if not piece.one_shot]
    for _ in range(200):
        favourite = chance.choice(lasting).card.clan
        bias = [5 if piece.card.clan is favourite else 1 for piece in lasting]
        front = Front(cards, ())
        for piece in chance.choices(lasting, bias, k=MAX_FRONT):
            expected = front.points() + Prospects(front).of(piece).points
            front = front.plus(piece)
            assert front.points() == expected
