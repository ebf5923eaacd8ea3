"""Answering a request for suggestions, which cannot be deferred."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.chat.app import App
from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.interactions.context import Context
from bot.chat.screens import markup
from bot.chat.screens.blocks import MOST_OPTIONS
from bot.tables.refused import Refused
from engine.game.legality import IllegalAction

log = logging.getLogger(__name__)

Suggester = Callable[[Context, str], Awaitable[dict[str, str]]]  # labels by value

_PATIENCE_SECONDS = 2  # autocomplete cannot be deferred, and Discord waits for 3


async def suggest(
    app: App, interaction: discord.Interaction, suggester: Suggester, text: str
) -> list[app_commands.Choice[str]]:
    context, offered = Context(app, interaction), {}
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await context.load()
            offered = await suggester(context, text)
    except (Refused, IllegalAction, TimeoutError):
        pass
    except Exception:
        log.exception("Unexpected error in autocomplete at %r", context.loaded)
    return [
        app_commands.Choice(name=markup.label(label), value=value)
        for value, label in list(offered.items())[:MOST_OPTIONS]
    ]


def _worth_logging(record: logging.LogRecord) -> bool:
    """Suggestions that do not get through are no error: the next keystroke asks again."""
    return not (record.exc_info and isinstance(record.exc_info[1], DISCORD_TROUBLE))


logging.getLogger("discord.app_commands.tree").addFilter(_worth_logging)
