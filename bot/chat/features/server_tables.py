"""`/nar-admin tables`: a server's open tables, and how much was played in each recent week."""

import asyncio
from itertools import compress

from bot.chat import permissions
from bot.chat.delivery.failures import ChannelGone, Undelivered
from bot.chat.interactions.commands import nar_admin
from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import obstacle_text
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens.blocks import Reply
from bot.chat.screens.controls import ManagerControl, Number
from bot.chat.screens.names import own_names
from bot.chat.screens.terms import where
from bot.chat.screens.widgets import page_of, pager
from bot.store.database import unless_unreadable
from bot.store.overview import Waiting
from bot.tables import days
from bot.tables.model import MINUTE, WEEK, Table

TABLES_ON_A_PAGE = 6
WEEKS_SHOWN = 5


class ShowServerTables(ManagerControl, verb="server-tables"):
    page: Number


@nar_admin.command("tables")
async def tables(context: Context) -> Reply:
    return await show(context, ShowServerTables(0))


@handles(ShowServerTables)
async def show(context: Context, control: ShowServerTables) -> Reply:
    words = context.words
    visible, unsure = await _visible(context, more_than=(control.page + 1) * TABLES_ON_A_PAGE)
    shown, page, last = page_of(visible, TABLES_ON_A_PAGE, control.page)
    lines = []
    for waiting in shown:
        with unless_unreadable():
            table = await context.app.store.tables.get(waiting.id)
            lines += _listing(context, table, waiting.since) if table.open else []
    return context.say(
        words("server-tables" if lines else "server-tables-none"),
        lines,
        markup.small(words("server-tables-unsure")) if unsure else None,
        None if page else ["", *await _weeks(context)],
        rows=[pager(context.labels, ShowServerTables, page, last)],
    )


async def _visible(context: Context, more_than: int) -> tuple[list[Waiting], bool]:
    """The first tables that the caller can see, and whether Discord left any of them in doubt.

    A thread can cost two requests, so this stops once it has more than it was asked for.
    """
    waiting = await context.app.store.overview.waiting(context.managed_server())
    visible: list[Waiting] = []
    unsure = False
    while waiting and len(visible) <= more_than:
        batch, waiting = waiting[:TABLES_ON_A_PAGE], waiting[TABLES_ON_A_PAGE:]
        seen = await asyncio.gather(*(_can_see(context, table.channel) for table in batch))
        visible += compress(batch, seen)
        unsure |= None in seen
    return visible, unsure


async def _can_see(context: Context, channel: int) -> bool | None:
    """Asks Discord about a thread that is archived or private. None if it does not say."""
    interaction, transport = context.interaction, context.app.transport
    server = interaction.guild
    if interaction.permissions.administrator or permissions.can_see(interaction, channel):
        return True
    if server is None or server.get_channel(channel):
        return False
    try:
        thread = server.get_thread(channel) or await transport.fetch_thread(channel)
        if thread is None or not permissions.can_see(interaction, thread.parent_id):
            return False
        by_role = permissions.roles_show(thread, interaction.user)
        return by_role or await transport.is_in_thread(thread, context.person.id)
    except ChannelGone:
        return False
    except Undelivered:
        return None


def _listing(context: Context, table: Table, since: float) -> list[str]:
    words = context.words
    names = [words.player(n, seat) for seat, n in enumerate(own_names(table, context.language))]
    minutes = max(0, context.app.uptime.now() - since) // MINUTE
    duration = markup.duration(words, minutes * MINUTE) if minutes else words("under-a-minute")
    if table.game:
        turn = words("server-tables-turn", player=names[table.game.to_move], duration=duration)
        paused = words("server-tables-paused") if table.pause else ""
        state = words.parts(words("replay-round", round=table.game.round), turn, paused)
    else:
        state = words("server-tables-lobby", duration=duration)
    obstacle = table.stalled and obstacle_text(context, table)
    return [
        f"{where(words, table)} {words.listing(names)}",
        markup.small(state),
        *([markup.small(words("server-tables-stuck", cause=obstacle))] if obstacle else []),
    ]


async def _weeks(context: Context) -> list[str]:
    app, words = context.app, context.words
    this_week = days.start_of_week(days.day_of(app.uptime.unix_time()))
    first = this_week - (WEEKS_SHOWN - 1) * WEEK
    weeks = await app.store.overview.weeks(context.managed_server(), first, WEEKS_SHOWN)
    lines = [
        words("server-week", ago=ago, games=week.games, players=week.players)
        for ago, week in enumerate(reversed(weeks))
    ]
    return [words("server-weeks"), *lines, markup.small(words("server-weeks-note"))]
