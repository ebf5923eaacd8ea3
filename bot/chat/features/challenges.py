"""Challenging one person. They accept by joining, which starts the game."""

import discord
from msgspec.structs import replace

from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens.blocks import Reply
from bot.chat.screens.names import name_of
from bot.chat.screens.table_controls import Decline
from bot.tables import lobby
from bot.tables.lobby import NewTableOptions
from bot.tables.model import Person
from bot.tables.refused import Refused


async def against(
    context: Context, opponent: discord.abc.User, options: NewTableOptions
) -> NewTableOptions:
    """The options as a challenge, which pings only if none of the caller's has failed today."""
    if context.guild is None or options.start:
        raise Refused("challenge-not-solo")
    if opponent.bot or opponent.id == context.person.id:
        raise Refused("challenge-whom")
    app = context.app
    pings = await app.store.challenges.may_ping(context.person.id, app.uptime.unix_time())
    challenged = Person(opponent.id, name_of(opponent))
    return replace(options, challenged=challenged, invited=[opponent.id] if pings else [])


@handles(Decline)
async def decline(context: Context) -> Reply:
    await context.act(lobby.decline)
    return context.receipt("challenge-declined")
