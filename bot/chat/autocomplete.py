"""Suggestions for commands' options: for a move, exactly what is legal now."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.chat import choices, typed
from bot.chat.answering import DISCORD_TROUBLE
from bot.chat.app import App
from bot.chat.call import Call
from bot.chat.screens import MOST_OPTIONS, Option
from bot.tables.refused import Refused
from engine.legality import IllegalAction
from engine.spelling import fold
from engine.state import ActionKind
from render.text import cardtext, matching
from render.text.plaintext import shorten

log = logging.getLogger(__name__)

Suggester = Callable[[Call, str], Awaitable[list[Option]]]

_PATIENCE_SECONDS = 2  # autocomplete cannot be deferred, and Discord waits for 3
_LONGEST_LABEL = 100


async def suggest(
    app: App, interaction: discord.Interaction, suggester: Suggester, text: str
) -> list[app_commands.Choice[str]]:
    call, options = Call(app, interaction), []
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await call.load()
            options = await suggester(call, text)
    except (Refused, IllegalAction, TimeoutError):
        pass
    except Exception:
        log.exception("Unexpected error in autocomplete at %r", call.loaded)
    return [
        app_commands.Choice(name=shorten(option.label, _LONGEST_LABEL), value=option.value)
        for option in options[:MOST_OPTIONS]
    ]


def _worth_logging(record: logging.LogRecord) -> bool:
    """Suggestions that do not get through are no error: the next keystroke asks again."""
    return not (record.exc_info and isinstance(record.exc_info[1], DISCORD_TROUBLE))


logging.getLogger("discord.app_commands.tree").addFilter(_worth_logging)


def cards_to(deed: ActionKind) -> Suggester:
    async def suggester(call: Call, text: str) -> list[Option]:
        seen, labels = call.own_turn(), call.labels
        legal = choices.choices(seen, deed)
        wanted = matching.containing(labels, typed.search_term(text), (c.card for c in legal))
        options = [
            choices.option(labels, seen, deed, choice)
            for choice in legal
            if choice.card in wanted
            or (deed is ActionKind.BUY and fold(text) == str(int(choice.key) + 1))
        ]
        return [
            Option(labels.parts(o.label, o.description), typed.value_for(call.table, o.value))
            for o in options
        ]

    return suggester


def targets_to(deed: ActionKind) -> Suggester:
    async def suggester(call: Call, text: str) -> list[Option]:
        seen = call.own_turn()
        legal = choices.choices(seen, deed)
        if card := call.interaction.namespace.card:
            key = typed.read_card(call, seen, deed, card)
            legal = [choice for choice in legal if choice.key == key]
        targets = {choices.target_of(action) for choice in legal for action in choice.actions}
        return [
            Option(
                choices.target_title(call.labels, seen, call.names, seat),
                typed.value_for(call.table, seat),
            )
            for seat, name in enumerate(call.names)
            if seat in targets and fold(text) in fold(f"{seat + 1}{name}")
        ]

    return suggester


async def any_card(call: Call, text: str) -> list[Option]:
    cards = call.loaded.cards if call.loaded else call.app.cards
    return [
        Option(
            call.labels.parts(call.labels.card(card), cardtext.rules_text(call.labels, card)),
            card.id,
        )
        for card in matching.containing(call.labels, text, cards.by_id.values())[:MOST_OPTIONS]
    ]
