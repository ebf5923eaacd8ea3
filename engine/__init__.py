"""The rules of Nar. The names below are the public API; every submodule is internal."""

from engine.cardfile import load_cards
from engine.cards.sets import builtin_cards
from engine.game.deal import new_game
from engine.game.legality import IllegalAction, legal_actions
from engine.game.moves import apply
from engine.game.state import Game
from engine.game.views import View, view
from engine.players import Level, choose
from engine.rules.actions import Action, Activate, Buy, Discard, Pass, Play
from engine.rules.scoring import result, score

__all__ = [
    "Action",
    "Activate",
    "Buy",
    "Discard",
    "Game",
    "IllegalAction",
    "Level",
    "Pass",
    "Play",
    "View",
    "apply",
    "builtin_cards",
    "choose",
    "legal_actions",
    "load_cards",
    "new_game",
    "result",
    "score",
    "view",
]
