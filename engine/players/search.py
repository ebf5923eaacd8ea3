"""`hard`: Monte Carlo search over deals that agree with what the seat has seen.

Each move is played on with `normal` in every seat: for a few rounds, after which the scores are
forecast, or to the end if that is near. All moves meet the same deals, so luck cancels between
them, and after each stage the worse half is dropped (sequential halving).
"""

from math import ceil, log2, tanh
from random import Random

from engine.actions import Action
from engine.players.deals import Dealer
from engine.players.evaluation import Judge
from engine.players.forecast import forecast
from engine.players.normal import rank
from engine.players.outlook import turns_left
from engine.players.sketch import Move, Sketch, as_moves, fronts_of
from engine.views import View

# Work is counted in moves judged, not in seconds, so that results repeat on any machine.
WORK = 90_000
WORK_TO_DEAL = 20
MOST_DEALS = 120  # in one stage; near the end of a game, more would say nothing new
LONGEST_PLAYOUT = 4_000  # in work; only an odd card set gets there
MOST_CANDIDATES = 24
PRIOR_DEALS = 10  # `normal`'s opinion weighs as much as this many deals
WIN_POINTS = 3.0
ROUNDS_AHEAD = 2
ENDGAME_TURNS = 2.0  # with no more than this left, a forecast is too rough
DOUBT_A_TURN = 0.7  # in points of margin


def appraise(seen: View, seed: int = 0, effort: float = 1.0) -> list[tuple[Action, float]]:
    """Every legal action with the result that the search expects of it, best first.

    The unit is points of final margin over the best opponent, to which a sure win adds `WIN_POINTS`
    and from which a sure loss takes as many. Moves that were dropped early have the roughest
    estimates. The cost is proportional to `effort`; `hard` uses 1.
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
        for move in moves:
            game = Sketch(self._seen, self._fronts, hands, deck)
            self._play_on(game, move)
            self._results[move].append(self._outcome(game))

    def _play_on(self, game: Sketch, first: Move) -> None:
        horizon = (game.round + ROUNDS_AHEAD, game.to_move)
        work = WORK_TO_DEAL
        moves = game.make(first)
        while moves and work < LONGEST_PLAYOUT:
            if (game.round, game.to_move) >= horizon and turns_left(game) > ENDGAME_TURNS:
                break
            work += len(moves) + len(game.seats[game.to_move].hand)
            moves = game.make(self._judge.best(game, moves))
        self._work += work

    def _outcome(self, game: Sketch) -> float:
        if game.over:
            standings = [(seat.score(), seat.front.size) for seat in game.seats]
            own = standings.pop(self._seen.to_move)
            rival = max(standings)
            return own[0] - rival[0] + WIN_POINTS * ((own > rival) - (own < rival))
        forecasts = [
            forecast(self._judge.outlook(game, seat), still_to_move=index >= game.to_move)
            for index, seat in enumerate(game.seats)
        ]
        margin = forecasts.pop(self._seen.to_move) - max(forecasts)
        return margin + WIN_POINTS * tanh(margin / (1 + DOUBT_A_TURN * turns_left(game)))
