"""`/nar-admin block` and `unblock`.

The store is what keeps a blocked person out: it refuses to seat them or to enter them in a
tournament, and leaves them out of its rankings. `Blocking` takes them out of what they are in.
"""

import logging

import discord

from bot.chat.app import App, runs
from bot.chat.interactions.commands import nar_admin
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens.blocks import Reply, Style
from bot.chat.screens.controls import ManagerControl, UserId
from bot.chat.screens.names import name_of
from bot.store.jobs import Announcement, Job
from bot.tables import moderation
from bot.tables.model import NO_CHANNEL
from bot.tables.refused import Refused

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 8


class BlockPerson(ManagerControl, verb="block"):
    user: UserId


class EnforceBlock(Job, frozen=True, tag="enforce-block"):
    guild: int
    user: int


@nar_admin.command("block")
async def ask(context: Context, member: discord.User) -> Reply:
    if member.bot or member.id == context.person.id:
        raise Refused("block-whom")
    guild, words, name = context.managed_server(), context.words, name_of(member)
    if await context.app.store.blocks.has(guild, member.id):
        raise Refused("already-blocked")
    tables, tournaments = await context.app.blocking.involving(guild, member.id)
    moderation.require_no_stake(tables, context.person)
    question = [
        words("ask-block", player=words.foreign(name)),
        words("ask-block-places", tables=len(tables), tournaments=len(tournaments)),
    ]
    yes = context.button("block", BlockPerson(member.id), Style.DANGER)
    return context.ask(question if tables or tournaments else question[:1], yes)


@handles(BlockPerson)
async def block(context: Context, control: BlockPerson) -> Reply:
    app, guild, user = context.app, context.managed_server(), control.user
    tables, tournaments = await app.blocking.involving(guild, user)
    moderation.require_no_stake(tables, context.person)
    languages = {table.channel: table.language for table in tables}
    languages |= {tournament.channel: tournament.language for tournament in tournaments}
    told = [
        _to_the_channel(context, user, channel, language)
        for channel, language in languages.items()
        if channel != NO_CHANNEL
    ]
    by_dm = await _to_the_person(context, user, "you-were-blocked", *languages.values())
    enforce = EnforceBlock(guild, user)
    jobs = [enforce, *told, by_dm]
    if not await app.store.blocks.add(guild, user, jobs):
        raise Refused("already-blocked")
    log.info("Server %d: a moderator blocked a person", guild)
    await app.scheduler.attempt_now(enforce, _PATIENCE_SECONDS)
    return context.say(context.words("blocked", player=markup.mention(user)))


@nar_admin.command("unblock")
async def unblock(context: Context, member: discord.User) -> Reply:
    app, guild, name = context.app, context.managed_server(), name_of(member)
    told = await _to_the_person(context, member.id, "you-were-unblocked")
    if not await app.store.blocks.remove(guild, member.id, [told]):
        raise Refused("not-blocked", player=name)
    log.info("Server %d: a moderator unblocked a person", guild)
    app.scheduler.wake()
    return context.say(context.words("unblocked", player=context.words.foreign(name)))


@runs(EnforceBlock)
async def enforce(app: App, job: EnforceBlock) -> None:
    await app.blocking.take_out(job.guild, job.user)
    app.scheduler.wake()


def _to_the_channel(context: Context, user: int, channel: int, language: str) -> Announcement:
    words = markup.for_messages(language)
    moderator = words.foreign(context.person.name)
    line = words("moderator-blocked", moderator=moderator, player=markup.mention(user))
    return context.app.announcements.job(channel, language, [line], [user])


async def _to_the_person(context: Context, user: int, key: str, *spoken: str) -> Announcement:
    """In their own language, or else the first that was `spoken` with them, or the channel's."""
    app, server = context.app, context.interaction.guild
    personal = await app.store.preferences.of_person(user)
    here = context.loaded.language if context.loaded else context.default_language
    words = markup.for_messages(personal.language or (*spoken, here)[0])
    moderator = words.foreign(context.person.name)
    line = words(key, moderator=moderator, server=words.foreign(server.name if server else ""))
    return app.announcements.job(NO_CHANNEL, words.language, [line], [user])
