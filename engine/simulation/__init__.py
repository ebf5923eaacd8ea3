"""Whole games between computer players, and what they show about a card set."""

from engine.simulation.games import Record, play_game
from engine.simulation.summary import Summary, summarise, survey

__all__ = ["Record", "Summary", "play_game", "summarise", "survey"]
