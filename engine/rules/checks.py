"""Which moves are legal. Each `against_…` returns the reason that a move is illegal, or None."""

from enum import StrEnum
from typing import assert_never

from engine.cards.effects import Question
from engine.rules.actions import ActionKind
from engine.rules.limits import MAX_FRONT
from engine.rules.pieces import Piece, piece_of
from engine.rules.position import (
    ACTIVATE,
    BUY,
    CHOOSE,
    DISCARD,
    HARBOUR_PLACE,
    PASS,
    PLAY,
    Move,
    PlayerState,
    Position,
)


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
    MUST_CHOOSE = "must-choose"
    NO_QUESTION = "no-question"
    NOT_A_CHOICE = "not-a-choice"
    NOTHING_TO_CHOOSE = "nothing-to-choose"


def legal_moves(position: Position) -> list[Move]:
    """For the player to move. There are none once nothing is left to do but pass."""
    if position.asking is not None:
        return choices(position, CHOOSE, position.asking)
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
    if piece.question is None and not (piece.aimed_when_played or piece.aimed_when_used):
        moves.append((kind, piece, None))
    elif against_asking(position, kind, piece) is None:
        for target in _targets(position, kind, piece):
            moves.append((kind, piece, target))


def _targets(position: Position, kind: ActionKind, piece: Piece) -> list[int | None]:
    """The seats that a move may be aimed at, or just None if it is not aimed."""
    if not is_aimed(position, position.me, kind, piece):
        return [None]
    return [
        target
        for target in range(len(position.seats))
        if against_target(position, position.me, kind, piece, target) is None
    ]


def choices(position: Position, kind: ActionKind, asking: Piece) -> list[Move]:
    """The legal answers to a card's question: now, or else once it is played or activated."""
    assert asking.question is not None
    front, gold, hand = position.me.front, position.me.gold, list(position.me.hand)
    if kind is PLAY:
        gold -= front.price(asking)
        hand.remove(asking)
    match asking.question:
        case Question.OPTION:
            offered = asking.options
        case Question.HAND:
            offered = hand
        case Question.DISCARDS:  # not another such card, or two could fetch each other for ever
            pile = map(piece_of, position.discards)
            offered = [piece for piece in pile if piece.question is not Question.DISCARDS]
        case _:
            assert_never(asking.question)
    return [
        (CHOOSE, chosen, target)
        for chosen in dict.fromkeys(offered)
        if front.using(asking.ability_with(chosen)).fee <= gold
        for target in _targets(position, CHOOSE, asking.ability_with(chosen))
    ]


def usable(position: Position, seat: PlayerState) -> list[Piece]:
    """The cards with an ability that a player has, the Harbour included, ready or not."""
    harbour = position.harbour
    if harbour is None or not harbour.has_ability:
        return seat.front.abilities
    return [*seat.front.abilities, harbour]


def gold_needed(seat: PlayerState, kind: ActionKind, piece: Piece) -> int:
    """What a buy, a play or an activation takes before it gives anything."""
    if kind is BUY:
        return seat.front.price(piece)
    if kind is PLAY:
        return seat.front.price(piece) + seat.front.playing(piece).fee
    return seat.front.using(piece).fee


def against_buying(seat: PlayerState, piece: Piece) -> Reason | None:
    return Reason.TOO_LITTLE_GOLD if seat.gold < seat.front.price(piece) else None


def against_playing(seat: PlayerState, piece: Piece) -> Reason | None:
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


def against_asking(position: Position, kind: ActionKind, piece: Piece) -> Reason | None:
    """A question needs an answer, or the turn could not go on."""
    asks = piece.question and (piece.one_shot or kind is ACTIVATE)
    return Reason.NOTHING_TO_CHOOSE if asks and not choices(position, kind, piece) else None


def against_discarding(position: Position) -> Reason | None:
    if position.extra_discards:
        return None
    if position.discarded:
        return Reason.ALREADY_DISCARDED
    return None if position.actions else Reason.NO_ACTIONS_LEFT


def against_passing(position: Position) -> Reason | None:
    return None if position.begun else Reason.MUST_ACT


def is_aimed(position: Position, seat: PlayerState, kind: ActionKind, piece: Piece) -> bool:
    """Whether a move names a target. A card is laid without one if nobody can be robbed."""
    if kind is not PLAY:
        return piece.needs_target if kind is CHOOSE else piece.aimed_when_used
    if not piece.aimed_when_played:
        return False
    return piece.one_shot or any(
        against_target(position, seat, kind, piece, target) is None
        for target in range(len(position.seats))
    )


def against_target(
    position: Position, seat: PlayerState, kind: ActionKind, piece: Piece, target: int
) -> Reason | None:
    if not 0 <= target < len(position.seats) or position.seats[target] is seat:
        return Reason.TARGET_NOT_OPPONENT
    victim = position.seats[target]
    if victim.front.guarded:
        return Reason.TARGET_GUARDED
    gains = seat.front.playing(piece) if kind is PLAY else seat.front.using(piece)
    takes = (gains.taken_gold and victim.gold) or (gains.taken_vikings and victim.vikings)
    return None if takes else Reason.TARGET_HAS_NOTHING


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
