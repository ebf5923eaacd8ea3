"""Running a table: the More panel, with its seats, pauses and votes."""

from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import on_control
from bot.chat.screens import markup
from bot.chat.screens.blocks import Button, Menu, Option, Row, Screen, Style, control
from bot.chat.screens.board import motion_name
from bot.tables import lobby, votes
from bot.tables.model import Motion, Pace, Status


@on_control("more")
async def more(context: Context) -> Screen:
    table = context.table
    rows = _lobby_rows(context) if table.status is Status.LOBBY else _game_rows(context)
    heading = context.words("more-heading", link=markup.table_link(table))
    return context.say(heading, rows=rows)


@on_control("remove")
async def remove(context: Context, seat_key: str) -> Screen:
    await context.act(lobby.remove, seat_key)
    return context.receipt("removed")


@on_control("rated")
async def set_rated(context: Context, rated: str) -> Screen:
    await context.act(lobby.set_rated, rated == "1")
    return context.receipt("changed")


@on_control("pause")
async def pause(context: Context) -> Screen:
    await context.act(votes.pause_briefly)
    return context.receipt("paused")


@on_control("resume")
async def resume(context: Context) -> Screen:
    table = await context.act(votes.resume)
    return context.receipt("voted" if table.pause else "resumed")


async def pause_or_resume(context: Context) -> Screen:
    return await (resume if context.table.pause else pause)(context)


@on_control("vote")
async def vote(context: Context, motion: str, subject: str) -> Screen:
    await context.act(votes.cast, Motion(motion), subject)
    return context.receipt("voted")


@on_control("propose")
async def propose(context: Context, proposal: str) -> Screen:
    motion, _, subject = proposal.partition("/")
    return await vote(context, motion, subject)


def _lobby_rows(context: Context) -> list[Row]:
    table = context.table
    rows: list[Row] = []
    others = [
        Option(context.labels.player(name, index), lobby.seat_key(seat))
        for index, (seat, name) in enumerate(zip(table.seats, context.names, strict=True))
        if seat.user != table.host
    ]
    buttons = [context.button("settings", "settings")]
    if context.person.id == table.host and others:
        rows.append(Menu(context.labels("menu-remove"), control("remove", table.id), others))
    if context.person.id == table.host and table.guild:
        buttons.append(
            context.button("casual" if table.rated else "rated", "rated", int(not table.rated))
        )
    if context.person.id == table.host or context.person.moderator:
        buttons.append(context.button("close-lobby", "end", style=Style.DANGER))
    return [*rows, buttons]


def _game_rows(context: Context) -> list[Row]:
    table = context.table
    table.running()
    looking = [context.button("peek", "peek"), context.button("settings", "settings")]
    ending = [context.button("end-game", "end", style=Style.DANGER)]
    if table.seat_of(context.person.id) is None:
        return [looking, ending if context.person.moderator else []]
    if len(table.owners) == 1:  # no clock runs, and there is nobody to vote with
        return [looking, ending]
    pausing: list[Button] = []
    if table.pace is not Pace.NONE:
        verb = "resume" if table.pause else "pause"
        pausing = [context.button(verb, verb)]
    proposals = Menu(
        context.labels("menu-propose"), control("propose", table.id), _proposals(context)
    )
    return [looking + pausing, proposals, [context.button("leave-game", "leave"), *ending]]


def _proposals(context: Context) -> list[Option]:
    table, now = context.table, context.app.uptime.now()
    motions = [] if table.pace is Pace.NONE else [(Motion.PAUSE, "")]
    motions += [(Motion.PACE, pace.value) for pace in Pace if pace is not table.pace]
    motions += [
        (Motion.RELEASE, str(index))
        for index, seat in enumerate(table.seats)
        if seat.user != context.person.id and votes.releasable(table, index, now)
    ]
    return [
        Option(motion_name(context.labels, table, motion, subject), f"{motion}/{subject}")
        for motion, subject in motions
    ]
