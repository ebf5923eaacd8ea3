"""The rules of Nar. The names below are the public API; every submodule is internal."""

from engine.cardfile import load_cards
from engine.cards.sets import builtin_cards
from engine.game.deal import new_game
from engine.game.moves import IllegalAction, apply, legal_actions
from engine.game.state import Game, result, score
from engine.game.views import View, view
from engine.players import Level, choose
from engine.rules.actions import Action, Activate, Buy, Choose, Discard, Pass, Play

__all__ = [
    "Action",
    "Activate",
    "Buy",
    "Choose",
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
