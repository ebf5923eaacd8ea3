"""Advice for people. Like the computer players, it sees a seat's view and nothing else."""

from collections.abc import Iterable

from msgspec import Struct

from engine.game.moves import outcome
from engine.game.views import View
from engine.players.motives import Motive as Motive
from engine.players.motives import Why as Why
from engine.players.motives import why as why
from engine.players.normal import rank
from engine.players.search import appraise
from engine.rules.actions import Action, Buy

CLEAR_GAP = 2.5  # in the search's points; below this its own noise decides
_WORTH_A_SEARCH = 0.1
_MOVES_ADVISED = 3


class Advice(Struct, frozen=True):
    action: Action
    gap: float  # points behind the best move
    why: Why


class Decision(Struct, frozen=True):
    seen: View
    played: Action


class Finding(Struct, frozen=True):
    preferred: Action
    gap: float


def advice(seen: View, search: bool = True) -> list[Advice]:
    """The best few different moves, best first. Without a search it costs no more than `normal`."""
    ranking = appraise(seen) if search else rank(seen)
    different: dict[object, tuple[Action, float]] = {}
    for action, value in ranking:
        event = outcome(seen, action)
        different.setdefault((event.card if isinstance(action, Buy) else action), (action, value))
    best = list(different.values())[:_MOVES_ADVISED]
    return [Advice(action, best[0][1] - value, why(seen, action)) for action, value in best]


def suspects(decisions: Iterable[Decision], count: int) -> list[Decision]:
    """The decisions that a quick look doubts most, which are the ones worth a search."""
    doubts = [(_gap(rank(d.seen), d.played).gap, d) for d in decisions]
    doubts.sort(key=lambda doubt: -doubt[0])
    return [decision for doubt, decision in doubts[:count] if doubt > _WORTH_A_SEARCH]


def second_opinion(decision: Decision) -> Finding:
    """The very search that gives hints, so that a review never faults a hinted move."""
    return _gap(appraise(decision.seen), decision.played)


def _gap(ranking: list[tuple[Action, float]], played: Action) -> Finding:
    preferred, best = ranking[0]
    return Finding(preferred, best - dict(ranking)[played])
