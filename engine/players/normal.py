"""`normal`: the best move by the evaluation, with no search."""

from engine.game.views import View
from engine.players.evaluation import judge_of
from engine.players.sampling import known_hands
from engine.rules.actions import Action
from engine.rules.checks import legal_moves
from engine.rules.position import Move, action_of, position_seen


def rank(seen: View) -> list[tuple[Action, float]]:
    """Every legal action with roughly the points that it gains, best first."""
    return [(action_of(move), value) for move, value in ranked_moves(seen)]


def ranked_moves(seen: View) -> list[tuple[Move, float]]:
    if seen.over or seen.seat != seen.to_move:
        return []
    position = position_seen(seen, known_hands(seen))
    moves = legal_moves(position)
    values = judge_of(seen.cards, len(seen.players)).values(position, moves) if moves else []
    return sorted(zip(moves, values, strict=True), key=lambda ranked: -ranked[1])
