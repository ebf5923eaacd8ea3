"""Running a table: the More panel, with its seats, pauses and votes."""

from bot.chat import markup
from bot.chat.call import Call
from bot.chat.controls import on_control
from bot.chat.screens import Button, Menu, Option, Row, Screen, Style, control
from bot.chat.show.table_screen import motion_name
from bot.tables import lobby, votes
from bot.tables.model import Motion, Pace, Status


@on_control("more")
async def more(call: Call) -> Screen:
    table = call.table
    rows = _lobby_rows(call) if table.status is Status.LOBBY else _game_rows(call)
    heading = call.words("more-heading", link=markup.table_link(table))
    return call.say(heading, rows=rows)


@on_control("remove")
async def remove(call: Call, seat_key: str) -> Screen:
    await call.act(lobby.remove, seat_key)
    return call.receipt("removed")


@on_control("rated")
async def set_rated(call: Call, rated: str) -> Screen:
    await call.act(lobby.set_rated, rated == "1")
    return call.receipt("changed")


@on_control("pause")
async def pause(call: Call) -> Screen:
    await call.act(votes.pause_briefly)
    return call.receipt("paused")


@on_control("resume")
async def resume(call: Call) -> Screen:
    table = await call.act(votes.resume)
    return call.receipt("voted" if table.pause else "resumed")


async def pause_or_resume(call: Call) -> Screen:
    return await (resume if call.table.pause else pause)(call)


@on_control("vote")
async def vote(call: Call, motion: str, subject: str) -> Screen:
    await call.act(votes.cast, Motion(motion), subject)
    return call.receipt("voted")


@on_control("propose")
async def propose(call: Call, proposal: str) -> Screen:
    motion, _, subject = proposal.partition("/")
    return await vote(call, motion, subject)


def _lobby_rows(call: Call) -> list[Row]:
    table = call.table
    rows: list[Row] = []
    others = [
        Option(call.labels.player(name, index), lobby.seat_key(seat))
        for index, (seat, name) in enumerate(zip(table.seats, call.names, strict=True))
        if seat.user != table.host
    ]
    buttons = [call.button("settings", "settings")]
    if call.person.id == table.host and others:
        rows.append(Menu(call.labels("menu-remove"), control("remove", table.id), others))
    if call.person.id == table.host and table.guild:
        buttons.append(
            call.button("casual" if table.rated else "rated", "rated", int(not table.rated))
        )
    if call.person.id == table.host or call.person.moderator:
        buttons.append(call.button("close-lobby", "end", style=Style.DANGER))
    return [*rows, buttons]


def _game_rows(call: Call) -> list[Row]:
    table = call.table
    table.running()
    looking = [call.button("peek", "peek"), call.button("settings", "settings")]
    ending = [call.button("end-game", "end", style=Style.DANGER)]
    if table.seat_of(call.person.id) is None:
        return [looking, ending if call.person.moderator else []]
    if len(table.owners) == 1:  # no clock runs, and there is nobody to vote with
        return [looking, ending]
    pausing: list[Button] = []
    if table.pace is not Pace.NONE:
        verb = "resume" if table.pause else "pause"
        pausing = [call.button(verb, verb)]
    proposals = Menu(call.labels("menu-propose"), control("propose", table.id), _proposals(call))
    return [looking + pausing, proposals, [call.button("leave-game", "leave"), *ending]]


def _proposals(call: Call) -> list[Option]:
    table, now = call.table, call.app.uptime.now()
    motions = [] if table.pace is Pace.NONE else [(Motion.PAUSE, "")]
    motions += [(Motion.PACE, pace.value) for pace in Pace if pace is not table.pace]
    motions += [
        (Motion.RELEASE, str(index))
        for index, seat in enumerate(table.seats)
        if seat.user != call.person.id and votes.releasable(table, index, now)
    ]
    return [
        Option(motion_name(call.labels, table, motion, subject), f"{motion}/{subject}")
        for motion, subject in motions
    ]
