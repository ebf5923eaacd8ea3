"""Taps and messages in whole games, played by the panel alone on the classic cards."""

import asyncio
from dataclasses import dataclass

from benchmarks.moves import simulated
from harness.simulated import Someone, World, open_moves

GAMES = {"With people": (2, 3, 4), "Alone with computers": (1, 1, 1)}  # people in each


@dataclass
class Count:
    moves: int = 0
    taps: int = 0  # a choice of target aside
    most_messages: int = 0


async def play(world: World, people: int, count: Count) -> None:
    """People use the panel that they have while it offers moves, and My turn when it does not."""
    players = await world.game(people, cards="classic", **({"computers": 2} if people == 1 else {}))
    panels: dict[Someone, object] = {}
    while mover := await world.mover():
        if mover not in panels or not open_moves(panels[mover]):
            panels[mover] = await mover.panel()
        panels[mover] = await world.move_by_tapping(mover, panels[mover])
        count.moves += 1
        count.most_messages = max(count.most_messages, len(world.messages()))
    count.taps += sum(not label.startswith("Target ") for p in players for label in p.pressed)


async def measure(title: str, tables: tuple[int, ...]) -> None:
    count = Count()
    for people in tables:
        async with simulated() as world:
            await play(world, people, count)
    print(
        f"{title:<21} {count.taps / count.moves:.2f} taps a move over {count.moves} moves; "
        f"at most {count.most_messages} messages in the channel after any of them"
    )


def main() -> None:
    for title, tables in GAMES.items():
        asyncio.run(measure(title, tables))


if __name__ == "__main__":
    main()
