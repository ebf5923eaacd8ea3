"""How long pictures take, how large they are, and whether drawing them leaks.

python -m benchmarks.pictures [--boards 10000]
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import mean

import psutil
from msgspec.structs import replace

from benchmarks.reference import reference_save
from engine import Game, Level, apply, builtin_cards, choose, legal_actions, new_game, view
from engine.rules.limits import MAX_FRONT
from render.pictures import Picture, draw_board, draw_hand, draw_panel
from render.text.words import Words, languages

NAMES = ("Astrid", "Bahram", "کوروش", "Sigrid")
POSITIONS = 100
COLD_GAMES = 2
TYPICAL_HAND = (3, 8)
MEMORY_READINGS = 5


def full_tables(count: int) -> list[Game]:
    """Positions of random four-player games, each player's front filled up to eight cards."""
    chance, cards = random.Random(1), builtin_cards()
    lasting = [card for card in cards.cards if not card.one_shot]
    positions: list[Game] = []
    while len(positions) < count:
        game = new_game(cards, len(NAMES), chance.randbytes(8))
        while not game.over and len(positions) < count:
            game = full = apply(game, chance.choice(legal_actions(game)))
            for seat, player in enumerate(game.players):
                added = chance.sample(lasting, MAX_FRONT - len(player.front))
                hand = chance.choices(cards.cards, k=chance.randint(*TYPICAL_HAND))
                filled = replace(player, front=(*player.front, *added), hand=tuple(hand))
                full = full.with_player(seat, filled)
            positions.append(full)
    return positions


def timed(draw: Callable[[], Picture]) -> tuple[float, int]:
    """CPU seconds and bytes."""
    start = time.process_time()
    picture = draw()
    return time.process_time() - start, len(picture.data)


def report(
    label: str,
    draws: Sequence[Callable[[], Picture]],
    target: float | None = None,
    warm_up: Sequence[Callable[[], Picture]] = (),
) -> None:
    for draw in warm_up or draws:
        draw()
    before = reference_save()
    seconds, sizes = zip(*map(timed, draws), strict=True)
    reference = mean((before, reference_save()))  # a busy machine's speed drifts
    print(
        f"{label:<21} {mean(seconds) * 1000:5.1f} ms = {mean(seconds) / reference:.2f} of the "
        f"{reference * 1000:.0f} ms reference save (target {target or 'none'}); "
        f"largest file {max(sizes) / 1000:.0f} KB"
    )


def report_cold_moves() -> None:
    """What the moves of a process's first games draw: two panels, a board and any changed hand."""
    words, seconds, moves = Words("en"), 0.0, 0
    for seed in range(COLD_GAMES):
        game = new_game(builtin_cards("saga"), 2, bytes([seed]))
        while not game.over:
            seat, before = game.to_move, game
            game = apply(game, choose(view(game, seat), Level.NORMAL))
            draws = [partial(draw_panel, view(g, seat), NAMES[:2], words) for g in (before, game)]
            draws.append(partial(draw_board, view(game), NAMES[:2], words))
            if game.players[seat].hand != before.players[seat].hand:
                draws.append(partial(draw_hand, view(game, seat), NAMES[0], words, cards_only=True))
            seconds += sum(timed(draw)[0] for draw in draws)
            moves += 1
    print(
        f"A move's pictures, from a cold start: {seconds / moves * 1000:.1f} ms = "
        f"{seconds / moves / reference_save():.2f} of the reference save, over {moves} moves"
    )


def memory_readings(games: Sequence[Game], boards: int) -> Iterator[tuple[int, float]]:
    """Resident megabytes at intervals, while drawing boards on which no name is ever repeated."""
    every_language = [Words(language) for language in languages()]
    for number in range(1, boards + 1):
        names = [f"{name} {number}" for name in NAMES]
        words = every_language[number // len(games) % len(every_language)]
        draw_board(view(games[number % len(games)]), names, words)
        if number % max(1, boards // MEMORY_READINGS) == 0:
            yield number, psutil.Process().memory_info().rss / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=10_000, help="for the memory run; 0 skips it")
    boards = parser.parse_args().boards
    games = full_tables(POSITIONS)

    report_cold_moves()
    for language in languages():
        words = Words(language)
        tables = [partial(draw_board, view(game), NAMES, words) for game in games]
        report(f"Board, {language}", tables, target=0.12)
        strangers = [
            partial(draw_board, view(game), [f"{name} {number}" for name in NAMES], words)
            for number, game in enumerate(games)
        ]
        report(f"Board, {language}, new names", strangers, target=0.12, warm_up=tables)
        hands = [partial(draw_hand, view(game, 0), NAMES[0], words) for game in games]
        report(f"Hand, {language}", hands)
        panels = [partial(draw_panel, view(game, game.to_move), NAMES, words) for game in games]
        report(f"Panel, {language}", panels)
    for number, megabytes in memory_readings(games, boards):
        print(f"After {number:>6} boards with new names: {megabytes:.0f} MB resident")


if __name__ == "__main__":
    main()
