"""Computer players. They are given a seat's view and nothing else."""

from engine.players.cautious import least_committing
from engine.players.levels import Level

__all__ = ["Level", "least_committing"]
