"""What a table is being asked: its open votes, and a takeback that waits to be allowed."""

from bot.chat.screens.blocks import Button, Style
from bot.chat.screens.names import own_names
from bot.chat.screens.table_controls import AnswerTakeback, AnswerVote, WithdrawVote
from bot.chat.screens.widgets import button
from bot.tables import takebacks, votes
from bot.tables.model import Motion, Table, Vote
from engine.game.views import view
from render.text import narration
from render.text.words import Words


def motion_name(words: Words, table: Table, motion: Motion, subject: str) -> str:
    if motion is Motion.RELEASE:
        subject = words.player(own_names(table, words.language)[int(subject)], int(subject))
    elif motion is Motion.PACE:
        subject = words(f"pace-{subject}")
    return words(f"motion-{motion}", subject=subject)


def vote_line(words: Words, table: Table, vote: Vote) -> str:
    motion = motion_name(words, table, vote.motion, vote.subject)
    if votes.is_ultimatum(table, vote):
        return words("vote-ultimatum", motion=motion)
    ayes, needed = votes.ayes(table, vote), votes.needed(table, vote)
    return words("vote-standing", motion=motion, ayes=ayes, needed=needed)


def vote_buttons(labels: Words, table: Table, vote: Vote) -> list[Button]:
    motion = motion_name(labels, table, vote.motion, vote.subject)
    yes, no = (AnswerVote(table.id, vote.motion, vote.subject, agree) for agree in (True, False))
    style = Style.DANGER if vote.motion is Motion.END else Style.GO
    answers = [
        Button(labels("button-agree", motion=motion), yes, style),
        Button(labels("button-disagree", motion=motion), no),
    ]
    withdraw = Button(
        labels("button-withdraw", motion=motion), WithdrawVote(table.id, vote.motion, vote.subject)
    )
    return [withdraw] if votes.is_ultimatum(table, vote) else [*answers, withdraw]


def takeback_lines(words: Words, table: Table) -> list[str]:
    if not (table.takeback_allowed_by and table.undo):
        return []
    game, names, seat = table.running(), own_names(table, words.language), table.undo.seat
    move = narration.move_name(words, view(game), names, game.history[table.undo.moves[-1].place])
    others = words.listing(words.player(names[i], i) for i in takebacks.waiting_for(table))
    player = words.player(names[seat], seat)
    return [words("takeback-request", player=player, move=move, players=others)]


def takeback_buttons(labels: Words, table: Table) -> list[Button]:
    if not table.takeback_allowed_by:
        return []
    return [
        button(labels, "allow", AnswerTakeback(table.id, table.log_length, True), Style.GO),
        button(labels, "refuse", AnswerTakeback(table.id, table.log_length, False)),
    ]
