"""Which cards a new table gets, and a server's own set."""

import asyncio
from collections.abc import Sequence
from functools import partial

import discord
from msgspec.structs import replace

from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.interactions.context import Context
from bot.chat.screens.blocks import Document, Row, Screen
from bot.services.card_check import check_and_try_out
from bot.store.preferences import OWN_CARDS
from bot.tables.refused import Refused
from engine.cardfile import MOST_BYTES, Findings, Phrase
from engine.cards import CardSet
from engine.cards.sets import builtin_cards, builtin_names
from render.text.plaintext import shorten
from render.text.words import Words

NAMES = (*builtin_names(), OWN_CARDS)
_PATIENCE_SECONDS = 60
_ROOM = 520  # the characters that a phone shows above a reply's file and controls
_LINE_END = 15  # how many of those a remark's last line leaves empty, on average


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


async def check_upload(context: Context, file: discord.Attachment) -> Findings:
    """Judge the file in a worker process of its own, storing nothing. Raises `Refused`."""
    context.managed_server()
    if file.size > MOST_BYTES:
        raise Refused("file-too-large", limit=MOST_BYTES // 1000)
    try:
        data = await asyncio.wait_for(file.read(), _PATIENCE_SECONDS)
    except DISCORD_TROUBLE as error:
        raise Refused("file-not-fetched") from error
    await context.meanwhile(context.say(context.words("upload-checking")))
    checks, checking = context.app.card_checks, partial(check_and_try_out, data, file.filename)
    if (found := await checks.run_when_free(checking, _PATIENCE_SECONDS)) is None:
        checks.close()  # or that file would keep the worker from the next
        raise Refused("file-not-checked")
    return found


async def upload_report(
    context: Context, found: Findings, *, as_default: bool = False, rows: Sequence[Row] = ()
) -> Screen:
    """The verdict with as many remarks as a phone shows at once. A file has them all."""
    words, remarks = context.words, (*found.problems, *found.notes)
    verdict = [words("upload-refused")]
    if cards := found.cards:
        copies, starter = sum(card.copies for card in cards.cards), words.card(cards[cards.starter])
        kept = words("upload-kept", cards=len(cards.cards), copies=copies, starter=starter)
        verdict = [f"{kept} {words('upload-chosen' if as_default else 'upload-not-chosen')}"]
    lines: list[str] = []
    room, whole = _ROOM - len(verdict[0]), True
    for remark in remarks:
        line = f"- {remark.worded(words, words.foreign)}"
        if len(line) > room:
            lines, whole = lines or [shorten(line, room)], False
            break
        lines.append(line)
        room -= len(line) + _LINE_END
    if whole:
        return context.say(verdict, lines, rows=rows)
    listing = await asyncio.to_thread(_listing, Words(context.language), remarks)
    screen = context.say(verdict, lines, "", words("upload-more", count=len(remarks)), rows=rows)
    return replace(screen, documents=[Document("card-check.txt", listing)])


def _listing(words: Words, remarks: Sequence[Phrase]) -> bytes:
    return "".join(f"{remark.worded(words, words.foreign)}\n" for remark in remarks).encode()
