"""Opening a table: `/nar new`, and the rematch."""

from collections.abc import Sequence

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.chat import permissions
from bot.chat.features import card_sets, challenges, lobby
from bot.chat.features.moves import where_it_stands
from bot.chat.interactions.commands import language_choices, nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import RefusedInWords
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens.blocks import Reply, with_heading
from bot.chat.screens.table_controls import Rematch
from bot.store.jobs import OpenThread
from bot.tables import lobby as steps
from bot.tables.lobby import NewTableOptions, Place
from bot.tables.model import NO_CHANNEL, Pace, Person, Status
from bot.tables.refused import Refused
from engine.players import Level
from render.text.plaintext import shorten
from render.text.words import Words

LONGEST_THREAD_NAME = 100
_PATIENCE_SECONDS = 8


def pace_choices(words: Words) -> dict[str, str]:
    return {pace.value: words(f"pace-{pace}") for pace in Pace}


@nar.command(
    "new",
    choices={
        "level": lambda words: {level.value: words(f"level-{level}") for level in lobby.LEVELS},
        "pace": pace_choices,
        "language": language_choices,
        "cards": card_sets.choices,
    },
)
async def new(
    context: Context,
    solo: bool | None = None,
    computers: app_commands.Range[int, 1, 3] | None = None,
    level: str | None = None,
    pace: str = Pace.LIVE.value,
    language: str | None = None,
    thread: bool = False,
    rated: bool | None = None,
    cards: str | None = None,
    opponent: discord.User | None = None,
) -> Reply:
    solo = context.guild is None if solo is None else solo
    options = replace(
        await default_options(context, language, cards, rated),
        pace=Pace(pace),
        computers=[Level(level or Level.NORMAL)] * (computers or int(solo or level is not None)),
        start=solo,
    )
    if opponent:
        options = await challenges.against(context, opponent, options)
    place = place_here(context, options.language, thread=thread)
    reply = await open_table(
        context, f"new/{context.interaction.id}", [context.person], place, options
    )
    if opponent and not options.invited:
        reply = with_heading(reply, context.say(context.words("challenge-unpinged")).text)
    if rated and not context.table.rated:
        reply = with_heading(reply, context.say(context.words("refused-cannot-be-rated")).text)
    return reply


@handles(Rematch)
async def rematch(context: Context) -> Reply:
    old, app = context.table, context.app
    (host, *others), options = steps.rematch(old, context.person)
    people = [host, *[other for other in others if await app.tables.has_room(other.id)]]
    if old.private:
        place, key = Place(old.guild), f"rematch/{old.id}"
        return await open_table(context, key, people, place, replace(options, start=True))
    try:
        key = f"rematch/{context.interaction.id}"
        return await open_table(context, key, people, Place(old.guild, old.channel), options)
    except Refused:
        waiting = await app.store.tables.in_channel(old.channel)
        if waiting is None or host.id not in (*waiting.invited, *waiting.owners):
            raise
    context.loaded = waiting  # someone was quicker
    return await lobby.join(context)


async def default_options(
    context: Context, language: str | None, cards: str | None = None, rated: bool | None = None
) -> NewTableOptions:
    """What was asked for, and the server's or the host's defaults for what was not."""
    server = await context.app.store.preferences.of_server(context.guild)
    own = None if context.guild else context.personal.language
    return NewTableOptions(
        cards=await card_sets.chosen(context, cards),
        language=language or own or server.language or context.app.settings.language,
        rated=server.rated if rated is None else rated,
    )


def place_here(context: Context, language: str, *, thread: bool) -> Place:
    """The caller's channel or, if it can have one, a new thread beside it."""
    here = context.interaction.channel
    parent = here.parent if isinstance(here, discord.Thread) else here
    if not (thread and isinstance(parent, discord.TextChannel)):
        return Place(context.guild, context.channel)
    labels = markup.for_labels(language)
    name = labels("thread-name", host=labels.player(context.person.name, 0))
    return Place(context.guild, parent.id, shorten(name, LONGEST_THREAD_NAME))


def require_permissions(context: Context, place: Place) -> None:
    if place.channel == NO_CHANNEL:
        return
    if place.thread_name or place.channel == context.channel:
        opening_thread = place.thread_name is not None
        missing = permissions.missing_here(context.interaction, opening_thread=opening_thread)
    else:
        missing = permissions.missing_in(context.app.client, place.guild, place.channel)
    if missing:
        names = permissions.names(context.words, missing)
        raise RefusedInWords(context.words("missing-permissions", permissions=names))


async def open_table(
    context: Context, key: str, people: Sequence[Person], place: Place, options: NewTableOptions
) -> Reply:
    app = context.app
    require_permissions(context, place)
    await app.tables.require_room(context.person, place.guild)
    if place.thread_name and not options.start:  # being pinged in a thread is what adds one to it
        options = replace(options, invited=[context.person.id, *options.invited])
    table = context.loaded = await app.tables.open(key, people, place, options)
    if place.thread_name:
        return await _in_its_thread(context)
    if table.private:
        return await where_it_stands(context)
    await app.presenter.until_shown(table.id, _PATIENCE_SECONDS)  # or the reply would lie
    if table.channel != context.channel:
        return context.say(context.words("opened-in-thread", link=markup.table_link(table)))
    if app.presenter.obstacle(table):
        return context.say(context.words("opened-unseen"))
    if table.challenged:
        return context.receipt("challenge-made")
    return context.receipt("opened" if table.status is Status.LOBBY else "started")


async def _in_its_thread(context: Context) -> Reply:
    app = context.app
    await app.scheduler.attempt_now(OpenThread(context.table.id), _PATIENCE_SECONDS)
    table = context.loaded = await app.store.tables.get(context.table.id)
    if not table.open:
        raise Refused("no-thread")
    if table.thread:
        return context.say(context.words("thread-on-its-way"))
    return context.say(context.words("opened-in-thread", link=markup.table_link(table)))
