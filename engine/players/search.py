"""`hard`: Monte Carlo search over deals that agree with what the seat has seen.

Each move is played out to the end, with `normal` in every seat. All moves meet the same deals, so
luck cancels between them, and after each stage the worse half is dropped (sequential halving).
"""

from math import ceil, log2
from random import Random

from engine.actions import Action
from engine.players.evaluation import Judge
from engine.players.normal import rank
from engine.players.sampling import Dealer
from engine.players.sketch import Move, Sketch, as_moves, fronts_of
from engine.views import View

# Work is counted in moves judged, not in seconds, so that results repeat on any machine.
WORK = 100_000
WORK_TO_DEAL = 20
MOST_DEALS = 120  # in one stage; near the end of a game, more would say nothing new
LONGEST_PLAYOUT = 3_000  # in work; only an odd card set gets there
MOST_CANDIDATES = 24
PRIOR_DEALS = 10  # `normal`'s opinion weighs as much as this many deals
WIN_POINTS = 3.0


def appraise(seen: View, seed: int = 0, effort: float = 1.0) -> list[tuple[Action, float]]:
    """Every legal action with the result that the search expects of it, best first.

    The unit is points of final margin over the best opponent, to which a sure win adds `WIN_POINTS`
    and from which a sure loss takes as many. Moves that were dropped early have the roughest
    estimates. The cost follows `effort`, down to one deal for each stage; `hard` uses 1.
    """
    ranked = dict(rank(seen))
    if not ranked:
        return []
    # Two slots that hold the same card are two actions, but one move.
    moves = dict(zip(ranked, as_moves(seen, list(ranked)), strict=True))
    search = _Search(seen, Random(seed), {moves[action]: ranked[action] for action in ranked})
    estimates = search.run(WORK * effort)
    return sorted(((a, estimates[move]) for a, move in moves.items()), key=lambda pair: -pair[1])


class _Search:
    def __init__(self, seen: View, chance: Random, priors: dict[Move, float]) -> None:
        self._seen = seen
        self._dealer = Dealer(seen, chance)
        self._fronts = fronts_of(seen)
        self._judge = Judge()
        self._priors = priors
        self._results: dict[Move, list[float]] = {move: [] for move in priors}  # deal by deal
        self._work = 0

    def run(self, work: float) -> dict[Move, float]:
        running = list(self._priors)[:MOST_CANDIDATES]
        stages = max(1, ceil(log2(len(running))))
        for stage in range(1, stages + 1):
            for _ in range(MOST_DEALS):
                self._try_on_a_new_deal(running)
                if self._work >= work * stage / stages:
                    break
            first = running[0]
            running.sort(key=lambda move: -self._advantage(move, first))
            running = running[: ceil(len(running) / 2)]

        best = running[0]
        expected = sum(self._results[best]) / len(self._results[best])
        # A dropped move may look better on its few deals, but the search has decided against it.
        return {
            move: expected - (0.0 if move == best else abs(self._advantage(move, best)))
            for move in self._priors
        }

    def _advantage(self, move: Move, over: Move) -> float:
        """How much better one move did than another, on the deals that both have met."""
        shared = list(zip(self._results[move], self._results[over], strict=False))
        prior = PRIOR_DEALS * (self._priors[move] - self._priors[over])
        return (prior + sum(own - other for own, other in shared)) / (PRIOR_DEALS + len(shared))

    def _try_on_a_new_deal(self, moves: list[Move]) -> None:
        hands, deck = self._dealer.deal()
        self._work += self._seen.deck_size
        for move in moves:
            game = Sketch(self._seen, self._fronts, hands, deck)
            self._play_out(game, move)
            self._results[move].append(_margin(game, self._seen.to_move))

    def _play_out(self, game: Sketch, first: Move) -> None:
        work = WORK_TO_DEAL
        moves = game.make(first)
        while moves and work < LONGEST_PLAYOUT:
            work += len(moves) + len(game.seats[game.to_move].hand)
            moves = game.make(self._judge.best(game, moves))
        self._work += work


def _margin(game: Sketch, seat: int) -> float:
    standings = [(player.score(), player.front.size) for player in game.seats]
    own = standings.pop(seat)
    rival = max(standings)
    return own[0] - rival[0] + WIN_POINTS * ((own > rival) - (own < rival))
