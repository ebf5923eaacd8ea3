"""This engine beside another, on `classic`: the same rules, the CPU it takes, and who wins.

python -m benchmarks.release 63ae0f8 [PART ...]
"""

import argparse
from collections.abc import Iterator, Sequence
from typing import Any

from benchmarks.checkout import HERE, Checkout, checkout
from engine.simulation.estimates import share_of

SEED = 1066  # nothing is tuned on it
TIMED_GAMES = 150
SEARCHED_GAMES = 3  # one at each table size
SEARCH_EVERY = 7  # moves


def game(
    engines: Sequence[Checkout], seats: Sequence[tuple[Checkout, str]], number: int
) -> Iterator[Any]:
    """Play a game in both engines, which must agree on every event and every legal move."""
    for engine in engines:
        engine.ask("deal", len(seats), f"{SEED}/{number}")
    to_move = 0
    while to_move is not None:
        mover, level = seats[to_move]
        action, _ = mover.ask("choose", level)
        ours, theirs = (engine.ask("apply", action) for engine in engines)
        if ours != theirs:
            raise SystemExit(f"In game {number}, the engines differ on {action}:\n{ours}\n{theirs}")
        to_move = ours["to_move"]
        yield ours


def rules(ours: Checkout, theirs: Checkout, games: int = 300) -> None:
    tables = ([(theirs, "random")] * (2 + number % 3) for number in range(games))
    moves = sum(1 for n, seats in enumerate(tables) for _ in game((ours, theirs), seats, n))
    print(f"Both engines agree on all {moves:,} moves of {games:,} random games.")


def speed(ours: Checkout, theirs: Checkout, games: int = TIMED_GAMES) -> None:
    engines = (ours, theirs)
    played = [
        [engine.ask("time_game", 2 + number % 3, f"{SEED}/{number}") for engine in engines]
        for number in range(games)
    ]
    searched = [
        [engine.ask("choose", "hard")[1] for engine in engines]
        for number in range(SEARCHED_GAMES)
        for move, state in enumerate(game(engines, [(theirs, "normal")] * (2 + number), number))
        if move % SEARCH_EVERY == 0 and state["to_move"] is not None
    ]
    for what, times in (("`normal` game", played), ("`hard` move", searched)):
        own, other = (1000 * sum(column) / len(times) for column in zip(*times, strict=True))
        print(
            f"A {what}, of {len(times)}: {own:.1f} ms against {other:.1f}; {own / other:.2f} times."
        )


def _duel(ours: Checkout, theirs: Checkout, level: str, games: int) -> None:
    wins = []
    for number in range(games):
        seat, seats = number % 2, [(theirs, level)] * 2
        seats[seat] = (ours, level)
        *_, end = game((ours, theirs), seats, number)
        places = end["result"]["places"]
        wins.append((places[seat] == 1) / places.count(1))
    print(f"This `{level}` wins {share_of(wins).percent()} of {games:,} games against that one.")


def normal(ours: Checkout, theirs: Checkout, games: int = 2000) -> None:
    _duel(ours, theirs, "normal", games)


def hard(ours: Checkout, theirs: Checkout, games: int = 30) -> None:
    _duel(ours, theirs, "hard", games)


PARTS = {part.__name__: part for part in (rules, speed, normal, hard)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", help="a git revision, or the folder of another checkout")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; else all")
    parser.add_argument("--games", type=int, help="in place of each part's own number")
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    with checkout(str(HERE)) as ours, checkout(options.other) as theirs:
        for name in options.parts or PARTS:
            PARTS[name](ours, theirs, *filter(None, [options.games]))


if __name__ == "__main__":
    main()
