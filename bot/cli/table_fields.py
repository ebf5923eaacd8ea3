"""What `nar table` says of a table. Of the game it reads only the round and the turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.cli.plain_lines import span
from bot.tables import clocks
from bot.tables.model import Seat, Status, Table
from bot.tables.time_limits import out_of_time, time_left


def table_fields(table: Table, now: float, obstacles: list[str]) -> Iterator[tuple[str, str]]:
    """`now` is on the uptime clock. `obstacles` are those that the table's record does not show."""
    yield "Table", table.id
    yield "Channel", table.location.link or _no_channel(table)
    yield "State", _state(table)
    for number, seat in enumerate(table.seats, start=1):
        yield f"Seat {number}", _holder(seat)
    if not table.open:
        return
    table = replace(table, now=now)
    if table.status is Status.PLAYING:
        mover = table.running().to_move
        yield "To move", f"seat {mover + 1}, {_holder(table.seats[mover])}"
        yield "Since", f"{span(now - table.clock.began)} ago, not counting the bot's downtime"
        yield "Clock", _clock(table, now)
        if table.round_length:
            yield "Time left", "; ".join(_share(table, seat) for seat in range(len(table.seats)))
    else:
        yield "Idle", f"for {span(now - table.last_active)}, not counting the bot's downtime"
    for vote in table.votes:
        yield "Vote", f"{vote.motion}, with {len(vote.ayes)} for and {len(vote.noes)} against"
    for index, line in enumerate([*obstacles, *_waits(table, now)] or [_nothing(table)]):
        yield "" if index else "In the way", line


def _no_channel(table: Table) -> str:
    return "none, as it is played privately" if table.private else "none, as it has no thread"


def _state(table: Table) -> str:
    terms = f"{table.occasion.replace('-', ' ')}, {'rated' if table.rated else 'casual'}"
    states = {
        Status.LOBBY: "a lobby",
        Status.PLAYING: f"playing round {table.turn[0]}",
        Status.FINISHED: "finished",
        Status.CLOSED: f"closed with no final score (reason: {table.closed_because})",
    }
    length = table.round_length
    pace = f"round length {span(length)}" if length else f"pace {table.pace}"
    return f"{states[table.status]}; {terms.removeprefix('ordinary, ')}, {pace}"


def _holder(seat: Seat) -> str:
    """Say who plays a seat. The name is last, where a right-to-left one reorders nothing."""
    if seat.user is None:
        return "a stand-in, in a vacant seat" if seat.vacant else f"a computer ({seat.level})"
    return f"{'' if seat.present else 'a stand-in for '}user {seat.user}, {seat.name}"


def _share(table: Table, index: int) -> str:
    seat = table.seats[index]
    gone = "ran out" if seat.conceded else "forfeited"
    return f"seat {index + 1}, {span(time_left(table, index)) if seat.present else gone}"


def _clock(table: Table, now: float) -> str:
    if (deadline := clocks.deadline(table)) is not None:
        return f"{span(deadline - now)} left"
    return "stopped" if table.timed else "none, so this turn has no time limit"


def _waits(table: Table, now: float) -> Iterator[str]:
    if out_of_time(table):
        yield "That player has run out of time, and the bot has yet to record the forfeit."
    if table.pause and table.pause.until is not None:
        yield f"The players have paused the clock for another {span(table.pause.until - now)}."
    elif table.pause:
        yield "Every player timed out, so the game has paused itself until one of them moves."
    if table.takeback_allowed_by:
        yield "A player has asked for a takeback, and waits for the others to answer."
    deserted = not any(seat.present for seat in table.seats)
    if table.status is Status.PLAYING and deserted and not table.computer_to_move:
        yield "Every player is away, and the computers wait until one takes a seat again."


def _nothing(table: Table) -> str:
    if table.status is Status.LOBBY:
        return f"Nothing. It waits to be {'accepted' if table.challenged else 'started'}."
    return f"Nothing. It waits for that {'computer' if table.computer_to_move else 'player'}."
