"""Opening a table, sitting down at it, starting it and getting up."""

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.chat import permissions
from bot.chat.interactions.context import Context
from bot.chat.interactions.dispatch import DISCORD_TROUBLE
from bot.chat.interactions.refusals import RefusedInWords
from bot.chat.interactions.routing import on_control
from bot.chat.screens import markup
from bot.chat.screens.blocks import Screen, Style
from bot.tables import lobby, results, seats, votes
from bot.tables.model import Motion, Pace, Status, Table, Vote
from bot.tables.refused import Refused
from engine.players import Level
from render.text.plaintext import shorten, tidy

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
_LONGEST_THREAD_NAME = 100


class NewTableOptions(Struct, frozen=True):
    """The options of `/nar new`; None where one was left out."""

    solo: bool | None = None
    computers: int | None = None
    level: Level | None = None
    pace: Pace = Pace.LIVE
    language: str | None = None
    thread: bool = False
    rated: bool | None = None


async def new(context: Context, options: NewTableOptions) -> Screen:
    server = await context.app.store.preferences.of_server(context.guild)
    own = None if context.guild else context.personal.language
    table = lobby.open_table(
        context.person,
        guild=context.guild,
        channel=context.channel,
        cards=context.app.cards,
        language=options.language or own or server.language or context.app.settings.language,
        pace=options.pace,
        rated=server.rated if options.rated is None else options.rated,
    )
    solo = context.guild is None if options.solo is None else options.solo
    for _ in range(options.computers or int(solo or options.level is not None)):
        table = lobby.add_computer(table, context.person, options.level or Level.NORMAL)
    if solo:
        table = lobby.start(table, context.person)
    screen = await open_table(context, table, thread=options.thread)
    if options.rated and not table.rated:
        return context.say(
            context.words("refused-cannot-be-rated"), markup.table_link(context.table)
        )
    return screen


async def open_table(context: Context, table: Table, *, thread: bool = False) -> Screen:
    here = context.interaction.channel
    parent = here.parent if isinstance(here, discord.Thread) else here
    if context.guild is None and await context.app.store.tables.in_channel(context.channel):
        raise Refused("dm-taken")
    thread = thread and isinstance(parent, discord.TextChannel)
    if missing := permissions.missing_here(context.interaction, opening_thread=thread):
        names = permissions.names(context.words, missing)
        raise RefusedInWords(context.words("missing-permissions", permissions=names))
    await context.app.tables.require_room(context.person, context.guild)
    if thread and isinstance(parent, discord.TextChannel):
        # Being pinged in a thread is what adds the host to it.
        channel = await _open_thread(context, parent, table)
        table = replace(table, channel=channel, invited=(context.person.id,))
    context.loaded = await context.app.tables.open(table)
    if thread:
        return context.say(context.words("opened-in-thread", link=markup.table_link(table)))
    return context.receipt("opened" if table.status is Status.LOBBY else "started")


@on_control("join")
async def join(context: Context) -> Screen:
    if context.table.seat_of(context.person.id) is None:
        await context.app.tables.require_room(context.person)
    await context.act(seats.sit)
    return context.receipt("joined")


@on_control("computers")
async def offer_computers(context: Context) -> Screen:
    lobby.add_computer(
        context.table, context.person, Level.NORMAL
    )  # a trial, to refuse before asking
    levels = [context.button(f"level-{level}", "computer", level) for level in LEVELS]
    return context.say(context.words("ask-level"), rows=[levels])


@on_control("computer")
async def add_computer(context: Context, level: str) -> Screen:
    await context.act(lobby.add_computer, Level(level))
    return context.receipt("joined")


@on_control("cut")
async def cut(context: Context, word: str) -> Screen:
    await context.act(lobby.cut, tidy(word))
    return context.receipt("cut-made")


@on_control("rematch")
async def rematch(context: Context) -> Screen:
    old = context.table
    waiting = await context.app.store.tables.in_channel(old.channel)
    if waiting and context.person.id in (*waiting.invited, *waiting.owners):  # someone was quicker
        context.loaded = waiting
        return await join(context)
    with_room = [user for user in old.owners if await context.app.tables.has_room(user)]
    return await open_table(
        context, lobby.rematch(old, context.person, context.app.cards, with_room)
    )


@on_control("start")
async def start(context: Context) -> Screen:
    await context.act(lobby.start)
    return context.receipt("started")


@on_control("leave")
async def leave(context: Context) -> Screen:
    table = context.table
    if table.status is not Status.PLAYING:
        await context.act(lobby.leave)
        return context.receipt("left")
    table.own_seat(context.person)
    alone = table.owners == [context.person.id]
    question = "ask-leave-last" if alone else "ask-leave-rated" if table.rated else "ask-leave"
    return _ask(context, context.words(question), "leave-game")


@on_control("leave-game")
async def leave_game(context: Context) -> Screen:
    await context.act(seats.leave)
    return context.receipt("left")


@on_control("end")
async def end(context: Context) -> Screen:
    table = context.table
    votes.end(table, context.person)  # a trial, so that only someone who may is asked
    if table.status is Status.LOBBY:
        return _ask(context, context.words("ask-close"), "close-lobby")
    needed = votes.needed(table, Vote(Motion.END, "", lapses=0))
    alone = needed == 1 or votes.can_end_alone(table, context.person)
    question = context.words("ask-end") if alone else context.words("ask-end-vote", needed=needed)
    if results.placings(table.close("vote")):
        question += " " + context.words("ask-end-forfeits")
    return _ask(context, question, "end-game")


@on_control("close-lobby")
async def close_lobby(context: Context) -> Screen:
    await context.act(lobby.close)
    return context.receipt("ended")


@on_control("end-game")
async def end_game(context: Context) -> Screen:
    table = await context.act(votes.end)
    return context.receipt("voted" if table.open else "ended")


def _ask(context: Context, question: str, verb: str) -> Screen:
    answers = [context.button(verb, verb, style=Style.DANGER), context.button("cancel", "dismiss")]
    return context.say(question, rows=[answers])


async def _open_thread(context: Context, parent: discord.TextChannel, table: Table) -> int:
    labels = markup.for_labels(table.language)
    name = labels("thread-name", host=labels.player(context.person.name, 0))
    try:
        thread = await parent.create_thread(
            name=shorten(name, _LONGEST_THREAD_NAME),
            type=discord.ChannelType.news_thread
            if parent.is_news()
            else discord.ChannelType.public_thread,
            auto_archive_duration=10080,
        )
    except DISCORD_TROUBLE as error:
        raise Refused("no-thread") from error
    return thread.id
