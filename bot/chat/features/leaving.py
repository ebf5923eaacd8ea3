"""Leaving a table and ending one. Whatever cannot be undone, or forfeits, asks first."""

from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import table_controls as controls
from bot.chat.screens.blocks import Reply, Style
from bot.chat.screens.controls import Control, TableControl
from bot.tables import lobby, results, seats, votes
from bot.tables.model import Motion, Status, Vote


class LeaveGame(TableControl, verb="leave-game"): ...


class End(TableControl, verb="end"): ...


class CloseLobby(TableControl, verb="close-lobby"): ...


class EndGame(TableControl, verb="end-game"):
    forfeit_accepted: bool = False


@nar.command("leave")
@handles(controls.Leave)
async def leave(context: Context) -> Reply:
    table = context.table
    if table.status is not Status.PLAYING:
        await context.act(lobby.leave)
        return context.receipt("left")
    table.own_seat(context.person)
    alone = table.owners == [context.person.id]
    question = (
        "ask-leave-last" if alone else "ask-leave-rated" if table.competitive else "ask-leave"
    )
    lines = [context.words(question), *(forfeit_warning(context) if alone else [])]
    return ask(context, lines, "leave-game", LeaveGame(table.id))


@handles(LeaveGame)
async def leave_game(context: Context) -> Reply:
    await context.act(seats.leave)
    return context.receipt("left")


@nar.command("end")
@handles(End)
async def end(context: Context) -> Reply:
    table, words = context.table, context.words
    votes.end(table, context.person)  # a trial, so that only someone who may is asked
    if table.status is Status.LOBBY:
        return ask(context, [words("ask-close")], "close-lobby", CloseLobby(table.id))
    needed = votes.needed(table, Vote(Motion.END, "", lapses=0))
    alone = needed == 1 or votes.can_end_alone(table, context.person)
    lines = [words("ask-end") if alone else words("ask-end-vote", needed=needed)]
    warning = forfeit_warning(context)
    if results.forfeits(table):
        lines += warning or [words("ask-end-forfeits")]
    return ask(context, lines, "end-game", EndGame(table.id, bool(warning)))


@handles(CloseLobby)
async def close_lobby(context: Context) -> Reply:
    await context.act(lobby.close)
    return context.receipt("ended")


@handles(EndGame)
async def end_game(context: Context, control: EndGame) -> Reply:
    if forfeit_warning(context) and not control.forfeit_accepted:
        return await end(context)  # the computer took their seat after they were asked
    table = await context.act(votes.end)
    return context.receipt("voted" if table.open else "ended")


def forfeit_warning(context: Context) -> list[str]:
    """For someone who would be placed last if the game ended now, and could still avoid that."""
    table = context.table
    seat = table.seat_of(context.person.id)
    avoidable = seat in results.forfeits(table) and len(table.seats[seat or 0].holders) == 1
    return [context.words("ask-own-forfeit")] if avoidable and table.open else []


def ask(context: Context, question: list[str], yes: str, control: Control) -> Reply:
    answers = [context.button(yes, control, Style.DANGER)]
    if forfeit_warning(context):
        answers.append(context.button("take-seat", controls.Join(context.table.id), Style.GO))
    return context.say(question, rows=[[*answers, context.button("cancel", controls.Dismiss())]])
