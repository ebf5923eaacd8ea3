"""A whole move: store, board, hand and messages.

The real client plays four-player games on simulated Discord, in this process, so the simulation's
own work is counted too.
"""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import mean

import simcord
from msgspec.structs import replace

from benchmarks.pictures import full_tables
from benchmarks.reference import reference_save
from bot.chat.interactions import options
from bot.chat.screens import choices
from bot.chat.screens.table_controls import MakeMove, OpenPanel
from bot.tables.model import Table
from engine import Action, Game, builtin_cards, legal_actions
from engine.game.state import kind_of
from engine.game.views import own_view
from engine.rules.outcomes import outcome
from harness.simulated import Someone, World, make_bot
from render.text.words import languages

POSITIONS = 60

# Gets ready for a move, and returns the part of it that is timed.
Way = Callable[[World, Table, Someone, Action], Callable[[], Awaitable[object]]]


def typed(
    world: World, table: Table, mover: Someone, action: Action
) -> Callable[[], Awaitable[object]]:
    values = {"card": options.value_for(table, choices.key_of(action))}
    if (target := choices.target_of(action)) is not None:
        values["target"] = options.value_for(table, target)
    return lambda: mover.member.slash(world.channel, f"nar {kind_of(action)}", **values)


def tapped(
    world: World, table: Table, mover: Someone, action: Action
) -> Callable[[], Awaitable[object]]:
    board, move = world.board(), MakeMove(table.id, table.log_length, action)

    async def both_taps() -> None:
        opened = await mover.member.click(board, custom_id=OpenPanel(table.id).id)
        await mover.member.click(opened.followups[-1], custom_id=move.id)

    return both_taps


async def move_seconds(world: World, game: Game, way: Way) -> float:
    """CPU seconds from a command or first tap to the last message, at a table in this position."""
    position = replace(game, history=(await world.table()).game.history, round=1)
    await world.change(game=position, undo=None)
    table = await world.table()
    move = way(world, table, await world.mover(), legal_actions(position)[0])

    start = time.process_time()
    await move()
    seconds = time.process_time() - start
    assert (await world.table()).move_number > table.move_number
    return seconds


@asynccontextmanager
async def simulated() -> AsyncIterator[World]:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "nar.db"
        async with simcord.run(make_bot(database, builtin_cards()), settle_timeout=60) as env:
            world = World(env, database)
            await env.settle()
            try:
                yield world
            finally:
                await world.stop()


def _takes_one_tap(game: Game) -> bool:
    """Whether its first move needs no target and no Confirm."""
    if game.ending or not game.deck:
        return False
    event = outcome(own_view(game), legal_actions(game)[0])
    return event.ending is None and event.target is None


async def measure(language: str, way: Way) -> None:
    games = list(filter(_takes_one_tap, full_tables(2 * POSITIONS)))[:POSITIONS]
    async with simulated() as world:
        await world.game(4, language=language, cards="classic")
        for game in games:  # to warm the caches
            await move_seconds(world, game, way)
        before = reference_save()
        seconds = mean([await move_seconds(world, game, way) for game in games])
        reference = mean((before, reference_save()))
    print(
        f"Move, {way.__name__ + ',':7} {language}  {seconds * 1000:5.1f} ms = "
        f"{seconds / reference:.2f} of the {reference * 1000:.0f} ms reference save (target 0.4)"
    )


def main() -> None:
    for way in (typed, tapped):
        for language in languages():
            asyncio.run(measure(language, way))


if __name__ == "__main__":
    main()
