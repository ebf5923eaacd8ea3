"""A refusal as a private reply: the reason, then what the person can do."""

import asyncio
from contextlib import suppress

import discord

from bot.chat import permissions
from bot.chat.app import App
from bot.chat.interactions.context import Context
from bot.chat.screens.blocks import Reply, Style
from bot.chat.screens.table_controls import Join, OpenPanel
from bot.store.database import Unavailable
from bot.tables.model import Status, Table
from bot.tables.refused import Refused
from engine.cards import Card
from engine.game.moves import IllegalAction
from engine.game.views import view
from render.text import refusals

_LANGUAGE_PATIENCE_SECONDS = 1
_CURED_BY_A_THREAD = ("channel-taken", "only-watching", "table-full", "no-vacant-seat")


class RefusedInWords(Refused):
    """A refusal whose lines are already written, because they list cards or players."""

    def __init__(self, *lines: str) -> None:
        super().__init__("in-words")
        self.lines = lines


async def explain(context: Context, refusal: Refused | IllegalAction) -> Reply:
    if context.loaded:
        with suppress(Refused):  # what was refused may be newer than what was loaded
            context.loaded = await context.app.store.tables.get(context.loaded.id)
    lines, table = _reason(context, refusal), context.loaded
    seat = table.seat_of(context.person.id) if table else None
    if table is None or table.status is not Status.PLAYING or seat is None:
        return context.say(lines)
    if not table.seats[seat].present:
        return context.say(lines, rows=[[context.button("take-seat", Join(table.id))]])
    if context.from_panel:
        return context.panel(f"⚠️ {line}" for line in lines)
    alternatives = refusals.alternatives(context.words, view(table.running(), seat))
    panel = context.button("my-turn", OpenPanel(table.id), Style.MAIN)
    return context.say(lines, alternatives, rows=[[panel]])


async def quick_language(app: App, interaction: discord.Interaction, table_id: str = "") -> str:
    """The language in which to turn an interaction away, found at little cost and soon."""
    language = None
    with suppress(Unavailable, TimeoutError, ValueError):  # the last, once the database is closed
        async with asyncio.timeout(_LANGUAGE_PATIENCE_SECONDS):
            language = await app.store.preferences.language_at(
                interaction.user.id, table_id, interaction.channel_id or 0, interaction.guild_id
            )
    return language or app.settings.language


def why_not_shown(context: Context) -> str | None:
    """A warning that the caller's table cannot be shown, with the cause, if that is so."""
    table = context.loaded
    cause = table and table.open and obstacle_text(context, table)
    return context.say(context.words("cannot-show", cause=cause)).text if cause else None


def obstacle_text(context: Context, table: Table) -> str | None:
    """What keeps an open table out of its channel and how to mend it, if anything does."""
    words, client = context.words, context.interaction.client
    if table.channel == context.channel:
        missing = permissions.missing_here(context.interaction)
    else:
        missing = permissions.missing_in(client, table.guild, table.channel)
    if missing:
        return words("cannot-show-permissions", permissions=permissions.names(words, missing))
    obstacle = context.app.presenter.obstacle(table)
    return obstacle and words(f"cannot-show-{obstacle}")


def _reason(context: Context, refusal: Refused | IllegalAction) -> list[str]:
    words = context.words
    if isinstance(refusal, RefusedInWords):
        return list(refusal.lines)
    if isinstance(refusal, IllegalAction):
        assert context.table.game is not None
        seen = view(context.table.game)
        return [refusals.refusal_text(words, seen, context.names, refusal.refusal)]

    def written(value: str | int | Card) -> str | int:
        if isinstance(value, Card):
            return words.card(value)
        return words.foreign(value) if isinstance(value, str) else value

    values = {name: written(value) for name, value in refusal.values.items()}
    lines = [words(f"refused-{refusal.key}", **values)]
    if refusal.key in _CURED_BY_A_THREAD and context.app.limits.threads:
        lines.append(words("open-in-a-thread"))
    return lines
