"""Running a table: the More menu, with its seats, pauses and votes."""

from bot.chat.features.leaving import End, Resign, ask, forfeit_warning, vote_receipt
from bot.chat.features.settings import ShowSettings
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens.blocks import Button, Menu, Option, Reply, Row, Style
from bot.chat.screens.controls import TableControl, Word
from bot.chat.screens.outcome import claim_buttons
from bot.chat.screens.table_controls import (
    AnswerVote,
    Leave,
    ShowBoard,
    ShowHistory,
    ShowMenu,
    ShowRules,
    WithdrawVote,
)
from bot.chat.screens.terms import where
from bot.chat.screens.voting import motion_name, vote_buttons
from bot.tables import concessions, lobby, votes
from bot.tables.model import Motion, Pace, Status


class Remove(TableControl, verb="remove"):
    seat_key: Word


class SetRated(TableControl, verb="rated"):
    rated: bool


class PauseClock(TableControl, verb="pause"): ...


class ResumeClock(TableControl, verb="resume"): ...


class Propose(TableControl, verb="propose"):
    motion: Motion
    subject: Word


@nar.command("table")
@handles(ShowMenu)
async def more(context: Context) -> Reply:
    table, words = await context.table_or_own_game(), context.words
    rows = _lobby_rows(context) if table.status is Status.LOBBY else _game_rows(context)
    elsewhere = words("more-heading", link=where(words, table))
    return context.say(words("more-here") if context.at_the_table else elsewhere, rows=rows)


@handles(Remove)
async def remove(context: Context, control: Remove) -> Reply:
    await context.act(lobby.remove, control.seat_key)
    return context.receipt("removed")


@handles(SetRated)
async def set_rated(context: Context, control: SetRated) -> Reply:
    await context.act(lobby.set_rated, control.rated)
    return context.receipt("changed")


@nar.command("pause")
async def pause_or_resume(context: Context) -> Reply:
    return await (resume if context.table.pause else pause)(context)


@handles(PauseClock)
async def pause(context: Context) -> Reply:
    await context.act(votes.pause_briefly)
    return context.receipt("paused")


@handles(ResumeClock)
async def resume(context: Context) -> Reply:
    table = await context.act(votes.resume)
    return vote_receipt(context, Motion.RESUME) if table.pause else context.receipt("resumed")


@handles(Propose)
async def propose(context: Context, control: Propose) -> Reply:
    if control.motion is Motion.END:
        return await vote(context, AnswerVote(control.table, control.motion, control.subject))
    await context.act(votes.propose, control.motion, control.subject)
    return vote_receipt(context, control.motion, control.subject)


@handles(AnswerVote)
async def vote(context: Context, control: AnswerVote) -> Reply:
    motion, subject = control.motion, control.subject
    votes.open_vote(context.table, motion, subject)
    warning = forfeit_warning(context)
    if warning and motion is Motion.END and control.agree and not control.confirmed:
        anyway = AnswerVote(control.table, motion, subject, agree=True, confirmed=True)
        return ask(context, warning, "end-game", anyway)
    await context.act(votes.answer, motion, subject, agree=control.agree)
    return context.receipt("voted")


@handles(WithdrawVote)
async def withdraw(context: Context, control: WithdrawVote) -> Reply:
    await context.act(votes.withdraw, control.motion, control.subject)
    return context.receipt("changed")


def _lobby_rows(context: Context) -> list[Row]:
    table, labels = context.table, context.labels
    hosting = context.person.id == table.host
    may_change = hosting and not table.challenged
    others = [
        Option(labels.player(name, index), Remove(table.id, lobby.seat_key(seat)))
        for index, (seat, name) in enumerate(zip(table.seats, context.names, strict=True))
        if seat.user != table.host
    ]
    rows: list[Row] = [Menu(labels("menu-remove"), others)] if may_change and others else []
    buttons = [context.button("settings", ShowSettings())]
    if may_change and table.guild:
        stakes = SetRated(table.id, not table.rated)
        buttons.append(context.button("casual" if table.rated else "rated", stakes))
    if hosting or context.person.moderator:
        buttons.append(context.button("close-lobby", End(table.id), Style.DANGER))
    return [*rows, buttons]


def _game_rows(context: Context) -> list[Row]:
    table, labels = context.table, context.labels
    table.require_running()
    looking = [
        context.button("peek", ShowBoard(table.id)),
        context.button("history", ShowHistory(table.id)),
        context.button("rules", ShowRules(table.id)),
        context.button("settings", ShowSettings()),
    ]
    ending = [context.button("end-game", End(table.id), Style.DANGER)]
    if (seat := table.seat_of(context.person.id)) is None:
        return [looking, ending if context.person.moderator else []]
    if concessions.can_resign(table):
        ending.insert(0, context.button("resign", Resign(table.id), Style.DANGER))
    ending += claim_buttons(labels, table, seat)
    pausing: list[Button] = []
    if table.pause:
        pausing = [context.button("resume", ResumeClock(table.id))]
    elif table.timed and not table.round_length:
        pausing = [context.button("pause", PauseClock(table.id))]
    if len(table.owners) == 1:  # there is nobody to vote with
        return [looking + pausing, ending]
    answers = [
        Option(b.label, b.control) for v in table.votes for b in vote_buttons(labels, table, v)
    ]
    proposals = _proposals(context)
    if not concessions.leaving_is_resigning(table):
        ending.insert(0, context.button("leave-game", Leave(table.id)))
    return [
        looking + pausing,
        Menu(labels("menu-propose"), proposals) if proposals else [],
        Menu(labels("menu-answer"), answers) if answers else [],
        ending,
    ]


def _proposals(context: Context) -> list[Option]:
    table, now = context.table, context.app.uptime.now()
    motions = [(Motion.PAUSE, "")] if table.timed else []
    motions += [(Motion.PACE, pace.value) for pace in Pace if pace is not table.pace]
    motions = [] if table.in_tournament else motions
    motions += [
        (Motion.RELEASE, str(index))
        for index, seat in enumerate(table.seats)
        if seat.user != context.person.id and votes.releasable(table, index, now)
    ]
    return [
        Option(
            motion_name(context.labels, table, motion, subject), Propose(table.id, motion, subject)
        )
        for motion, subject in motions
    ]
