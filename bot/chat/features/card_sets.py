"""Which cards a new table gets, and a server's own set."""

import discord

from bot.chat.interactions.context import Context
from bot.store.preferences import OWN_CARDS
from bot.tables.refused import Refused
from engine.cards import CardSet
from engine.sets import builtin_cards, builtin_names
from render.text.words import Words

NAMES = (*builtin_names(), OWN_CARDS)


def choices(words: Words) -> dict[str, str]:
    return {name: words(f"set-{name}") for name in NAMES}


async def chosen(context: Context, name: str | None = None) -> CardSet:
    """The first that is set decides: the name, the server's default, the host's."""
    store = context.app.store
    server = await store.preferences.of_server(context.guild)
    name = name or server.cards
    if name in builtin_names():
        return builtin_cards(name)
    if name is None:
        return context.app.cards
    if server.own_cards is None:
        raise Refused("no-own-cards")
    return await store.card_sets.get(server.own_cards)


async def in_use(context: Context) -> CardSet:
    """The cards of the caller's table, or those that a new one would have."""
    return context.loaded.cards if context.loaded else await chosen(context)


async def upload(context: Context, file: discord.Attachment) -> list[str]:
    raise NotImplementedError
