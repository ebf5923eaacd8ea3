"""Opening a table, sitting down at it, starting it and getting up."""

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.chat import markup, permissions
from bot.chat.answering import DISCORD_TROUBLE
from bot.chat.call import Call
from bot.chat.controls import on_control
from bot.chat.explaining import RefusedInWords
from bot.chat.screens import Screen, Style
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


async def new(call: Call, wishes: NewTableOptions) -> Screen:
    server = await call.app.store.preferences.of_server(call.guild)
    own = None if call.guild else call.personal.language
    table = lobby.open_table(
        call.person,
        guild=call.guild,
        channel=call.channel,
        cards=call.app.cards,
        language=wishes.language or own or server.language or call.app.settings.language,
        pace=wishes.pace,
        rated=server.rated if wishes.rated is None else wishes.rated,
    )
    solo = call.guild is None if wishes.solo is None else wishes.solo
    for _ in range(wishes.computers or int(solo or wishes.level is not None)):
        table = lobby.add_computer(table, call.person, wishes.level or Level.NORMAL)
    if solo:
        table = lobby.start(table, call.person)
    screen = await open_table(call, table, thread=wishes.thread)
    if wishes.rated and not table.rated:
        return call.say(call.words("refused-cannot-be-rated"), markup.table_link(call.table))
    return screen


async def open_table(call: Call, table: Table, *, thread: bool = False) -> Screen:
    here = call.interaction.channel
    parent = here.parent if isinstance(here, discord.Thread) else here
    if call.guild is None and await call.app.store.tables.in_channel(call.channel):
        raise Refused("dm-taken")
    thread = thread and isinstance(parent, discord.TextChannel)
    if missing := permissions.missing_here(call.interaction, opening_thread=thread):
        names = permissions.names(call.words, missing)
        raise RefusedInWords(call.words("missing-permissions", permissions=names))
    await call.app.tables.require_room(call.person, call.guild)
    if thread and isinstance(parent, discord.TextChannel):
        # Being pinged in a thread is what adds the host to it.
        channel = await _open_thread(call, parent, table)
        table = replace(table, channel=channel, invited=(call.person.id,))
    call.loaded = await call.app.tables.open(table)
    if thread:
        return call.say(call.words("opened-in-thread", link=markup.table_link(table)))
    return call.receipt("opened" if table.status is Status.LOBBY else "started")


@on_control("join")
async def join(call: Call) -> Screen:
    if call.table.seat_of(call.person.id) is None:
        await call.app.tables.require_room(call.person)
    await call.act(seats.sit)
    return call.receipt("joined")


@on_control("computers")
async def offer_computers(call: Call) -> Screen:
    lobby.add_computer(call.table, call.person, Level.NORMAL)  # a trial, to refuse before asking
    levels = [call.button(f"level-{level}", "computer", level) for level in LEVELS]
    return call.say(call.words("ask-level"), rows=[levels])


@on_control("computer")
async def add_computer(call: Call, level: str) -> Screen:
    await call.act(lobby.add_computer, Level(level))
    return call.receipt("joined")


@on_control("cut")
async def cut(call: Call, word: str) -> Screen:
    await call.act(lobby.cut, tidy(word))
    return call.receipt("cut-made")


@on_control("rematch")
async def rematch(call: Call) -> Screen:
    old = call.table
    waiting = await call.app.store.tables.in_channel(old.channel)
    if waiting and call.person.id in (*waiting.invited, *waiting.owners):  # someone was quicker
        call.loaded = waiting
        return await join(call)
    with_room = [user for user in old.owners if await call.app.tables.has_room(user)]
    return await open_table(call, lobby.rematch(old, call.person, call.app.cards, with_room))


@on_control("start")
async def start(call: Call) -> Screen:
    await call.act(lobby.start)
    return call.receipt("started")


@on_control("leave")
async def leave(call: Call) -> Screen:
    table = call.table
    if table.status is not Status.PLAYING:
        await call.act(lobby.leave)
        return call.receipt("left")
    table.own_seat(call.person)
    alone = table.owners == [call.person.id]
    question = "ask-leave-last" if alone else "ask-leave-rated" if table.rated else "ask-leave"
    return _ask(call, call.words(question), "leave-game")


@on_control("leave-game")
async def leave_game(call: Call) -> Screen:
    await call.act(seats.leave)
    return call.receipt("left")


@on_control("end")
async def end(call: Call) -> Screen:
    table = call.table
    votes.end(table, call.person)  # a trial, so that only someone who may is asked
    if table.status is Status.LOBBY:
        return _ask(call, call.words("ask-close"), "close-lobby")
    needed = votes.needed(table, Vote(Motion.END, "", lapses=0))
    alone = needed == 1 or votes.can_end_alone(table, call.person)
    question = call.words("ask-end") if alone else call.words("ask-end-vote", needed=needed)
    if results.placings(table.close("vote")):
        question += " " + call.words("ask-end-forfeits")
    return _ask(call, question, "end-game")


@on_control("close-lobby")
async def close_lobby(call: Call) -> Screen:
    await call.act(lobby.close)
    return call.receipt("ended")


@on_control("end-game")
async def end_game(call: Call) -> Screen:
    table = await call.act(votes.end)
    return call.receipt("voted" if table.open else "ended")


def _ask(call: Call, question: str, verb: str) -> Screen:
    answers = [call.button(verb, verb, style=Style.DANGER), call.button("cancel", "dismiss")]
    return call.say(question, rows=[answers])


async def _open_thread(call: Call, parent: discord.TextChannel, table: Table) -> int:
    labels = markup.for_labels(table.language)
    name = labels("thread-name", host=labels.player(call.person.name, 0))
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
