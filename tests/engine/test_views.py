import random

from engine import apply, builtin_cards, legal_actions, new_game, view
from engine.game.moves import candidates, outcome, refusal, score_change
from engine.game.state import game_of
from engine.game.views import position_seen


def test_asking_about_moves_leaves_the_position_that_a_view_keeps_as_it_was():
    game, chance = new_game(builtin_cards("saga"), players=3, seed=b"asking"), random.Random(1)
    while not game.over:
        seen = view(game, game.to_move)
        for action in candidates(seen):
            if refusal(seen, action) is None:
                outcome(seen, action)
                score_change(seen, action)
        assert game_of(seen.position, game) == game_of(position_seen(seen), game)
        game = apply(game, chance.choice(legal_actions(seen)))
