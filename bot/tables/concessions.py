"""Losing a game before its last move: by resigning, or by running out of time on a chess clock."""

from msgspec.structs import replace

from bot.tables import results, seats
from bot.tables.model import Clock, Concession, Occasion, Person, Status, Table
from bot.tables.refused import Refused
from bot.tables.time_limits import require_time_left, time_allowed


def can_resign(table: Table) -> bool:
    """Whether a player's giving up would decide this game. A daily deal is scored, not won."""
    return len(table.seats) == 2 and table.occasion is not Occasion.DAILY_DEAL


def leaving_is_resigning(table: Table) -> bool:
    """Whether a player who left would lose a game of two by it, so that only Resign is offered."""
    return table.status is Status.PLAYING and table.competitive and can_resign(table)


def resign(table: Table, person: Person) -> Table:
    """End a game of two as the person's loss. Raises `Refused` in any other game."""
    table.require_running()
    seat = table.own_seat(person)
    if not can_resign(table):
        raise Refused("cannot-resign")
    require_time_left(table)
    for index, each in enumerate(table.seats):
        if each.user is not None and not each.present:  # an opponent who is only away still wins
            table = seats.give_back(table, index, timeouts=each.timeouts)
    return _concede(table, seat, Concession.RESIGNED).close(Concession.RESIGNED, seat)


def run_out(table: Table) -> Table:
    """Forfeit the seat that is to move. The game ends if that leaves only one player."""
    seat = table.running().to_move
    table = replace(table, clock=Clock(began=table.now))
    table = table.with_seat(seat, time_used=time_allowed(table))
    table = _concede(table, seat, Concession.OUT_OF_TIME)
    if results.last_standing(table) is not None:
        return table.close(Concession.OUT_OF_TIME, seat)
    return seats.vacate(table.tell(Concession.OUT_OF_TIME, seat), seat)


def conceded_to(table: Table) -> int | None:
    """The seat that was left when a concession ended the game, or None if none did."""
    if not table.conceded:
        return None
    left = [index for index, seat in enumerate(table.seats) if not seat.conceded]
    return min(left, key=lambda index: table.seats[index].level is not None)


def _concede(table: Table, seat: int, how: Concession) -> Table:
    left_in = table.seats[seat].left_in or table.running().round
    return table.with_seat(seat, conceded=how, left_in=left_in)
