"""A table's log and notices in words, in the order in which they happened."""

from collections.abc import Sequence

from bot.chat.screens import markup
from bot.chat.screens.names import person_name, seat_names
from bot.tables import log, votes
from bot.tables.log import Entry
from bot.tables.model import Motion, Notice, Table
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
_FORFEITING = ("stand-in", "release-warning", "left", "released")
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


def recap(words: Words, table: Table, since: int, notices: Sequence[Notice] = ()) -> list[str]:
    """What stands of the log from there on, or as much of its end as a message has room for."""
    lines = _told(
        words, table, [e for e in log.without_undone(table.log) if e.number >= since], notices
    )
    kept = len(lines)
    while kept > 1 and sum(map(len, lines[-kept:])) > _LONGEST_RECAP:
        kept -= 1
    return lines if kept == len(lines) else [words("recap-cut"), *lines[-kept:]]


def page(words: Words, table: Table, entries: Sequence[Entry]) -> list[str]:
    """Some consecutive entries, undone ones too, with the notices among them."""
    start, end = (entries[0].number, entries[-1].number + 1) if entries else (0, 0)
    among = range(start, end + (end == table.log_length))
    notices = [n for n in table.notices if n.log_length in among and n.kind != "reminder"]
    return _told(words, table, entries, notices)


def for_attention(table: Table) -> list[Notice]:
    """The notices that speak to a player, and that they have not acted on since."""
    newest = {(n.kind, n.user): n for n in table.notices if n.kind in _PINGING}
    return [notice for notice in newest.values() if table.open and _still_holds(table, notice)]


def news(table: Table, since: int) -> list[Notice]:
    """The notices from there on that are for nobody in particular."""
    return [n for n in table.notices if n.log_length >= since and n.kind not in _PINGING]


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
    return f"{line} {words(f'{key}-rated')}" if table.competitive and kind in _FORFEITING else line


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
            about = (Motion.RELEASE, str(index))
            open_votes = (v for v in table.votes if (v.motion, v.subject) == about)
            return any(votes.is_ultimatum(table, vote) for vote in open_votes)
    return notice.number >= seat.notices_seen


def _told(
    words: Words, table: Table, entries: Sequence[Entry], notices: Sequence[Notice]
) -> list[str]:
    assert table.game is not None
    seen, names = view(table.game), seat_names(table, words.language)
    waiting, lines = list(notices), []
    for entry in entries:
        while waiting and waiting[0].log_length <= entry.number:
            lines.append(notice_line(words, table, waiting.pop(0)))
        if entry.takeback:
            player = words.player(names[entry.event.seat], entry.event.seat)
            move = narration.move_name(words, seen, names, entry.event)
            lines.append(words("took-move-back", player=player, move=move))
        else:
            lines += narration.event_lines(words, seen, names, entry.event)
    return lines + [notice_line(words, table, notice) for notice in waiting]
