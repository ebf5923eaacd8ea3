"""`hard`: Monte Carlo search over deals that agree with what the seat has seen.

Each move is played out to the end, with `normal` in every seat. All moves meet the same deals, so
luck cancels between them, and after each stage the worse half is dropped (sequential halving).
"""

from math import ceil, log2
from random import Random

from engine.game.views import View
from engine.players.evaluation import Judge
from engine.players.normal import ranked_moves
from engine.players.sampling import Dealer
from engine.players.weights import weights_for
from engine.rules.actions import Action
from engine.rules.play import make
from engine.rules.position import BUY, Move, Position, action_of

# Work is counted in moves judged, not in seconds, so that results repeat on any machine.
WORK = 64_000
WORK_TO_DEAL = 20
WORK_TO_ASK = 2  # an ability that asks a question is judged by each of its answers
MOST_DEALS = 120  # in one stage; near the end of a game, more would say nothing new
LONGEST_PLAYOUT = 3_000  # in work; only an odd card set gets there
MOST_CANDIDATES = 8  # the best by `normal`; work on the rest would be wasted
PRIOR_DEALS = 10  # `normal`'s opinion weighs as much as this many deals
WIN_POINTS = 3.0


def appraise(seen: View, seed: int = 0) -> list[tuple[Action, float]]:
    """Every legal action with the result that the search expects of it, best first.

    The unit is points of final margin over the best opponent, to which a sure win adds `WIN_POINTS`
    and from which a sure loss takes as many. Moves that were dropped early have the roughest
    estimates.
    """
    priors = dict(ranked_moves(seen))
    if not priors:
        return []
    # Two slots that hold the same card are two actions, but one move to search.
    first_slots = {move[1]: move for move in reversed(priors) if move[0] is BUY}
    searched = {move: first_slots[move[1]] if move[0] is BUY else move for move in priors}
    search = _Search(seen, Random(seed), {move: priors[move] for move in searched.values()})
    estimates = search.run(WORK)
    appraised = [(action_of(move), estimates[searched[move]]) for move in priors]
    return sorted(appraised, key=lambda pair: -pair[1])


class _Search:
    def __init__(self, seen: View, chance: Random, priors: dict[Move, float]) -> None:
        self._seen = seen
        self._dealer = Dealer(seen, chance)
        self._judge = Judge(seen.cards, len(seen.players), weights_for(seen.cards))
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
            position = Position(self._seen, hands, deck)
            self._play_out(position, move)
            self._results[move].append(margin(position, self._seen.to_move))

    def _play_out(self, position: Position, first: Move) -> None:
        work = WORK_TO_DEAL
        moves = make(position, first)
        while moves and work < LONGEST_PLAYOUT:
            work += len(moves) + len(position.me.hand) + WORK_TO_ASK * position.me.front.questions
            moves = make(position, self._judge.best(position, moves))
        self._work += work


def margin(position: Position, seat: int) -> float:
    standings = position.standings()
    own = standings.pop(seat)
    rival = max(standings)
    return own[0] - rival[0] + WIN_POINTS * ((own > rival) - (own < rival))
