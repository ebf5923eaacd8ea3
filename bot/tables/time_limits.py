"""How much time a table's players have: for each turn at a pace, or in all on a chess clock."""

from bot.tables.model import Table
from bot.tables.refused import Refused


def time_allowed(table: Table) -> float | None:
    """A seat's share of the round length, or else the pace's limit for each turn."""
    return table.round_length / len(table.seats) if table.round_length else table.pace.seconds


def turn_limit(table: Table) -> float | None:
    """How long the current turn may take in all."""
    if (allowed := time_allowed(table)) is None:
        return None
    return allowed - table.seats[table.turn[1]].time_used


def out_of_time(table: Table) -> bool:
    """Whether the player to move has used up their share of the round length."""
    limit, since = turn_limit(table), table.clock.running_since
    if not (table.round_length and table.open and table.seats[table.turn[1]].present):
        return False
    assert limit is not None
    return (table.now if since is None else since) + limit - table.clock.spent <= table.now


def time_left(table: Table, seat: int) -> float:
    """What remains of a seat's share of the round length, which the table must have."""
    assert table.round_length
    this_turn = table.clock.elapsed(table.now) if seat == table.turn[1] else 0
    return max(0, table.round_length / len(table.seats) - table.seats[seat].time_used - this_turn)


def require_time_left(table: Table) -> None:
    """Raise `Refused` if a share has run out, though the forfeit has yet to be stored."""
    if out_of_time(table):
        raise Refused("out-of-time")
