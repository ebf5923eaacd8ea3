"""Moves at a table, whoever makes them: a person, a computer or the clock."""

from msgspec.structs import replace

from bot.tables import seats, takebacks
from bot.tables.log import Author
from bot.tables.model import Pause, Person, Table
from bot.tables.refused import Refused
from engine.game.legality import IllegalAction, Reason, Refusal
from engine.game.moves import apply
from engine.game.views import own_view
from engine.players import least_committing
from engine.rules.actions import Action

TIMEOUTS_ALLOWED = 3


def require_turn(table: Table, person: Person, version: int | None = None) -> int:
    """The person's seat, if it is theirs to move and nothing has happened since they chose."""
    game = table.running()
    seat = table.own_seat(person)
    require_presence(table, seat)
    table.require_version(version)
    if game.to_move != seat:
        raise IllegalAction(Refusal(Reason.NOT_YOUR_TURN))
    return seat


def require_presence(table: Table, seat: int) -> None:
    if not table.seats[seat].present:
        raise Refused("computer-has-seat")


def move(table: Table, person: Person, action: Action, version: int | None = None) -> Table:
    table = table.without_release_of(require_turn(table, person, version))
    paused_itself = table.pause == Pause()
    table = replace(table, missed=(), pause=None if paused_itself else table.pause)
    return takebacks.remember(table, _make(table, action, Author.PERSON))


def computer_move(table: Table, action: Action, version: int) -> Table:
    """Does nothing if the seat's owner came back, or the game moved on, while it was thinking."""
    if table.computer_to_move is None or version != table.log_length:
        return table
    return _make(table, action, Author.COMPUTER)


def time_out(table: Table) -> Table:
    """Finish the current player's turn for them."""
    seat, turn = table.running().to_move, table.turn
    table = table.with_seat(seat, timeouts=table.seats[seat].timeouts + 1).tell("timed-out", seat)
    table = replace(table, undo=None)
    while table.open and table.turn == turn:
        table = _make(table, least_committing(own_view(table.running())), Author.CLOCK)
    if not table.open:
        return table
    table = replace(table, missed=(*table.missed, seat))
    all_away = all(i in table.missed for i, each in enumerate(table.seats) if each.present)
    if all_away and not table.in_tournament:
        return _take_a_break(table)
    if table.seats[seat].timeouts >= TIMEOUTS_ALLOWED:
        return seats.stand_in(table, seat).tell("stand-in", seat)
    return table


def _take_a_break(table: Table) -> Table:
    """Everyone is away, so that round's time-outs count against nobody."""
    for seat in set(table.missed):
        if table.seats[seat].user is not None:
            table = seats.give_back(table, seat, timeouts=max(0, table.seats[seat].timeouts - 1))
    return replace(table, missed=(), pause=Pause()).tell("paused-itself")


def _make(table: Table, action: Action, author: Author) -> Table:
    table = replace(table, takeback_allowed_by=())
    return table.advanced(apply(table.running(), action), author)
