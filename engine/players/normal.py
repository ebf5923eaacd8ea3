"""`normal`: the best move by the evaluation, with no search."""

from collections.abc import Iterable
from operator import itemgetter

from engine.game.views import View, position_seen
from engine.players.evaluation import judge_of
from engine.players.sampling import known_hands
from engine.players.vetoes import is_vetoed
from engine.rules.actions import Action
from engine.rules.checks import legal_moves
from engine.rules.position import Move, action_of


def rank(seen: View) -> list[tuple[Action, float]]:
    """Every legal action with roughly the points that it gains, best first."""
    return [(action_of(move), value) for move, value in ranked_moves(seen)]


def ranked_moves(seen: View) -> list[tuple[Move, float]]:
    if seen.over or seen.seat != seen.to_move:
        return []
    known = known_hands(seen)
    position = position_seen(seen, known)
    moves = legal_moves(position)
    judged = judge_of(seen.cards, len(seen.players)).values(position, moves) if moves else []
    ranked = _best_first(zip(moves, judged, strict=True))
    for place, (move, value) in enumerate(ranked):
        if not is_vetoed(seen, position, known, move):
            passed_over = [(vetoed, value - 1) for vetoed, _ in ranked[:place]]
            return _best_first(ranked[place:] + passed_over) if place else ranked
    return ranked


def _best_first(valued: Iterable[tuple[Move, float]]) -> list[tuple[Move, float]]:
    return sorted(valued, key=itemgetter(1), reverse=True)
