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
from bot.chat.screens.terms import terms
from bot.services.tables import id_for
from bot.store.jobs import OpenThread
from bot.tables import days, seats
from bot.tables import lobby as steps
from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.model import NO_CHANNEL, Pace, Person, Status
from bot.tables.refused import Refused
from engine.players import Level
from render.text.plaintext import shorten

LONGEST_THREAD_NAME = 100
_PATIENCE_SECONDS = 8


@nar.command(
    "new",
    choices={
        "level": lambda words: {level.value: words(f"level-{level}") for level in lobby.LEVELS},
        "pace": lambda words: {pace.value: words(f"pace-{pace}") for pace in Pace},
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
        options = challenges.against(context, opponent, options)
    place = place_here(context, options.language, thread=thread)
    reply = await open_table(
        context, f"new/{context.interaction.id}", [context.person], place, options
    )
    if rated and not context.table.rated:
        reply = with_heading(reply, context.say(context.words("refused-cannot-be-rated")).text)
    return reply


@handles(Rematch)
async def rematch(context: Context) -> Reply:
    old, app = context.table, context.app
    (host, *others), options = steps.rematch(old, context.person)
    welcome = [user for user in options.invited if not await app.store.blocks.has(old.guild, user)]
    options = replace(options, invited=welcome)
    people = [host, *[o for o in others if o.id in welcome and await app.tables.has_room(o.id)]]
    if old.private:
        place, key = Venue(old.guild), f"rematch/{old.id}"
        return await open_table(context, key, people, place, replace(options, start=True))
    try:
        key = f"rematch/{context.interaction.id}"
        return await open_table(context, key, people, Venue(old.guild, old.channel), options)
    except Refused:
        waiting = await app.store.tables.in_channel(old.channel)
        if waiting is None or not steps.is_rematch_of(waiting, old):
            raise
    context.loaded = waiting  # someone was quicker
    return await lobby.take_seat(context, shown_as_rated=old.rated)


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


def place_here(context: Context, language: str, *, thread: bool) -> Venue:
    """The caller's channel or, if it can have one, a new thread beside it."""
    parent = permissions.thread_parent(context.interaction)
    if not (thread and parent):
        return Venue(context.guild, context.channel)
    labels = markup.for_labels(language)
    name = labels("thread-name", host=labels.player(context.person.name, 0))
    return Venue(context.guild, parent.id, shorten(name, LONGEST_THREAD_NAME))


def require_permissions(context: Context, place: Venue) -> None:
    if place.channel == NO_CHANNEL:
        return
    if permissions.is_absent(context.app.client, place.guild):
        link = permissions.invite_link(context.interaction.application_id)
        raise RefusedInWords(context.words("not-in-this-server"), link)
    if place.thread_name or place.channel == context.channel:
        opening_thread = place.thread_name is not None
        missing = permissions.missing_here(context.interaction, opening_thread=opening_thread)
    else:
        missing = permissions.missing_in(context.app.client, place.guild, place.channel)
    if missing:
        names = permissions.names(context.words, missing)
        raise RefusedInWords(context.words("missing-permissions", permissions=names))


async def open_table(
    context: Context, key: str, people: Sequence[Person], place: Venue, options: NewTableOptions
) -> Reply:
    """Open the caller's table. Whoever they may not call again today is left out, unpinged."""
    app, host, wanted = context.app, context.person, options.invited
    require_permissions(context, place)
    await app.tables.require_room(host, place.guild)
    today, challenge = days.day_of(app.uptime.unix_time()), options.challenged is not None
    placing = app.store.calls.placing(id_for(key), host.id, wanted, today, challenge=challenge)
    async with placing as called:
        # A seat would bring its own pings, once the game had started.
        people = [person for person in people if person.id in called or person.id not in wanted]
        # Being pinged in a thread is what adds one to it.
        own = [host.id] if place.thread_name and not options.start else []
        options = replace(options, invited=[*own, *called])
        try:
            context.loaded = await app.tables.open(key, people, place, options)
        except Refused as refusal:
            if refusal.key == "channel-taken":
                await _offer_a_seat(context, place.channel)
            raise
    reply = await _opened(context, place)
    if len(called) == len(wanted):
        return reply
    why = context.words("challenge-unpinged" if challenge else "rematch-unpinged")
    return with_heading(reply, context.say(why).text)


async def _offer_a_seat(context: Context, channel: int) -> None:
    """Refuse with the terms of the table that is in the way, if the caller could sit at it."""
    table, words = await context.app.store.tables.in_channel(channel), context.words
    if table and table.channel == context.channel and seats.can_sit(table, context.person):
        instead = [words("open-in-a-thread")] if context.app.limits.threads else []
        raise RefusedInWords(
            words("refused-channel-has-a-seat", terms=terms(words, table)), *instead
        )


async def _opened(context: Context, place: Venue) -> Reply:
    app, table = context.app, context.table
    if place.thread_name:
        return await _in_its_thread(context)
    if table.private:
        return await where_it_stands(context)
    await app.presenter.until_shown(table.id, _PATIENCE_SECONDS)  # or the reply would lie
    if table.channel != context.channel:
        return context.say(context.words("opened-in-thread", link=table.location.link))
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
    return context.say(context.words("opened-in-thread", link=table.location.link))
