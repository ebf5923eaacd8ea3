"""Challenging one person. They accept by joining, which starts the game."""

from functools import partial

import discord
from msgspec.structs import replace

from bot.chat.app import App, runs
from bot.chat.delivery.failures import Barred, Undelivered
from bot.chat.delivery.plainer import send_first_accepted
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens.blocks import Reply, Screen, compose
from bot.chat.screens.names import name_of
from bot.chat.screens.table_controls import Decline
from bot.store.database import unless_unreadable
from bot.store.jobs import TableEnded
from bot.tables import lobby
from bot.tables.lobby import NewTableOptions
from bot.tables.model import NO_CHANNEL, Person
from bot.tables.refused import Refused

_RETRY_SECONDS = 30


def against(
    context: Context, opponent: discord.abc.User, options: NewTableOptions
) -> NewTableOptions:
    """The options as a challenge. Raises `Refused` if that person cannot be challenged here."""
    if context.guild is None or options.start:
        raise Refused("challenge-not-solo")
    if opponent.bot or opponent.id == context.person.id:
        raise Refused("challenge-whom")
    challenged = Person(opponent.id, name_of(opponent))
    return replace(options, challenged=challenged, invited=[opponent.id])


@handles(Decline)
async def decline(context: Context) -> Reply:
    await context.act(lobby.decline)
    return context.receipt("challenge-declined")


@runs(TableEnded)
async def tell_the_challenger(app: App, job: TableEnded) -> float | None:
    """The lobby's message says so too, but an edit notifies nobody."""
    table = None
    with unless_unreadable():
        table = await app.store.tables.get(job.table)
    if table is None or table.closed_because != "declined" or table.channel == NO_CHANNEL:
        return None
    words = markup.for_messages(table.language)
    player = words.foreign(table.challenged.name) if table.challenged else words("someone")
    line = words("challenge-was-declined", host=markup.mention(table.host), player=player)
    screen = Screen(compose(words, line), pings=[table.host])
    post = partial(app.transport.post, table.channel, nonce=f"declined-{table.id}")
    try:
        await send_first_accepted(screen, table.language, post, table.location)
    except Undelivered as failure:
        return None if isinstance(failure, Barred) else app.uptime.now() + _RETRY_SECONDS
    return None
