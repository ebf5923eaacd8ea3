"""Everything that happens to a table because time passes."""

from msgspec.structs import replace

from bot.tables import seats, turns, votes
from bot.tables.model import DAY, HOUR, Clock, Pace, Status, Table

REMINDER_SHARE = 0.8  # of a turn's time
IDLE_LIVE_LOBBY = HOUR
IDLE_LOBBY = 2 * DAY
IDLE_GAME = 21 * DAY


def wind(before: Table, table: Table) -> Table:
    """Bring the clock into line with a change: restart it, stop it or let it run."""
    clock = table.clock
    taken_back = table.move_number < before.move_number  # which sets the clock itself
    if (before.turn, before.pace) != (table.turn, table.pace) and not taken_back:
        clock = Clock(began=table.now)
    if table.timed and not (table.pause or table.stalled) and _waits_for_a_person(table):
        if clock.running_since is None:
            clock = replace(clock, running_since=table.now)
    elif clock.running_since is not None:
        clock = replace(clock, spent=clock.elapsed(table.now), running_since=None)
    return replace(table, clock=clock)


def deadline(table: Table, share: float = 1) -> float | None:
    """When the given share of the turn's time will have gone, if the clock is running."""
    if table.clock.running_since is None or table.pace.seconds is None:
        return None
    return table.clock.running_since + share * table.pace.seconds - table.clock.spent


def next_due(table: Table) -> float | None:
    """When the table next needs attention without anybody asking."""
    if not table.open:
        return None
    if table.computer_to_move or any(votes.is_decided(table, vote) for vote in table.votes):
        return table.now
    moments = [
        _idle_limit(table),
        deadline(table, 1 if table.clock.reminded else REMINDER_SHARE),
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
    if reached(_idle_limit(table)):
        return _close_idle(table)
    told, table = table.notice_count, votes.settle(table)
    if table.notice_count != told:
        return table  # a vote was enacted, and the clock has yet to be wound for it
    if table.pause and reached(table.pause.until):
        return votes.end_pause(table)
    if reached(deadline(table)):
        return turns.time_out(table)
    if not table.clock.reminded and reached(deadline(table, REMINDER_SHARE)):
        reminded = replace(table, clock=replace(table.clock, reminded=True))
        return reminded.tell("reminder", table.running().to_move)
    return table


def _waits_for_a_person(table: Table) -> bool:
    return table.seats[table.running().to_move].present


def _idle_limit(table: Table) -> float:
    if table.status is Status.LOBBY:
        return table.last_active + (IDLE_LIVE_LOBBY if table.pace is Pace.LIVE else IDLE_LOBBY)
    deserted = not any(seat.present for seat in table.seats)
    return table.last_active + (IDLE_LOBBY if deserted else IDLE_GAME)


def _close_idle(table: Table) -> Table:
    if table.rated and table.game and table.pace is Pace.NONE and table.has_company:
        # Sitting on a rated game must not be a way out of losing it.
        table = table if table.stalled else seats.vacate(table, table.game.to_move)
    return table.close("idle")
