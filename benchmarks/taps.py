"""Taps and messages in whole games, played by the panel alone."""

import asyncio

from harness.panel_games import simulated, start_game, turns

# The people and the computers of each game, and the target.
GAMES = {
    "With people": ([(2, 0), (2, 0), (3, 0), (4, 0)], 2.05),
    "Alone with computers": ([(1, 1), (1, 1), (1, 1), (1, 2), (1, 2), (1, 3)], 1.15),
}


async def measure(title: str, tables: list[tuple[int, int]], target: float) -> None:
    moves = most_messages = 0
    taps: list[str] = []
    for deal, (people, computers) in enumerate(tables):
        async with simulated() as world:
            players = await start_game(world, people, computers, deal=deal)
            async for _ in turns(world):
                moves += 1
                most_messages = max(most_messages, len(world.messages()))
            taps += [label for someone in players for label in someone.pressed]
    targets = sum(label.startswith("Target ") for label in taps)
    print(
        f"{title:<21} {(len(taps) - targets) / moves:.2f} taps a move (target {target}), and "
        f"{targets / moves:.2f} more on targets, over {moves} moves; "
        f"at most {most_messages} messages in the channel",
        flush=True,
    )


def main() -> None:
    for title, (tables, target) in GAMES.items():
        asyncio.run(measure(title, tables, target))


if __name__ == "__main__":
    main()
