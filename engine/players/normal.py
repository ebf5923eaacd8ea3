"""`normal`: the best move by the evaluation, with no search."""

from engine.actions import Action
from engine.legality import legal_actions
from engine.players.evaluation import Judge
from engine.players.sampling import known_hands
from engine.players.sketch import Sketch, as_moves, fronts_of
from engine.views import View


def rank(seen: View) -> list[tuple[Action, float]]:
    """Every legal action with roughly the points that it gains, best first."""
    actions = legal_actions(seen)
    if not actions:
        return []
    game = Sketch(seen, fronts_of(seen), known_hands(seen))
    values = Judge().values(game, as_moves(seen, actions))
    return sorted(zip(actions, values, strict=True), key=lambda ranked: -ranked[1])
