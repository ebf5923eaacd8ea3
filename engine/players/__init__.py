"""Computer players. They are given a seat's view and nothing else."""

from engine.players.choosing import choose
from engine.players.levels import Level
from engine.players.normal import rank
from engine.players.search import appraise
from engine.players.timeout_move import least_committing

__all__ = ["Level", "appraise", "choose", "least_committing", "rank"]
