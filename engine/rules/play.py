"""Carrying out a legal move's changes, and passing the turn on."""

from typing import Final, assert_never

from msgspec.structs import replace

from engine.rules.actions import ActionKind
from engine.rules.changes import (
    DECK,
    DISCARDS,
    FRONT,
    GOLD,
    HAND,
    MARKET,
    VIKINGS,
    Asked,
    CardMoved,
    Change,
    Gained,
    Paid,
    Resource,
    Saved,
    Took,
)
from engine.rules.checks import legal_moves, ready_place
from engine.rules.events import Ending, Payout
from engine.rules.limits import MOST_MOVES
from engine.rules.outcomes import changes_of, changes_of_rest, ending_of, event_of
from engine.rules.pieces import piece_of
from engine.rules.position import ACTIVATE, CHOOSE, DISCARD, Move, PlayerState, Position, Turn
from engine.rules.versions import TURN_LIMIT_SINCE

_NEW_TURN: Final = Turn()
_NO_TURN: Final = Turn(actions=0)
_REST: Final[Move] = (ActionKind.REST, None, None)


def make(position: Position, move: Move) -> list[Move]:
    """Carry out a legal move, and return the moves of whoever is next: none if the game is over."""
    carry_out(position, move)
    return advance(position)


def carry_out(position: Position, move: Move) -> None:
    """Record a legal move or a rest and make its changes, without passing the turn on."""
    changes = changes_of_rest(position) if move is _REST else changes_of(position, move)
    if position.events is not None:
        position.events.append(event_of(position, move, changes))
    position.ending = position.ending or ending_of(position, changes)
    _spend_action(position, move)
    for change in changes:
        _change(position, change)
    if position.moves >= MOST_MOVES and position.rules >= TURN_LIMIT_SINCE:
        position.actions = position.extra_discards = 0


def advance(position: Position) -> list[Move]:
    """End turns, resting whoever has no move at all, until someone has one or the game is over."""
    while not position.over:
        if (position.actions or position.extra_discards or position.asking) and (
            moves := legal_moves(position)
        ):
            return moves
        if not position.begun:
            carry_out(position, _REST)
        _end_turn(position)
    return []


def _spend_action(position: Position, move: Move) -> None:
    kind, piece, _ = move
    position.begun = True
    position.moves += kind is not CHOOSE
    if piece is None:
        position.actions = position.extra_discards = 0
    elif kind is CHOOSE:
        position.asking = None
    elif kind is DISCARD and position.extra_discards:
        position.extra_discards -= 1
    else:
        position.actions -= 1
        position.discarded = position.discarded or kind is DISCARD
        if kind is ACTIVATE:
            place = ready_place(position, piece)
            assert place is not None
            position.used = (*position.used, place)
            position.viking_spent = position.viking_spent or piece.needs_viking


def _change(position: Position, change: Change) -> None:
    match change:
        case CardMoved():
            _move_card(position, change)
        case Paid():
            _add(position, position.me, change.resource, -change.amount)
        case Gained():
            gainer = position.me if change.rival is None else position.seats[change.rival]
            _add(position, gainer, change.resource, change.amount)
        case Took():
            _add(position, position.seats[change.rival], change.resource, -change.amount)
            _add(position, position.me, change.resource, change.amount)
        case Asked():
            assert change.cause.card is not None
            position.asking = piece_of(position.cards[change.cause.card])
        case Saved():
            pass
        case _:
            assert_never(change)


def _add(position: Position, player: PlayerState, resource: Resource, amount: int) -> None:
    if resource is GOLD:
        player.gold += amount
    elif resource is VIKINGS:
        player.vikings += amount
    elif resource is Resource.ACTIONS:
        position.actions += amount
    elif resource is Resource.FREE_DISCARDS:
        position.extra_discards += amount
    else:
        assert_never(resource)


def _move_card(position: Position, move: CardMoved) -> None:
    me = position.me
    if move.card is None:
        piece, position.deck = piece_of(position.deck[0]), position.deck[1:]
    else:
        piece = piece_of(position.cards[move.card])
    if move.origin is HAND:
        me.hand.remove(piece)
    elif move.origin is DISCARDS:
        position.discards.remove(piece.card)
    if move.slot is not None:
        position.market[move.slot] = piece if move.destination is MARKET else None
    if move.destination is HAND:
        me.hand.append(piece)
        if move.origin is DECK:
            me.drawn += (piece.card,)
    elif move.destination is FRONT:
        position.fresh = (*position.fresh, me.front.size)
        me.front = me.front.plus(piece)
    elif move.destination is DISCARDS:
        position.discards.append(piece.card)


def _end_turn(position: Position) -> None:
    position.me.turns += 1
    if position.to_move + 1 < len(position.seats):
        position.to_move += 1
    elif position.ending is not None:
        position.over = True
        position.start_turn(_NO_TURN)
        return
    else:
        position.to_move = 0
        position.round += 1
        if position.round >= position.cards.round_limit:
            position.ending = Ending.ROUND_LIMIT
            if position.events:
                position.events[-1] = replace(position.events[-1], ending=Ending.ROUND_LIMIT)
    position.start_turn(_NEW_TURN)
    me, income = position.me, position.me.front.on_turn
    me.gold += income.gold
    me.vikings += income.vikings
    position.income = Payout.of(income.gold, income.vikings)
