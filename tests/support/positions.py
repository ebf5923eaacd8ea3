"""Moments at the table, for tests.

They use a small card set of their own, so that tuning the built-in cards breaks no rule test.
"""

import random
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from engine import IllegalAction, apply, builtin_cards, legal_actions, new_game
from engine.cards import CardSet
from engine.game.state import Game, Player

CARDS_FILE = Path(__file__).with_name("cards.toml")
CARDS = msgspec.toml.decode(CARDS_FILE.read_bytes(), type=CardSet)


def cards_with(card_id, **changes):
    """The test cards, with one of them changed."""
    changed = (replace(c, **changes) if c.id == card_id else c for c in CARDS.cards)
    return replace(CARDS, cards=tuple(changed))


def ids(cards):
    return [card.id if card else None for card in cards]


def player(gold=0, vikings=5, hand=(), front=(), cards=CARDS):
    return Player(gold, vikings, tuple(cards[c] for c in hand), tuple(cards[c] for c in front))


def position(*, others=None, market=("farm",) * 6, deck=("raven",) * 9, cards=CARDS, **own):
    """A game in which seat 0, described by the other keywords, is about to move."""
    return Game(
        cards,
        (player(cards=cards, **own), *(others or [player()])),
        tuple(cards[c] if c else None for c in market),
        tuple(cards[c] for c in deck),
    )


def after(game, *actions):
    for action in actions:
        game = apply(game, action)
    return game


def refused(game, action):
    """The refusal that this action meets. Fails the test if it is accepted."""
    with pytest.raises(IllegalAction) as raised:
        apply(game, action)
    return raised.value.refusal


def random_game(players, seed, cards=None):
    """Every position of a game of random moves, and the moves between them."""
    chance = random.Random(seed)
    positions, actions = [new_game(cards or builtin_cards(), players, seed.to_bytes(8))], []
    while not positions[-1].over:
        actions.append(chance.choice(legal_actions(positions[-1])))
        positions.append(apply(positions[-1], actions[-1]))
    return positions, actions
