"""Suggestions for commands' options: for a move, exactly what is legal now."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.chat.app import App
from bot.chat.interactions import options
from bot.chat.interactions.context import Context
from bot.chat.interactions.dispatch import DISCORD_TROUBLE
from bot.chat.screens import choices
from bot.chat.screens.blocks import MOST_OPTIONS, Option
from bot.tables.refused import Refused
from engine.legality import IllegalAction
from engine.spelling import fold
from engine.state import ActionKind
from render.text import cardtext, matching
from render.text.plaintext import shorten

log = logging.getLogger(__name__)

Suggester = Callable[[Context, str], Awaitable[list[Option]]]

_PATIENCE_SECONDS = 2  # autocomplete cannot be deferred, and Discord waits for 3
_LONGEST_LABEL = 100


async def suggest(
    app: App, interaction: discord.Interaction, suggester: Suggester, text: str
) -> list[app_commands.Choice[str]]:
    context, options = Context(app, interaction), []
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await context.load()
            options = await suggester(context, text)
    except (Refused, IllegalAction, TimeoutError):
        pass
    except Exception:
        log.exception("Unexpected error in autocomplete at %r", context.loaded)
    return [
        app_commands.Choice(name=shorten(option.label, _LONGEST_LABEL), value=option.value)
        for option in options[:MOST_OPTIONS]
    ]


def _worth_logging(record: logging.LogRecord) -> bool:
    """Suggestions that do not get through are no error: the next keystroke asks again."""
    return not (record.exc_info and isinstance(record.exc_info[1], DISCORD_TROUBLE))


logging.getLogger("discord.app_commands.tree").addFilter(_worth_logging)


def cards_to(deed: ActionKind) -> Suggester:
    async def suggester(context: Context, text: str) -> list[Option]:
        seen, labels = context.own_turn(), context.labels
        legal = choices.choices(seen, deed)
        wanted = matching.containing(labels, options.search_term(text), (c.card for c in legal))
        offered = [
            choices.option(labels, seen, deed, choice)
            for choice in legal
            if choice.card in wanted
            or (deed is ActionKind.BUY and fold(text) == str(int(choice.key) + 1))
        ]
        return [
            Option(labels.parts(o.label, o.description), options.value_for(context.table, o.value))
            for o in offered
        ]

    return suggester


def targets_to(deed: ActionKind) -> Suggester:
    async def suggester(context: Context, text: str) -> list[Option]:
        seen = context.own_turn()
        legal = choices.choices(seen, deed)
        if card := context.interaction.namespace.card:
            key = options.read_card(context, seen, deed, card)
            legal = [choice for choice in legal if choice.key == key]
        targets = {choices.target_of(action) for choice in legal for action in choice.actions}
        return [
            Option(
                choices.target_title(context.labels, seen, context.names, seat),
                options.value_for(context.table, seat),
            )
            for seat, name in enumerate(context.names)
            if seat in targets and fold(text) in fold(f"{seat + 1}{name}")
        ]

    return suggester


async def any_card(context: Context, text: str) -> list[Option]:
    cards = context.loaded.cards if context.loaded else context.app.cards
    return [
        Option(
            context.labels.parts(
                context.labels.card(card), cardtext.rules_text(context.labels, card)
            ),
            card.id,
        )
        for card in matching.containing(context.labels, text, cards.by_id.values())[:MOST_OPTIONS]
    ]
