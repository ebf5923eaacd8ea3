"""What the host's log says of a change to a table. It names seats, and never people or cards."""

import logging

from bot.tables.log import Author, LogEntry
from bot.tables.model import Notice, Table

log = logging.getLogger(__name__)

_MOVERS = {Author.PERSON: "person", Author.CLOCK: "time-out", Author.RULES: "rules"}
# A notice that is not listed is logged by its kind.
_NOTICES = {
    "timed-out": "time-out",
    "stand-in": "a stand-in plays, after too many time-outs",
    "out-of-time": "ran out of time and forfeits, and a stand-in plays",
    "left": "the player left, and a stand-in plays",
    "released": "the seat was released by a vote, and a stand-in plays",
    "player-blocked": "the player was blocked by a moderator",
    "took-back": "the player is back in place of the stand-in",
    "volunteered": "a volunteer replaces the stand-in",
    "paused-itself": "paused, because every player timed out",
}
_CLOSINGS = {
    "moderator": "closed by a moderator",
    "player-blocked": "closed, because a moderator blocked one of its players",
    "host": "closed by the bot's host",
    "lobby": "the lobby was closed",
    "lobby-by-moderator": "the lobby was closed by a moderator",
    "channel": "closed, because its channel is gone",
}
_CONCESSIONS = {
    "resigned": "resigned, which ends the game",
    "out-of-time": "ran out of time and forfeits, which ends the game",
}
_ROUTINE = ("reminder", "takeback-")  # as frequent as moves, and logged like them


def log_change(before: Table, after: Table) -> None:
    for entry in after.log[len(before.log) :]:
        log.debug("%s: move %d, %s", after.location, entry.place, _move(after, entry))
    for notice in after.notices:
        if notice.number >= before.notice_count:
            level = logging.DEBUG if notice.kind.startswith(_ROUTINE) else logging.INFO
            log.log(level, "%s: %s", after.location, _notice(before, after, notice))
    if after.channel != before.channel:
        moved = "its thread is open" if after.guild else "moved to its player's new DM"
        log.info("%s: %s", after.location, moved)
    if after.stalled != before.stalled:
        state = "stuck, since it cannot be shown" if after.stalled else "shown in its channel"
        log.info("%s: %s", after.location, state)
    if before.open and after.game and after.game.over:
        log.info("%s: finished", after.location)
    if after.ruling != before.ruling:
        seat = after.awarded_to
        ruling = "voided the game" if seat is None else f"awarded the game to seat {seat + 1}"
        log.info("%s: a moderator %s", after.location, ruling)


def _move(table: Table, entry: LogEntry) -> str:
    seat = entry.event.seat
    computer = "stand-in" if table.seats[seat].computer is None else "computer"
    what = "taken back" if entry.takeback else entry.event.deed
    return f"seat {seat + 1} ({_MOVERS.get(entry.author, computer)}), {what}"


def _notice(before: Table, after: Table, notice: Notice) -> str:
    if notice.kind == "closed" and notice.detail not in _CONCESSIONS:
        return _CLOSINGS.get(notice.detail, f"closed ({notice.detail})")
    text = _NOTICES.get(notice.kind, notice.kind.replace("-", " "))
    if notice.kind == "closed":
        text = _CONCESSIONS[notice.detail]
    if notice.kind.startswith(("vote", "pace")):  # any other detail might be somebody's words
        text += f" ({notice.detail})"
    seats = (table.seat_of(notice.user) for table in (after, before) if notice.user)
    seat = next((seat for seat in seats if seat is not None), None)
    return text if seat is None else f"seat {seat + 1}, {text}"
