"""Moves at a table, whoever makes them: a person, a computer or the clock."""

from msgspec.structs import replace

from bot.tables.model import Pause, Person, Status, Table
from bot.tables.refused import Refused
from engine.actions import Action
from engine.legality import IllegalAction, Reason, Refusal
from engine.moves import apply
from engine.players import Level, least_committing
from engine.views import own_view

TIMEOUTS_ALLOWED = 3
STAND_IN = Level.NORMAL


def require_turn(table: Table, person: Person, move_number: int | None = None) -> int:
    """The person's seat, if it is theirs to move and nothing has happened since they chose."""
    game = table.running()
    seat = table.own_seat(person)
    if table.seats[seat].level:
        raise Refused("computer-has-seat")
    if move_number is not None and move_number != table.move_number:
        raise Refused("stale-choice")
    if game.to_move != seat:
        raise IllegalAction(Refusal(Reason.NOT_YOUR_TURN))
    return seat


def move(table: Table, person: Person, action: Action, move_number: int) -> Table:
    table = table.without_release_of(require_turn(table, person, move_number))
    paused_itself = table.pause == Pause()
    table = replace(table, missed=(), pause=None if paused_itself else table.pause)
    return _make(table, action)


def computer_move(table: Table, action: Action, move_number: int) -> Table:
    """Does nothing if the seat's owner came back, or the game moved on, while it was thinking."""
    if table.computer_to_move is None or move_number != table.move_number:
        return table
    return _make_for_them(table, action)


def time_out(table: Table) -> Table:
    """Finish the current player's turn for them."""
    game = table.running()
    seat, turn = game.to_move, game.current.turns
    table = table.with_seat(seat, timeouts=table.seats[seat].timeouts + 1).tell("timed-out", seat)
    while table.open and table.running().players[seat].turns == turn:
        table = _make_for_them(table, least_committing(own_view(table.running())))
    if not table.open:
        return table
    table = replace(table, missed=(*table.missed, seat))
    if all(index in table.missed for index, each in enumerate(table.seats) if each.present):
        return _take_a_break(table)
    if table.seats[seat].timeouts >= TIMEOUTS_ALLOWED:
        return table.with_seat(seat, level=STAND_IN).tell("stand-in", seat)
    return table


def _take_a_break(table: Table) -> Table:
    """Everyone is away, so that round's time-outs count against nobody."""
    for seat in set(table.missed):
        if table.seats[seat].user is not None:
            forgiven = max(0, table.seats[seat].timeouts - 1)
            table = table.with_seat(seat, timeouts=forgiven, level=None)
    return replace(table, missed=(), pause=Pause()).tell("paused-itself")


def _make_for_them(table: Table, action: Action) -> Table:
    if table.seats[table.running().to_move].holders:
        table = replace(table, automatic=(*table.automatic, table.move_number))
    return _make(table, action)


def _make(table: Table, action: Action) -> Table:
    game = apply(table.running(), action)
    if game.over:
        return replace(table, game=game, status=Status.FINISHED, votes=(), pause=None)
    return replace(table, game=game)
