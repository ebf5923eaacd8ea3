"""What speaks against a move. The legal moves are those that nothing speaks against."""

from enum import StrEnum

from engine.cards.effects import Gains
from engine.game.state import HARBOUR_PLACE, MAX_FRONT, ActionKind
from engine.rules.pieces import Piece
from engine.rules.position import ACTIVATE, BUY, DISCARD, PASS, PLAY, Move, Position, Seat


class Reason(StrEnum):
    GAME_OVER = "game-over"
    NOT_YOUR_TURN = "not-your-turn"
    NO_ACTIONS_LEFT = "no-actions-left"
    EMPTY_SLOT = "empty-slot"
    NOT_IN_HAND = "not-in-hand"
    NOT_IN_FRONT = "not-in-front"
    TOO_LITTLE_GOLD = "too-little-gold"
    NO_VIKINGS = "no-vikings"
    FRONT_FULL = "front-full"
    ALREADY_DISCARDED = "already-discarded"
    NO_ABILITY = "no-ability"
    JUST_PLAYED = "just-played"
    ALREADY_USED = "already-used"
    VIKING_ALREADY_SPENT = "viking-already-spent"
    TARGET_MISSING = "target-missing"
    TARGET_UNWANTED = "target-unwanted"
    TARGET_NOT_OPPONENT = "target-not-opponent"
    TARGET_GUARDED = "target-guarded"
    TARGET_HAS_NOTHING = "target-has-nothing"
    MUST_ACT = "must-act"


def legal_moves(position: Position) -> list[Move]:
    """For the player to move. There are none once nothing is left to do but pass."""
    me = position.me
    moves: list[Move] = []
    hand = list(dict.fromkeys(me.hand))
    if position.actions:
        for slot, offered in enumerate(position.market):
            if offered is not None and against_buying(me, offered) is None:
                moves.append((BUY, offered, slot))
        for piece in hand:
            if against_playing(me, piece) is None:
                _add(moves, position, PLAY, piece)
        for piece in usable(position, me):
            if against_activating(position, piece) is None:
                _add(moves, position, ACTIVATE, piece)
    if against_discarding(position) is None:
        for piece in hand:
            moves.append((DISCARD, piece, None))
    if moves and against_passing(position) is None:
        moves.append((PASS, None, None))
    return moves


def _add(moves: list[Move], position: Position, kind: ActionKind, piece: Piece) -> None:
    if not is_aimed(position, position.me, kind, piece):
        moves.append((kind, piece, None))
        return
    for target in range(len(position.seats)):
        if against_target(position, position.me, kind, piece, target) is None:
            moves.append((kind, piece, target))


def usable(position: Position, seat: Seat) -> list[Piece]:
    """The cards with an ability that a player has, the Harbour included, ready or not."""
    harbour = position.harbour
    if harbour is None or not harbour.has_ability:
        return seat.front.abilities
    return [*seat.front.abilities, harbour]


def gold_needed(seat: Seat, kind: ActionKind, piece: Piece) -> int:
    """What a buy, a play or an activation takes before it gives anything."""
    if kind is BUY:
        return seat.front.price(piece)
    if kind is PLAY:
        return seat.front.price(piece) + seat.front.playing(piece).fee
    return seat.front.using(piece).fee


def against_buying(seat: Seat, piece: Piece) -> Reason | None:
    return Reason.TOO_LITTLE_GOLD if seat.gold < gold_needed(seat, BUY, piece) else None


def against_playing(seat: Seat, piece: Piece) -> Reason | None:
    if seat.vikings == 0:
        return Reason.NO_VIKINGS
    if seat.front.size >= MAX_FRONT and not piece.one_shot:
        return Reason.FRONT_FULL
    return Reason.TOO_LITTLE_GOLD if seat.gold < gold_needed(seat, PLAY, piece) else None


def against_activating(position: Position, piece: Piece) -> Reason | None:
    me = position.me
    if not piece.has_ability:
        return Reason.NO_ABILITY
    if me.vikings == 0:
        return Reason.NO_VIKINGS
    if (position.fresh or position.used) and ready_place(position, piece) is None:
        fresh = places(position, piece)[0] in position.fresh
        return Reason.JUST_PLAYED if fresh else Reason.ALREADY_USED
    if piece.needs_viking and position.viking_spent:
        return Reason.VIKING_ALREADY_SPENT
    return Reason.TOO_LITTLE_GOLD if me.gold < gold_needed(me, ACTIVATE, piece) else None


def against_discarding(position: Position) -> Reason | None:
    if position.extra_discards:
        return None
    if position.discarded:
        return Reason.ALREADY_DISCARDED
    return None if position.actions else Reason.NO_ACTIONS_LEFT


def against_passing(position: Position) -> Reason | None:
    return None if position.begun else Reason.MUST_ACT


def is_aimed(position: Position, seat: Seat, kind: ActionKind, piece: Piece) -> bool:
    """Whether a move names a target. A card is laid without one if nobody can be robbed."""
    if kind is ACTIVATE:
        return piece.needs_target
    if not piece.aimed_when_played:
        return False
    return piece.one_shot or any(
        against_target(position, seat, kind, piece, target) is None
        for target in range(len(position.seats))
    )


def against_target(
    position: Position, seat: Seat, kind: ActionKind, piece: Piece, target: int
) -> Reason | None:
    if not 0 <= target < len(position.seats) or position.seats[target] is seat:
        return Reason.TARGET_NOT_OPPONENT
    victim = position.seats[target]
    if victim.front.guarded:
        return Reason.TARGET_GUARDED
    gains = seat.front.playing(piece) if kind is PLAY else seat.front.using(piece)
    gold, vikings = takings(gains, victim)
    return None if gold or vikings else Reason.TARGET_HAS_NOTHING


def takings(gains: Gains, victim: Seat) -> tuple[int, int]:
    """The gold and Vikings that a victim has to give."""
    return min(gains.taken_gold, victim.gold), min(gains.taken_vikings, victim.vikings)


def places(position: Position, piece: Piece) -> list[int]:
    """Where the player to move has copies of a card."""
    if piece is position.harbour:
        return [HARBOUR_PLACE]
    return [place for place, laid in enumerate(position.me.front.pieces) if laid is piece]


def ready_place(position: Position, piece: Piece) -> int | None:
    for place in places(position, piece):
        if place not in position.fresh and place not in position.used:
            return place
    return None
