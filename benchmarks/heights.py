"""How tall the turn panel and the tutorial are, in Chromium at a phone's width."""

import asyncio
from statistics import median, quantiles

from harness.panel_games import NAMES, simulated, start_game, turns
from harness.phone import phone
from harness.simulated import labels_of

DEALS = 3
TARGETS = {2: (620, 740), 4: (660, 780)}  # by players: the median, and nine turns in ten
TUTORIAL_TARGET = 740
TUTORIAL_STEPS = 7


async def panel_heights(people: int, computers: int, language: str, deal: int) -> list[float]:
    """Of each panel on which the first person makes a move, through one game."""
    async with simulated() as world:
        viewer, *_ = await start_game(world, people, computers, language, deal)
        async with phone(world, viewer) as screen:
            return [
                await screen.height(panel) async for mover, panel in turns(world) if mover is viewer
            ]


async def tutorial_heights(language: str) -> list[float]:
    async with simulated() as world:
        learner, heights = world.person(NAMES[language][0]), []
        await learner.command("settings", language=language)
        async with phone(world, learner) as screen:
            lesson = await learner.command("tutorial")
            for _ in range(TUTORIAL_STEPS):
                heights.append(await screen.height(lesson))
                lesson = await learner.press(lesson, labels_of(lesson)[0])
    return heights


async def measure(language: str) -> None:
    for players, targets in TARGETS.items():
        # The last game is alone with computers, whose panel also tells one's own move.
        tables = [(players, 0)] * (DEALS - 1) + [(1, players - 1)]
        heights = []
        for deal, (people, computers) in enumerate(tables):
            heights += await panel_heights(people, computers, language, deal)
        print(
            f"Panel, {language}, {players} players, {len(heights)} turns: median "
            f"{median(heights):.0f} px, nine in ten {quantiles(heights, n=10)[-1]:.0f} px, tallest "
            f"{max(heights):.0f} px (targets {targets[0]} and {targets[1]})",
            flush=True,
        )
    steps = await tutorial_heights(language)
    print(
        f"Tutorial, {language}: {min(steps):.0f} to {max(steps):.0f} px (target {TUTORIAL_TARGET})",
        flush=True,
    )


def main() -> None:
    for language in NAMES:
        asyncio.run(measure(language))


if __name__ == "__main__":
    main()
