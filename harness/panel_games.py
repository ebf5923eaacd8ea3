"""Games on simulated Discord in which people tap the moves that `normal` would make."""

import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import simcord

from bot.chat.screens import choices, controls
from bot.chat.screens.table_controls import ChooseCard, ChooseDiscard, MakeMove, OpenPanel
from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.model import Person
from engine import Buy, Discard, builtin_cards
from engine.cards.sets import DEFAULT_SET
from engine.game.views import own_view
from engine.players import Level, choose
from engine.rules.actions import kind_of
from harness.simulated import World, buttons_of, make_bot, open_moves, plain

NAMES = {
    "en": ("Astrid", "Bjorn", "Freydis", "Leif"),
    "fa": ("کوروش", "آناهیتا", "داریوش", "شیرین"),
}


@asynccontextmanager
async def simulated():
    cards = builtin_cards(DEFAULT_SET)
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "nar.db"
        async with simcord.run(make_bot(database, cards), settle_timeout=60) as env:
            env.backend.bot_user.name = "Nar"
            world = World(env, database, cards)
            await env.settle()
            try:
                yield world
            finally:
                await world.stop()


async def start_game(world, people, computers=0, language="en", deal=0):
    """Start a live game of the default set in the world's channel, and return its people."""
    players = [world.person(name) for name in NAMES[language][:people]]
    options = NewTableOptions(
        cards=builtin_cards(DEFAULT_SET),
        language=language,
        computers=[Level.NORMAL] * computers,
        start=True,
        seed=Random(deal).randbytes(32).hex(),
    )
    seated = [Person(someone.id, someone.name) for someone in players]
    venue = Venue(world.guild.id, world.channel.id)
    await world.in_bot(world.app.tables.open(f"deal/{deal}", seated, venue, options))
    return players


async def turns(world):
    """Play to the end, yielding each mover with their panel just before they tap it.

    People use the panel that they have while it offers moves, and My turn when it does not.
    """
    panels = {}
    while mover := await world.mover():
        if mover not in panels or not open_moves(panels[mover]):
            panels[mover] = await mover.panel()
        yield mover, panels[mover]
        panels[mover] = await tap_best_move(world, mover, panels[mover])


async def tap_best_move(world, mover, panel):
    """Answer any question on the way, and return what the panel became."""
    table = await world.table()
    seen, version = own_view(table.game), table.log_length
    action = choose(seen, Level.NORMAL, version)
    if isinstance(action, Buy):  # equal cards in the market share a button
        action = Buy(seen.market.index(seen.market[action.slot]))
    ways = [
        MakeMove(table.id, version, action, confirmed=True),
        MakeMove(table.id, version, action),
        ChooseCard(table.id, version, kind_of(action), choices.key_of(action)),
        *([ChooseDiscard(table.id, version)] if isinstance(action, Discard) else []),
        OpenPanel(table.id, page=1),
    ]
    while (await world.app.store.tables.get(table.id)).log_length == version:
        labels = {controls.parse(b.custom_id): plain(b.label) for b in buttons_of(panel)}
        panel = await mover.press(panel, next(labels[way] for way in ways if way in labels))
    return panel
