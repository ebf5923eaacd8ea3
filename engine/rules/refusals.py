"""Why an action is illegal, with the card and the amounts that a player needs to be told."""

from msgspec import Struct

from engine.cards import Card
from engine.rules import checks
from engine.rules.actions import Action, ActionKind, Buy, Choose, Discard, Pass, Play
from engine.rules.checks import Reason
from engine.rules.pieces import Piece, piece_of
from engine.rules.position import ACTIVATE, BUY, PLAY, PlayerState, Position, action_of


class Refusal(Struct, frozen=True):
    reason: Reason
    card: Card | None = None
    need: int = 0
    have: int = 0
    target: int | None = None


def refusal_in(position: Position, action: Action) -> Refusal | None:
    """Why the player to move may not take this action, or None if they may."""
    me = position.me
    if position.over:
        return Refusal(Reason.GAME_OVER)
    if position.asking is not None:
        return _answer(position, position.asking, action)
    if isinstance(action, Choose):
        return Refusal(Reason.NO_QUESTION)
    if isinstance(action, Pass):
        reason = checks.against_passing(position)
        return Refusal(reason) if reason else None
    if not position.actions and not isinstance(action, Discard):
        return Refusal(Reason.NO_ACTIONS_LEFT)
    if isinstance(action, Buy):
        offered = position.market[action.slot] if 0 <= action.slot < len(position.market) else None
        if offered is None:
            return Refusal(Reason.EMPTY_SLOT)
        return explained(checks.against_buying(me, offered), me, BUY, offered)

    card = position.cards.by_id.get(action.card)
    piece = piece_of(card) if card else None
    if isinstance(action, Discard | Play):
        if piece is None or piece not in me.hand:
            return Refusal(Reason.NOT_IN_HAND, card)
        if isinstance(action, Discard):
            reason = checks.against_discarding(position)
            return Refusal(reason, card) if reason else None
        kind, reason = PLAY, checks.against_playing(me, piece)
    else:
        if piece is None or not checks.places(position, piece):
            return Refusal(Reason.NOT_IN_FRONT, card)
        kind, reason = ACTIVATE, checks.against_activating(position, piece)
    reason = reason or checks.against_asking(position, kind, piece)
    return explained(reason, me, kind, piece) or _aim(position, kind, piece, action.target)


def _answer(position: Position, asking: Piece, action: Action) -> Refusal | None:
    if not isinstance(action, Choose):
        return Refusal(Reason.MUST_CHOOSE, asking.card)
    legal = action in map(action_of, checks.legal_moves(position))
    return None if legal else Refusal(Reason.NOT_A_CHOICE, asking.card)


def _aim(position: Position, kind: ActionKind, piece: Piece, target: int | None) -> Refusal | None:
    if target is None:
        aimed = checks.is_aimed(position, position.me, kind, piece)
        return Refusal(Reason.TARGET_MISSING, piece.card) if aimed else None
    if not (piece.aimed_when_played if kind is PLAY else piece.aimed_when_used):
        return Refusal(Reason.TARGET_UNWANTED, piece.card)
    reason = checks.against_target(position, position.me, kind, piece, target)
    if reason is Reason.TARGET_NOT_OPPONENT:
        return Refusal(reason, piece.card)
    return Refusal(reason, piece.card, target=target) if reason else None


def explained(
    reason: Reason | None, seat: PlayerState, kind: ActionKind, piece: Piece
) -> Refusal | None:
    if reason is Reason.TOO_LITTLE_GOLD:
        return Refusal(reason, piece.card, checks.gold_needed(seat, kind, piece), seat.gold)
    return Refusal(reason, piece.card) if reason else None
