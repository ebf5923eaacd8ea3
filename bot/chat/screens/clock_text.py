"""What the board and the panel say of a table's clock."""

from collections.abc import Callable

from bot.chat.screens import markup
from bot.chat.screens.names import own_names
from bot.tables import clocks
from bot.tables.model import MINUTE, Pause, Table
from bot.tables.time_limits import time_left
from render.text.words import Words

ToUnix = Callable[[float], int]

_COUNTDOWN_SECONDS = 45 * MINUTE  # beyond this, Discord rounds to the nearest hour or day
_EXACT_SECONDS = 10 * MINUTE  # below this, what is left is given to the second


def board_lines(words: Words, table: Table, to_unix: ToUnix) -> list[str]:
    if not table.round_length:
        clock = _turn_clock(words, table, to_unix, "deadline")
        return [clock if table.pause else markup.small(clock)] if clock else []
    deadline, mover = clocks.deadline(table), table.running().to_move
    if deadline is None:
        return [*map(markup.small, times_left(words, table))]
    soon = deadline - table.now < _COUNTDOWN_SECONDS
    if soon:
        time = _moment(words, table, to_unix, deadline)
    else:
        time = markup.date_and_time(words, to_unix(deadline))
    running = words("share-deadline", player=_name(words, table, mover), time=time)
    # A board is not edited as time passes, so a figure would soon contradict a countdown.
    counted_down = soon or words("discord-writes-times") == "yes"
    others = times_left(words, table, without=mover if counted_down else None)
    return [markup.small(line) for line in (running, *others)]


def panel_aside(words: Words, table: Table, to_unix: ToUnix, seat: int) -> str:
    """A few words to follow whose turn it is. Of a chess clock, they give the seat's own time."""
    if not table.round_length:
        return _turn_clock(words, table, to_unix, "panel-deadline")
    in_turn, deadline = table.running().to_move == seat, clocks.deadline(table)
    if in_turn and deadline is not None and deadline - table.now < _COUNTDOWN_SECONDS:
        return words("panel-share-deadline", time=_moment(words, table, to_unix, deadline))
    return words("panel-time-left" if in_turn else "panel-own-time", left=_left(words, table, seat))


def times_left(words: Words, table: Table, without: int | None = None) -> list[str]:
    """A line for each person who is still playing, with what is left of their share."""
    return [
        words("time-left", player=_name(words, table, index), left=_left(words, table, index))
        for index, seat in enumerate(table.seats)
        if seat.present and index != without
    ]


def _turn_clock(words: Words, table: Table, to_unix: ToUnix, key: str) -> str:
    """When the turn's time runs out or the clock starts again; empty if there is no clock."""
    if (deadline := clocks.deadline(table)) is not None:
        return words(key, time=_moment(words, table, to_unix, deadline))
    if table.pause and table.pause.until is not None:
        return words("paused-until", time=_moment(words, table, to_unix, table.pause.until))
    return words("paused-until-a-move") if table.pause == Pause() else ""


def _name(words: Words, table: Table, seat: int) -> str:
    return words.player(own_names(table, words.language)[seat], seat)


def _left(words: Words, table: Table, seat: int) -> str:
    left = time_left(table, seat)
    return markup.duration(words, left if left < _EXACT_SECONDS else left - left % MINUTE)


def _moment(words: Words, table: Table, to_unix: ToUnix, uptime: float) -> str:
    return markup.moment(words, to_unix(uptime), to_unix(table.now))
