"""Which cards a new table gets, and a server's own set."""

import asyncio
from functools import partial

import discord

from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.interactions.context import Context
from bot.services.card_check import check_cards
from bot.store.preferences import OWN_CARDS
from bot.tables.refused import Refused
from engine.cardfile import MOST_BYTES
from engine.cards import CardSet
from engine.cards.sets import builtin_cards, builtin_names
from render.text.plaintext import shorten, tidy
from render.text.words import Words

NAMES = (*builtin_names(), OWN_CARDS)
_PATIENCE_SECONDS = 60
_MOST_REMARKS = 10
_LONGEST_REMARK = 250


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
    """Keep the file's set for the server if it is sound. Returns its summary or its problems."""
    guild, app, words = context.managed_server(), context.app, context.words
    if file.size > MOST_BYTES:
        raise Refused("file-too-large", limit=MOST_BYTES // 1000)
    try:
        data = await asyncio.wait_for(file.read(), _PATIENCE_SECONDS)
    except DISCORD_TROUBLE as error:
        raise Refused("file-not-fetched") from error
    checking = partial(check_cards, data, file.filename)
    if (check := await app.card_checks.run_when_free(checking, _PATIENCE_SECONDS)) is None:
        app.card_checks.close()  # or that file would keep the worker from the next
        raise Refused("file-not-checked")
    remarks = [*check.problems, *check.notes]
    listed = [f"- {words.foreign(shorten(tidy(line), _LONGEST_REMARK))}" for line in remarks]
    if more := len(listed[_MOST_REMARKS:]):
        listed[_MOST_REMARKS:] = [words("upload-more", count=more)]
    if check.cards is None or check.summary is None:
        return [words("upload-refused"), *listed, ""]
    await app.store.preferences.set_own_cards(guild, check.cards)
    summary, starter = check.summary, words.card(check.summary.starter)
    kept = words("upload-kept", cards=summary.cards, copies=summary.copies, starter=starter)
    return [kept, *listed, ""]
