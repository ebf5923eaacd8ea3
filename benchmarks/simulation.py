"""How fast computers play, in CPU time on one core.

python -m benchmarks.simulation
"""

import time
from statistics import mean

from engine import apply, builtin_cards, new_game
from engine.cards import CardSet
from engine.cards.sets import builtin_names
from engine.game.views import View, own_view
from engine.players import Level, choose
from engine.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from engine.simulation import survey

GAMES = 100
TUNING_RUN = 3000  # two-player games, which should take about a minute


def positions(cards: CardSet, players: int) -> list[View]:
    """Every decision of one `normal` game."""
    game, met = new_game(cards, players, b"benchmark"), []
    while not game.over:
        met.append(own_view(game))
        game = apply(game, choose(met[-1], Level.NORMAL))
    return met


def seconds_to_choose(seen: View, level: Level) -> float:
    start = time.process_time()
    choose(seen, level)
    return time.process_time() - start


def measure(cards: CardSet) -> None:
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        start = time.process_time()
        survey(cards, players, GAMES)
        rate = GAMES / (time.process_time() - start)
        print(
            f"{players} normal players: {rate:.0f} games a second; "
            f"{TUNING_RUN:,} games in {TUNING_RUN / rate:.0f} s"
        )
    decisions = positions(cards, MIN_PLAYERS)[::4] + positions(cards, MAX_PLAYERS)[::12]
    for level in (Level.EASY, Level.NORMAL, Level.HARD):
        seconds = [seconds_to_choose(seen, level) for seen in decisions]
        print(f"One {level} move: {mean(seconds) * 1000:.1f} ms, at most {max(seconds) * 1000:.1f}")


def main() -> None:
    for name in builtin_names():
        print(f"On {name}:")
        measure(builtin_cards(name))


if __name__ == "__main__":
    main()
