"""A table's log and notices in words, in the order in which they happened."""

from collections.abc import Container, Sequence

from bot.chat.screens import markup
from bot.chat.screens.names import person_name, seat_names
from bot.tables import log, votes
from bot.tables.log import LogEntry
from bot.tables.model import Motion, Notice, Occasion, Table
from bot.tables.turns import TIMEOUTS_ALLOWED
from engine.game.views import view
from render.text import narration
from render.text.words import Words

_PINGING = (
    "reminder",
    "timed-out",
    "stand-in",
    "dms-closed",
    "release-warning",
    "takeback-allowed",
)
_FORFEITING = ("stand-in", "release-warning", "left", "released", "player-blocked")
_VACATING = ("left", "released", "player-blocked")
_LONGEST_RECAP = 1000  # characters, so that the mentions after it stay in the message's content


def last_turn_of(table: Table, seat: int, *, with_own: bool = False) -> int:
    """Where in the log the moves since a seat's last turn begin, or that turn itself does."""
    own = [
        entry
        for entry in log.without_undone(table.log)
        if entry.event.seat == seat
        and (entry.event.round, seat) < table.turn
        and not entry.takeback
    ]
    if not own:
        return 0
    if not with_own:
        return own[-1].number + 1
    return next(entry.number for entry in own if entry.event.round == own[-1].event.round)


def recap(
    words: Words, table: Table, since: int, notices: Sequence[Notice] = (), seat: int | None = None
) -> list[str]:
    """What stands of the log from there on, or as much of its end as a message has room for.

    With a `seat`, it names the cards which that seat drew, so nobody else may be shown it.
    """
    entries = [entry for entry in log.without_undone(table.log) if entry.number >= since]
    lines = _told(words, table, entries, notices, seat)
    kept = len(lines)
    while kept > 1 and sum(map(len, lines[-kept:])) > _LONGEST_RECAP:
        kept -= 1
    return lines if kept == len(lines) else [words("recap-cut"), *lines[-kept:]]


def page(
    words: Words, table: Table, entries: Sequence[LogEntry], count: int, seat: int | None
) -> list[str]:
    """The first `count` entries, round by round, with the notices among them, as `seat` saw them.

    `entries` runs to the end of the log, since any later takeback may have undone some of them.
    """
    shown = entries[:count]
    start, end = (shown[0].number, shown[-1].number + 1) if shown else (0, 0)
    among = range(start, end + (end == table.log_length))
    notices = [n for n in table.notices if n.log_length in among and n.kind != "reminder"]
    undone = {e.number for e in shown} - {e.number for e in log.without_undone(entries)}
    return _told(words, table, shown, notices, seat, undone, rounds=True)


def for_attention(table: Table) -> list[Notice]:
    """The notices that speak to a player, and that they have not acted on since."""
    newest = {(n.kind, n.user): n for n in table.notices if n.kind in _PINGING}
    return [notice for notice in newest.values() if table.open and _still_holds(table, notice)]


def news(table: Table, since: int) -> list[Notice]:
    """The notices from there on that are for nobody in particular, and are not in the result."""
    left_out = {*_PINGING, "closed"} if table.conceded else {*_PINGING}
    if not table.open:
        left_out.add("started")  # which points to a button that has gone
    return [n for n in table.notices if n.log_length >= since and n.kind not in left_out]


def notice_line(words: Words, table: Table, notice: Notice, *, mention: bool = False) -> str:
    player = person_name(words, table, notice.user, notice.name)
    if mention and notice.user:
        player = markup.mention(notice.user)
    if notice.kind.startswith("vote-"):
        motion = words(f"motion-kind-{notice.detail}")
        return words(f"notice-{notice.kind}", player=player, motion=motion)
    kind = notice.kind.removesuffix("-solo")  # version 1.0 had a notice of its own for that start
    key = "-".join(filter(None, ("notice", kind, notice.detail)))
    line = words(key, player=player, timeouts=TIMEOUTS_ALLOWED)
    if not table.in_tournament and kind in _VACATING and table.open:
        line += f" {words('notice-seat-is-free')}"
    if kind == "closed" and table.occasion is Occasion.ORDINARY and not table.conceded:
        line += f" {words('notice-open-another')}"
    warns = table.open and table.competitive and kind in _FORFEITING  # later, the result says so
    return f"{line} {words(f'{key}-rated')}" if warns else line


def _still_holds(table: Table, notice: Notice) -> bool:
    index = table.seat_of(notice.user) if notice.user else None
    if index is None:
        return False
    seat = table.seats[index]
    match notice.kind:
        case "reminder":
            return table.clock.reminded and table.running().to_move == index
        case "stand-in":
            return not seat.present
        case "release-warning":
            vote = votes.find(table, Motion.RELEASE, str(index))
            return vote is not None and votes.is_ultimatum(table, vote)
    return notice.number >= seat.notices_seen


def _told(
    words: Words,
    table: Table,
    entries: Sequence[LogEntry],
    notices: Sequence[Notice],
    seat: int | None,
    undone: Container[int] = (),
    *,
    rounds: bool = False,
) -> list[str]:
    assert table.game is not None
    seen, names = view(table.game, seat), seat_names(table, words.language)
    waiting, lines, last_round = list(notices), [], 0
    for entry in entries:
        while waiting and waiting[0].log_length <= entry.number:
            lines.append(notice_line(words, table, waiting.pop(0)))
        if rounds and entry.event.round != last_round:
            last_round = entry.event.round
            lines.append(words("history-round", round=last_round))
        if entry.takeback:
            player = words.player(names[entry.event.seat], entry.event.seat)
            move = narration.move_name(words, seen, names, entry.event)
            lines.append(words("took-move-back", player=player, move=move))
        elif entry.number in undone:
            move, *_ = narration.event_lines(words, seen, names, entry.event)
            lines.append(words("history-undone", move=move))
        else:
            lines += narration.event_lines(words, seen, names, seen.event(entry.place))
    return lines + [notice_line(words, table, notice) for notice in waiting]
