"""Moves at a table, whoever makes them: a person, a computer or the clock."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.tables import seats, takebacks
from bot.tables.log import Author
from bot.tables.model import Pause, Person, Table
from bot.tables.refused import Refused
from bot.tables.time_limits import require_time_left
from engine.game.moves import IllegalAction, apply
from engine.game.views import own_view
from engine.players import least_committing
from engine.rules.actions import Action
from engine.rules.checks import Reason
from engine.rules.refusals import Refusal

TIMEOUTS_ALLOWED = 3


def require_turn(table: Table, person: Person, version: int | None = None) -> int:
    """The person's seat, if it is theirs to move and nothing has happened since they chose."""
    game = table.running()
    seat = table.own_seat(person)
    require_presence(table, seat)
    table.require_version(version)
    if game.to_move != seat:
        raise IllegalAction(Refusal(Reason.NOT_YOUR_TURN))
    require_time_left(table)
    return seat


def require_presence(table: Table, seat: int) -> None:
    if not table.seats[seat].present:
        raise Refused("computer-has-seat")


def move(table: Table, person: Person, action: Action, version: int | None = None) -> Table:
    table = seats.without_release_vote(table, require_turn(table, person, version))
    paused_itself = table.pause == Pause()
    table = replace(table, missed=(), pause=None if paused_itself else table.pause)
    return takebacks.remember(table, _make(table, action, Author.PERSON))


def moves(table: Table, person: Person, actions: Sequence[Action], version: int) -> Table:
    """Several moves of one turn, such as a card and the answer to its question: all or none."""
    require_turn(table, person, version)
    for action in actions:
        table = move(table, person, action)
    return table


def computer_move(table: Table, action: Action, version: int) -> Table:
    """Does nothing if the seat's owner came back, or the game moved on, while it was thinking."""
    if table.computer_to_move is None or version != table.log_length:
        return table
    return _make(table, action, Author.COMPUTER)


def time_out(table: Table) -> Table:
    """Finish the current player's turn for them."""
    seat, turn = table.running().to_move, table.turn
    table = table.with_seat(seat, timeouts=table.seats[seat].timeouts + 1).tell("timed-out", seat)
    table = replace(takebacks.overtake(table), undo=None)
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
    return takebacks.overtake(table).advanced(apply(table.running(), action), author)
