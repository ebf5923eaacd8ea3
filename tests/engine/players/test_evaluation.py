import pytest

from engine import builtin_cards
from engine.cards.sets import builtin_names
from engine.game.state import position_of
from engine.players import evaluation
from engine.rules.checks import legal_moves
from tests.support.positions import random_game


@pytest.mark.parametrize("name", builtin_names())
def test_a_kept_tally_values_a_move_as_a_fresh_one_would(name, monkeypatch):
    cards = builtin_cards(name)
    judge = evaluation.judge_of(cards, 3)
    games = [game for seed in range(2) for game in random_game(3, seed, cards)[0][:-1]]
    positions = list(map(position_of, games))
    kept = [judge.values(position, legal_moves(position)) for position in positions]

    class Forgetful(dict):
        def get(self, key):
            return None

    monkeypatch.setattr(evaluation, "_tallies_beside", lambda *_: Forgetful())
    assert kept == [judge.values(position, legal_moves(position)) for position in positions]
    assert {len(game.deck) for game in games} >= {0, 1, 2}
