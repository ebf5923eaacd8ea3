"""A whole move: store, board, hand and messages.

The real client plays four-player games on simulated Discord, in this process, so the simulation's
own work is counted too.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import mean

import simcord
from msgspec.structs import replace

from benchmarks.pictures import full_tables
from benchmarks.reference import reference_save
from bot.chat.interactions import options
from bot.chat.screens import choices
from engine import Game, builtin_cards, legal_actions, view
from engine.outcomes import outcome
from engine.state import ActionKind
from render.text.words import languages
from tests.support.simulated import World, make_bot

POSITIONS = 60


async def move_seconds(world: World, game: Game) -> float:
    """CPU seconds from a command to the last of its messages, at a table in this position."""
    table_id = (await world.table()).id
    told = (await world.table()).game.history
    position = replace(game, history=told, ending=None, round=1)
    await world.in_bot(world.app.tables.change(table_id, lambda t: replace(t, game=position)))
    table, action = await world.table(), legal_actions(position)[0]
    deed = outcome(view(position, position.to_move), action).deed
    values = {"card": options.value_for(table, choices.key_of(action))}
    if (target := choices.target_of(action)) is not None:
        values["target"] = options.value_for(table, target)
    mover = world.people[table.seats[position.to_move].user]

    start = time.process_time()
    await mover.member.slash(
        world.channel, f"nar {deed}", **({} if deed is ActionKind.PASS else values)
    )
    seconds = time.process_time() - start
    assert (await world.table()).move_number > table.move_number
    return seconds


async def measure(language: str, folder: Path) -> None:
    database = folder / f"{language}.db"
    games = [game for game in full_tables(2 * POSITIONS) if game.deck and not game.ending]
    async with simcord.run(make_bot(database, builtin_cards()), settle_timeout=60) as env:
        world = World(env, database)
        await env.settle()
        try:
            await world.game(4, language=language)
            for game in games[:POSITIONS]:  # to warm the caches
                await move_seconds(world, game)
            before = reference_save()
            seconds = mean([await move_seconds(world, game) for game in games[:POSITIONS]])
            reference = mean((before, reference_save()))
        finally:
            await world.stop()
    print(
        f"Move, {language}   {seconds * 1000:5.1f} ms = {seconds / reference:.2f} of the "
        f"{reference * 1000:.0f} ms reference save (target under 1)"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for language in languages():
            asyncio.run(measure(language, Path(folder)))


if __name__ == "__main__":
    main()
