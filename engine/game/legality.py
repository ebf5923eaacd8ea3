"""Which actions are legal and, for the others, why not, as the core's checks decide it."""

from collections.abc import Iterator

from msgspec import Struct

from engine.cards import Card
from engine.game.state import ActionKind, Game, kind_of
from engine.game.views import PlayerView, View
from engine.rules import checks
from engine.rules.actions import Action, Buy, Discard, Pass, Play
from engine.rules.checks import Reason
from engine.rules.pieces import Piece, front_of, piece_of
from engine.rules.position import (
    ACTIVATE,
    BUY,
    PLAY,
    Position,
    Seat,
    action_of,
    position_of,
)

__all__ = [
    "IllegalAction",
    "Reason",
    "Refusal",
    "candidates",
    "legal_actions",
    "obstacle_to_playing",
    "open_kinds",
    "price",
    "refusal",
    "refusal_in",
]


class Refusal(Struct, frozen=True):
    reason: Reason
    card: Card | None = None
    need: int = 0
    have: int = 0
    target: int | None = None


class IllegalAction(ValueError):
    """Raised by `apply`; `refusal` says why."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def legal_actions(position: Game | View) -> list[Action]:
    """Every action open to a view's seat, or to the player to move in a game."""
    if position.over or (isinstance(position, View) and position.seat != position.to_move):
        return []
    core = position_of(position) if isinstance(position, Game) else position.position
    return [action_of(move) for move in checks.legal_moves(core)]


def open_kinds(seen: View) -> list[ActionKind]:
    """The kinds of action that the view's seat may take."""
    legal = {kind_of(action) for action in legal_actions(seen)}
    return [deed for deed in ActionKind if deed in legal]


def candidates(seen: View) -> Iterator[Action]:
    """Every action that names something the seat has or sees, whether legal or not."""
    if seen.seat is None:
        return
    position = seen.position
    seat = position.seats[seen.seat]
    opponents = [other for other in range(len(seen.players)) if other != seen.seat]
    hand = list(dict.fromkeys(seat.hand))
    yield from (Buy(slot) for slot, offered in enumerate(seen.market) if offered)
    for kind, pieces in ((PLAY, hand), (ACTIVATE, checks.usable(position, seat))):
        for piece in pieces:
            for target in opponents if checks.is_aimed(position, seat, kind, piece) else (None,):
                yield action_of((kind, piece, target))
    yield from (Discard(piece.card.id) for piece in hand)
    yield Pass()


def price(seen: View, card: Card, kind: ActionKind = BUY) -> int:
    """The gold that the view's seat needs to buy, play or activate a card, after its discounts.

    In the public view, it is what the player to move needs.
    """
    player = seen.current if seen.seat is None else seen.players[seen.seat]
    return checks.gold_needed(_seat(player), kind, piece_of(card))


def obstacle_to_playing(player: PlayerView, card: Card) -> Refusal | None:
    """What in a player's own affairs keeps them from playing a card, whoever's turn it is."""
    seat, piece = _seat(player), piece_of(card)
    return _explained(checks.against_playing(seat, piece), seat, PLAY, piece)


def refusal(seen: View, action: Action) -> Refusal | None:
    """Why the view's seat may not take this action now, or None if it may."""
    if not seen.over and seen.seat != seen.to_move:
        return Refusal(Reason.NOT_YOUR_TURN)
    return refusal_in(seen.position, action)


def refusal_in(position: Position, action: Action) -> Refusal | None:
    """Likewise for the player to move in a position."""
    me = position.me
    if position.over:
        return Refusal(Reason.GAME_OVER)
    if isinstance(action, Pass):
        reason = checks.against_passing(position)
        return Refusal(reason) if reason else None
    if not position.actions and not isinstance(action, Discard):
        return Refusal(Reason.NO_ACTIONS_LEFT)
    if isinstance(action, Buy):
        offered = position.market[action.slot] if 0 <= action.slot < len(position.market) else None
        if offered is None:
            return Refusal(Reason.EMPTY_SLOT)
        return _explained(checks.against_buying(me, offered), me, BUY, offered)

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
    return _explained(reason, me, kind, piece) or _aim(position, kind, piece, action.target)


def _aim(position: Position, kind: ActionKind, piece: Piece, target: int | None) -> Refusal | None:
    if target is None:
        aimed = checks.is_aimed(position, position.me, kind, piece)
        return Refusal(Reason.TARGET_MISSING, piece.card) if aimed else None
    if not (piece.aimed_when_played if kind is PLAY else piece.needs_target):
        return Refusal(Reason.TARGET_UNWANTED, piece.card)
    reason = checks.against_target(position, position.me, kind, piece, target)
    if reason is Reason.TARGET_NOT_OPPONENT:
        return Refusal(reason, piece.card)
    return Refusal(reason, piece.card, target=target) if reason else None


def _explained(reason: Reason | None, seat: Seat, kind: ActionKind, piece: Piece) -> Refusal | None:
    if reason is Reason.TOO_LITTLE_GOLD:
        return Refusal(reason, piece.card, checks.gold_needed(seat, kind, piece), seat.gold)
    return Refusal(reason, piece.card) if reason else None


def _seat(player: PlayerView) -> Seat:
    return Seat(player.gold, player.vikings, [], front_of(player.front), player.turns)
