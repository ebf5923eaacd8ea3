"""The rules of Nar. The names below are the public API; every submodule is internal."""

from engine.actions import Action, Activate, Buy, Discard, Pass, Play
from engine.cardfile import load_cards
from engine.deal import new_game
from engine.legality import IllegalAction, legal_actions
from engine.moves import apply
from engine.players import Level, choose
from engine.scoring import result, score
from engine.sets import builtin_cards
from engine.state import Game
from engine.views import View, view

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
