"""`make fit`: improve `normal`'s weights by self-play, and write them in engine/players/fitted.

CMA-ES searches the logarithms of the weights, starting from those in the file. A candidate scores
its mean final margin against the search's own centre, on the card sets and table sizes in
`TABLES`. The same file and options give the same weights, on any number of cores.
"""

import argparse
import json
import multiprocessing
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache, lru_cache, partial
from itertools import cycle
from pathlib import Path
from statistics import fmean

import numpy as np
from cmaes import SepCMA

from engine import Game, builtin_cards, new_game
from engine.game.state import position_of
from engine.players.evaluation import Judge
from engine.players.search import margin
from engine.players.weights import FOLDER, GENERAL, Weights, fitted
from engine.rules.checks import legal_moves
from engine.rules.play import make

TABLES = {  # by the weights that are fitted on them
    GENERAL: [*[("classic", 2), ("saga", 2)] * 2, ("classic", 2), ("saga", 3)],
    "classic": [*[("classic", 2)] * 5, ("classic", 3)],
}
WIDEST_MARGIN = 15.0  # a rout counts for no more, since the aim is to win
AVERAGED = 0.5  # the answer is the mean centre of this last part of the run, which evens out luck


def weights_at(logarithms: np.ndarray) -> Weights:
    return Weights(*(float(f"{weight:.3g}") for weight in np.exp(logarithms)))


@lru_cache(1)
def deals(name: str, series: str, games: int) -> list[Game]:
    return [
        new_game(builtin_cards(cards), players, f"fit/{series}/{number}".encode())
        for number, (cards, players) in zip(range(games), cycle(TABLES[name]))
    ]


def mean_margin(name: str, series: str, games: int, opponent: Weights, candidate: Weights) -> float:
    """The games are played in the core, as `hard` plays its own out: with every hand open."""
    judge = cache(lambda cards, players, own: Judge(cards, players, candidate if own else opponent))
    margins = []
    for number, game in enumerate(deals(name, series, games)):
        players, position = len(game.players), position_of(game)
        seat = number // len(TABLES[name]) % players
        judges = [judge(game.cards, players, each == seat) for each in range(players)]
        moves = legal_moves(position)
        while moves:
            moves = make(position, judges[position.to_move].best(position, moves))
        margins.append(max(-WIDEST_MARGIN, min(WIDEST_MARGIN, margin(position, seat))))
    return fmean(margins)


def fit(options: argparse.Namespace) -> Weights:
    centres = [np.log(list(asdict(fitted(options.name)).values()))]
    optimiser = SepCMA(
        centres[0].copy(), options.step, seed=options.seed, population_size=options.candidates
    )
    with multiprocessing.Pool(options.workers) as pool:
        for generation in range(options.generations):
            points = [optimiser.ask() for _ in range(options.candidates)]
            # All candidates meet the same deals, so luck cancels between them.
            series = f"{options.seed}/{generation}"
            measure = partial(
                mean_margin, options.name, series, options.games, weights_at(centres[-1])
            )
            margins = pool.map(measure, map(weights_at, points))
            optimiser.tell([(point, -won) for point, won in zip(points, margins, strict=True)])
            centres.append(optimiser.mean.copy())
            print(f"Generation {generation + 1}: mean margin {fmean(margins):+.2f}", flush=True)
    return weights_at(np.mean(centres[-max(1, round(AVERAGED * options.generations)) :], axis=0))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=TABLES, help="which weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--candidates", type=int, default=200, help="in each generation")
    parser.add_argument("--games", type=int, default=24, help="for each candidate")
    parser.add_argument("--step", type=float, default=0.25, help="the first, in logarithms")
    parser.add_argument("--workers", type=int, help="processes; one a core by default")
    parser.add_argument("--output", type=Path, help="in place of the file that they came from")
    options = parser.parse_args(arguments)
    output = options.output or Path(str(FOLDER / f"{options.name}.json"))
    output.write_text(json.dumps(asdict(fit(options)), indent=1) + "\n", encoding="utf-8")
    print(f"Wrote {output}")


if __name__ == "__main__":
    main()
