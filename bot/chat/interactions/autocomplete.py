"""Answering a request for suggestions, which cannot be deferred."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.chat.app import App
from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import quick_language
from bot.chat.screens import markup
from bot.chat.screens.blocks import MOST_OPTIONS
from bot.tables.refused import Refused
from engine.game.moves import IllegalAction

log = logging.getLogger(__name__)

Suggester = Callable[[Context, str], Awaitable[dict[str, str]]]  # labels by value

_PATIENCE_SECONDS = 2  # autocomplete cannot be deferred, and Discord waits for 3


async def suggest(
    app: App, interaction: discord.Interaction, suggester: Suggester, text: str
) -> list[app_commands.Choice[str]]:
    try:
        with app.admission.admit(interaction.user.id, interaction.guild_id, keystroke=True):
            offered = await _suggestions(Context(app, interaction), suggester, text)
    except Refused as refusal:
        # The sentence is its own value, so that choosing it can name no card.
        labels = markup.for_labels(await quick_language(app, interaction))
        sentence = labels(f"refused-{refusal.key}")
        offered = {markup.label(sentence): sentence}
    return [
        app_commands.Choice(name=markup.label(label), value=value)
        for value, label in list(offered.items())[:MOST_OPTIONS]
    ]


async def _suggestions(context: Context, suggester: Suggester, text: str) -> dict[str, str]:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await context.load()
            return await suggester(context, text)
    except (Refused, IllegalAction, TimeoutError):
        pass
    except Exception:
        log.exception("%s: unexpected error in autocomplete", context.log_subject)
    return {}


def _worth_logging(record: logging.LogRecord) -> bool:
    """Suggestions that do not get through are no error: the next keystroke asks again."""
    return not (record.exc_info and isinstance(record.exc_info[1], DISCORD_TROUBLE))


logging.getLogger("discord.app_commands.tree").addFilter(_worth_logging)
