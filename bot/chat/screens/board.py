"""The live board's message, from the first turn to the final score."""

from collections.abc import Callable, Sequence

from bot.chat.screens import history_text, markup
from bot.chat.screens.blocks import Button, Row, Screen, Style, compose, control
from bot.chat.screens.names import seat_names
from bot.chat.screens.widgets import MAIN_DEEDS, board_art, kind_buttons, table_button
from bot.store.displays import Span
from bot.store.records import RatingChange
from bot.tables import clocks, votes
from bot.tables.model import Motion, Pause, Table, Vote
from engine.state import ActionKind
from engine.views import View, view
from render.text import narration
from render.text.words import Words

_MOST_VOTE_BUTTONS = 5

ToUnix = Callable[[float], int]


def table_screen(
    table: Table, span: Span, to_unix: ToUnix, changes: Sequence[RatingChange] = ()
) -> Screen:
    assert table.game is not None
    words, labels = markup.for_messages(table.language), markup.for_labels(table.language)
    seen, names = view(table.game), seat_names(table, table.language)
    log = history_text.log_lines(words, table, span)
    newest = history_text.untold(table, span) is None
    since = span.events[0] if span.events[0] < span.events[1] else None
    art = board_art(labels, seen, names, since)
    if not newest:
        return Screen(compose(words, log), art=art, pings=history_text.addressed(table, span))
    if not table.open:
        lines = narration.result_lines(words, seen, names) if seen.over else []
        lines += [_rating_line(words, change) for change in changes]
        if seen.over:
            lines.append(markup.small(words("seed-revealed", seed=f"`{table.seed}`")))
        buttons = [table_button(labels, table, "rematch", Style.GO)]
        if seen.over:
            buttons += [table_button(labels, table, verb) for verb in ("replay", "review")]
        return Screen(compose(words, log, lines), [buttons], art)
    text = compose(words, log, _status_lines(words, table, seen, to_unix))
    return Screen(
        text, _controls(labels, table, seen), art, pings=_pings(table, span) if log else ()
    )


def _rating_line(words: Words, change: RatingChange) -> str:
    difference = change.after - change.before
    return words(
        "rating-up" if difference >= 0 else "rating-down",
        player=words.foreign(change.name) or words("someone"),
        rating=words.number(change.after),
        change=abs(difference),
    )


def _status_lines(words: Words, table: Table, seen: View, to_unix: ToUnix) -> list[str]:
    seat = table.seats[seen.to_move]
    if seat.present and seat.user:
        turn = words("your-turn", player=markup.mention(seat.user))
    else:
        turn = words("waiting-for-anyone")
    if seen.turn.begun:
        turn += " " + narration.left_to_do(words, seen)
    lines = [turn, *narration.nearing_end(words, seen)]
    if (deadline := clocks.deadline(table)) is not None:
        lines.append(markup.small(words("deadline", time=markup.relative_time(to_unix(deadline)))))
    elif table.pause and table.pause.until is not None:
        lines.append(words("paused-until", time=markup.relative_time(to_unix(table.pause.until))))
    elif table.pause == Pause():
        lines.append(words("paused-until-a-move"))
    return lines + [_vote_line(words, table, vote) for vote in table.votes]


def _vote_line(words: Words, table: Table, vote: Vote) -> str:
    return words(
        "vote-standing",
        motion=motion_name(words, table, vote.motion, vote.subject),
        ayes=votes.ayes(table, vote),
        needed=votes.needed(table, vote),
    )


def motion_name(words: Words, table: Table, motion: Motion, subject: str) -> str:
    if motion is Motion.RELEASE:
        subject = words.player(table.seats[int(subject)].name, int(subject))
    elif motion is Motion.PACE:
        subject = words(f"pace-{subject}")
    return words(f"motion-{motion}", subject=subject)


def _pings(table: Table, span: Span) -> list[int]:
    pings = history_text.addressed(table, span)
    if (mover := table.seats[table.running().to_move]).present and mover.user:
        pings.append(mover.user)
    return list(dict.fromkeys(pings))


def _controls(labels: Words, table: Table, seen: View) -> list[Row]:
    deeds = (*MAIN_DEEDS, ActionKind.PASS) if seen.turn.begun else MAIN_DEEDS
    verbs = ["hand", "cards", "rules", *([] if table.rated else ["hint"]), "more"]
    looking = [table_button(labels, table, verb) for verb in verbs]
    sitting = []
    if any(seat.holders and not seat.present for seat in table.seats):
        sitting = [Button(labels("button-take-seat"), control("join", table.id), Style.GO)]
    agreeing = [
        Button(
            labels("button-agree", motion=motion_name(labels, table, vote.motion, vote.subject)),
            control("vote", table.id, vote.motion, vote.subject),
            Style.DANGER if vote.motion is Motion.END else Style.GO,
        )
        for vote in table.votes[:_MOST_VOTE_BUTTONS]
    ]
    return [kind_buttons(labels, table.id, deeds), looking, sitting, agreeing]
