"""Computer players. They are given a seat's view and nothing else."""

from engine.players.cautious import least_committing
from engine.players.choosing import choose
from engine.players.levels import Level
from engine.players.normal import rank
from engine.players.search import appraise

__all__ = ["Level", "appraise", "choose", "least_committing", "rank"]
