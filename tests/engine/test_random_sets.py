"""What holds for any legal card set, checked on sets that are made at random."""

import random
from collections import Counter
from typing import get_args

import pytest

from engine import Level, Pass, apply, choose, legal_actions, new_game, view
from engine.cards.effects import AnyEffect, RecoverCard
from engine.rules.limits import MAX_FRONT, MOST_MOVES
from tests.support.card_sets import random_set

SEEDS = [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 150))]


def recovers(card):
    return RecoverCard() in card.effects


def moves_left(game):
    """No turn has more moves than this, even with no limit: each move has to use some of it up."""
    on_the_way = 8 * len(game.deck) + 7 * sum(map(bool, game.market))
    held = sum(6 if recovers(card) else 3 for card in game.current.hand)
    activations = 5 * (MAX_FRONT + 1 - len(game.turn.used))
    asking = game.cards.by_id.get(game.turn.asking)
    return on_the_way + held + activations + (0 if not asking else 4 if recovers(asking) else 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_rule_21_every_turn_and_every_game_ends_however_long_the_players_draw_it_out(seed):
    cards, chance = random_set(seed), random.Random(seed)
    game = new_game(cards, 2 + seed % 3, b"random set")
    while not game.over:
        options = [action for action in legal_actions(game) if action != Pass()]
        before, game = game, apply(game, chance.choice(options))
        if game.turn.begun:
            assert moves_left(game) < moves_left(before)
        assert min(min(seated.gold, seated.vikings) for seated in game.players) >= 0
    turns = Counter((event.round, event.seat) for event in game.history if event.deed != "choose")
    assert max(turns.values()) <= MOST_MOVES
    assert game.round <= cards.round_limit


def test_the_quick_sets_have_every_effect_and_negative_points():
    cards = [card for seed in SEEDS[:12] for card in random_set(seed).cards]
    assert {type(effect) for card in cards for effect in card.effects} == set(get_args(AnyEffect))
    assert min(card.points for card in cards) < 0 > min(card.hand_points for card in cards)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_computers_play_any_set_to_its_end(seed):
    game = new_game(random_set(seed), 2, b"random set")
    while not game.over:
        level = (Level.NORMAL, Level.EASY)[game.to_move]
        game = apply(game, choose(view(game, game.to_move), level, seed))
    assert game.players[0].turns == game.players[1].turns == game.round
