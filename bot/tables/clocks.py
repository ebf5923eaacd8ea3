"""Everything that happens to a table because time passes."""

from msgspec.structs import replace

from bot.tables import concessions, seats, turns, votes
from bot.tables.model import DAY, HOUR, Clock, Pace, Status, Table
from bot.tables.time_limits import out_of_time, time_allowed, time_left, turn_limit

REMINDER_SHARE = 0.2  # of the time allowed, which is left when the reminder comes
IDLE_LIVE_LOBBY = HOUR
IDLE_LOBBY = 2 * DAY
IDLE_GAME = 21 * DAY


def wind(before: Table, table: Table) -> Table:
    """Bring the clock into line with a change: restart it, stop it or let it run."""
    clock = table.clock
    taken_back = table.move_number < before.move_number  # which sets the clock itself
    if (before.turn, before.pace) != (table.turn, table.pace) and not taken_back:
        table, clock = _charged(table, before.turn[1]), Clock(began=table.now)
    if table.timed and not (table.pause or table.stalled) and _waits_for_a_person(table):
        if clock.running_since is None:
            clock = replace(clock, running_since=table.now)
    elif clock.running_since is not None:
        clock = replace(clock, spent=clock.elapsed(table.now), running_since=None)
    return replace(table, clock=clock)


def deadline(table: Table) -> float | None:
    """When the time of the player to move runs out, if the clock is running."""
    if table.clock.running_since is None or (limit := turn_limit(table)) is None:
        return None
    return table.clock.running_since + limit - table.clock.spent


def latest_end(table: Table) -> float:
    """When a game with a round length will have ended, unless its clock is stopped meanwhile."""
    playing = (index for index, seat in enumerate(table.seats) if seat.present)
    return table.now + sum(time_left(table, index) for index in playing)


def extend(table: Table, until: float) -> Table:
    """Put a running clock back, if it would run out before that moment. A round never grows."""
    if table.round_length or (due := deadline(table)) is None or due >= until:
        return table
    return replace(table, clock=replace(table.clock, spent=table.clock.spent - (until - due)))


def next_due(table: Table) -> float | None:
    """When the table next needs attention without anybody asking."""
    if not table.open:
        return None
    decided = any(votes.is_decided(table, vote) for vote in table.votes)
    if table.computer_to_move or out_of_time(table) or decided:
        return table.now
    moments = [
        _idle_limit(table),
        _reminder(table),
        deadline(table),
        table.pause.until if table.pause else None,
        *(vote.lapses for vote in table.votes),
    ]
    return min(moment for moment in moments if moment is not None)


def on_due(table: Table) -> Table:
    """Do whatever has fallen due; the table comes back unchanged if a move got there first."""

    def reached(moment: float | None) -> bool:
        return moment is not None and moment <= table.now

    if not table.open:
        return table
    if out_of_time(table):
        return concessions.run_out(table)
    if reached(_idle_limit(table)):
        return _close_idle(table)
    told, table = table.notice_count, votes.settle(table)
    if table.notice_count != told:
        return table  # a vote was enacted, and the clock has yet to be wound for it
    if table.pause and reached(table.pause.until):
        return votes.end_pause(table)
    if reached(deadline(table)):
        return turns.time_out(table)
    return _remind(table) if reached(_reminder(table)) else table


def _charged(table: Table, seat: int) -> Table:
    """The table with the turn that has just ended taken from a seat's share of the round."""
    if not table.round_length:
        return table
    used = table.seats[seat].time_used + table.clock.elapsed(table.now)
    return table.with_seat(seat, time_used=used)


def _reminder(table: Table) -> float | None:
    """When the player to move is to be reminded: once a turn, or on a chess clock once a game."""
    due, allowed = deadline(table), time_allowed(table)
    if due is None or allowed is None or table.clock.reminded:
        return None
    return None if table.seats[table.turn[1]].reminded else due - REMINDER_SHARE * allowed


def _remind(table: Table) -> Table:
    seat = table.running().to_move
    table = replace(table, clock=replace(table.clock, reminded=True))
    if table.round_length:
        return table.with_seat(seat, reminded=True).tell("reminder", seat, "share")
    return table.tell("reminder", seat)


def _waits_for_a_person(table: Table) -> bool:
    return table.seats[table.running().to_move].present


def _idle_limit(table: Table) -> float | None:
    if table.round_length and deadline(table) is not None:
        return None  # the clock ends this game, however long it was stopped before
    if table.status is Status.LOBBY:
        return table.last_active + (IDLE_LIVE_LOBBY if table.pace is Pace.LIVE else IDLE_LOBBY)
    deserted = not any(seat.present for seat in table.seats)
    return table.last_active + (IDLE_LOBBY if deserted else IDLE_GAME)


def _close_idle(table: Table) -> Table:
    if table.rated and table.game and table.pace is Pace.NONE and table.has_company:
        # Sitting on a rated game must not be a way out of losing it.
        table = table if table.stalled else seats.vacate(table, table.game.to_move)
    return table.close("idle")
