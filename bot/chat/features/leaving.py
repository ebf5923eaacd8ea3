"""Leaving, resigning and ending. Whatever cannot be undone, or forfeits, asks first."""

from bot.chat.features.moves import where_it_stands
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import table_controls as controls
from bot.chat.screens.blocks import Button, Reply, Style
from bot.chat.screens.controls import Control, TableControl
from bot.chat.screens.outcome import claim_buttons
from bot.chat.screens.voting import vote_line
from bot.tables import concessions, lobby, results, seats, votes
from bot.tables.model import Motion, Status, Vote


class LeaveGame(TableControl, verb="leave-game"): ...


class Resign(TableControl, verb="resign"):
    confirmed: bool = False


class End(TableControl, verb="end"): ...


class CloseLobby(TableControl, verb="close-lobby"): ...


class EndGame(TableControl, verb="end-game"):
    forfeit_accepted: bool = False


@nar.command("leave")
@handles(controls.Leave)
async def leave(context: Context) -> Reply:
    table = await context.table_or_own_game()
    if table.status is not Status.PLAYING:
        await context.act(lobby.leave)
        return context.receipt("left")
    if concessions.leaving_is_resigning(table):
        return await resign(context, Resign(table.id))
    lines, resigning = await _cost_of_leaving(context), []
    if concessions.can_resign(table):
        lines.append(context.words("ask-resign-instead"))
        resigning = [context.button("resign", Resign(table.id, confirmed=True), Style.DANGER)]
    return ask(context, lines, "leave-game", LeaveGame(table.id), *resigning)


async def _cost_of_leaving(context: Context) -> list[str]:
    table, words, seat = context.table, context.words, context.table.own_seat(context.person)
    if table.owners == [context.person.id]:
        return [words("ask-leave-last"), *forfeit_warning(context)]
    if seats.leave(table, context.person).closed_because == "walkover":
        question = "ask-leave-walkover"
    elif table.in_tournament:
        question = "ask-leave-tournament-game"
    else:
        question = "ask-leave-rated" if table.rated else "ask-leave"
    if not table.in_tournament:
        return [words(question)]
    moved = seat in results.movers(await context.app.store.tables.log(table.id))
    return [words(question), words("ask-leave-stays-in" if moved else "ask-leave-drops-out")]


@handles(LeaveGame)
async def leave_game(context: Context) -> Reply:
    if concessions.leaving_is_resigning(context.table):  # version 1.1 posted this button there
        return await resign(context, Resign(context.table.id, confirmed=True))
    await context.act(seats.leave)
    return context.receipt("left")


@handles(Resign)
async def resign(context: Context, control: Resign) -> Reply:
    table, words = context.table, context.words
    if control.confirmed:
        await context.act(concessions.resign)
        return await where_it_stands(context) if table.private else context.receipt("resigned")
    concessions.resign(table, context.person)  # a trial, so that only someone who may is asked
    lines = [words("ask-resign")]
    lines += [words("ask-resign-rated")] if table.rated else []
    lines += [words("ask-resign-stays-in")] if table.in_tournament else []
    return ask(context, lines, "resign", Resign(table.id, confirmed=True))


@nar.command("end")
@handles(End)
async def end(context: Context) -> Reply:
    table, words = await context.table_or_own_game(), context.words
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
    return vote_receipt(context, Motion.END) if table.open else context.receipt("ended")


@handles(controls.ClaimWin)
async def claim_win(context: Context) -> Reply:
    await context.act(seats.claim_win)
    return context.receipt("claimed")


def vote_receipt(context: Context, motion: Motion, subject: str = "") -> Reply:
    """The reply to someone who asked for what takes a vote, and so began or joined one."""
    table, words = context.table, context.words
    vote = votes.find(table, motion, subject)
    if vote is None:
        return context.receipt("changed")
    if vote.proposer != context.person.id:
        return context.receipt("voted")
    proposed = words("proposed-resume" if motion is Motion.RESUME else "proposed")
    return context.say(proposed, vote_line(words, table, vote))


def forfeit_warning(context: Context) -> list[str]:
    """For someone who would be placed last if the game ended now, and could still avoid that."""
    table = context.table
    seat = table.seat_of(context.person.id)
    avoidable = seat in results.forfeits(table) and len(table.seats[seat or 0].holders) == 1
    return [context.words("ask-own-forfeit")] if avoidable and table.open else []


def ask(
    context: Context, question: list[str], yes: str, control: Control, *others: Button
) -> Reply:
    answers = [context.button(yes, control, Style.DANGER), *others]
    if forfeit_warning(context):
        answers.append(context.button("take-seat", controls.Join(context.table.id), Style.GO))
    claim = claim_buttons(context.labels, context.table, context.table.seat_of(context.person.id))
    lines = [*question, context.words("ask-claim")] if claim else question
    return context.ask(lines, *claim, *answers)
