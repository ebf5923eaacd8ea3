"""Which actions are legal and, for the others, why not. This is the only place that decides."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from engine.actions import Action, Activate, Buy, Discard, Pass, Play
from engine.cards import HARBOUR, Card
from engine.state import HARBOUR_PLACE, MAX_FRONT, ActionKind, Game, kind_of
from engine.views import PlayerView, View, own_view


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
    seen = own_view(position)
    return [action for action in candidates(seen) if refusal(seen, action) is None]


def open_kinds(seen: View) -> list[ActionKind]:
    """The kinds of action that the view's seat may take."""
    legal = {kind_of(action) for action in legal_actions(seen)}
    return [deed for deed in ActionKind if deed in legal]


def candidates(seen: View) -> Iterator[Action]:
    """Every action that names something the seat has or sees, whether legal or not."""
    if seen.seat is None:
        return
    opponents = [seat for seat in range(len(seen.players)) if seat != seen.seat]
    for slot, offered in enumerate(seen.market):
        if offered:
            yield Buy(slot)
    hand = dict.fromkeys(seen.hand)
    for card in hand:
        for target in opponents if card.one_shot and card.needs_target else (None,):
            yield Play(card.id, target)
    for usable in dict.fromkeys((*seen.players[seen.seat].front, seen.cards.harbour)):
        if usable and usable.abilities:
            for target in opponents if usable.needs_target else (None,):
                yield Activate(usable.id, target)
    for card in hand:
        yield Discard(card.id)
    yield Pass()


def refusal(seen: View, action: Action) -> Refusal | None:
    """Why the view's seat may not take this action now, or None if it may."""
    if seen.over:
        return Refusal(Reason.GAME_OVER)
    if seen.seat != seen.to_move:
        return Refusal(Reason.NOT_YOUR_TURN)
    match action:
        case Buy():
            return _needs_action(seen) or _buy(seen, action)
        case Play():
            return _needs_action(seen) or _play(seen, action)
        case Activate():
            return _needs_action(seen) or _activate(seen, action)
        case Discard():
            return _discard(seen, action)
        case Pass():
            return None if seen.turn.begun else Refusal(Reason.MUST_ACT)


def obstacle_to_playing(player: PlayerView, card: Card) -> Refusal | None:
    """What in a player's own affairs keeps them from playing a card, whoever's turn it is."""
    if player.vikings == 0:
        return Refusal(Reason.NO_VIKINGS, card)
    if not card.one_shot and len(player.front) >= MAX_FRONT:
        return Refusal(Reason.FRONT_FULL, card)
    fee = card.base_gains.fee if card.one_shot else 0
    return _afford(player, card, card.cost + fee)


def ready_place(seen: View, card_id: str) -> int | None:
    """Where the current player has a copy of this card that is neither fresh nor used."""
    tired = seen.turn.fresh + seen.turn.used
    return next((place for place in _places(seen, card_id) if place not in tired), None)


def _places(seen: View, card_id: str) -> list[int]:
    if card_id == HARBOUR and seen.cards.harbour:
        return [HARBOUR_PLACE]
    return [place for place, card in enumerate(seen.current.front) if card.id == card_id]


def _needs_action(seen: View) -> Refusal | None:
    return None if seen.turn.actions else Refusal(Reason.NO_ACTIONS_LEFT)


def _afford(player: PlayerView, card: Card, price: int) -> Refusal | None:
    if player.gold < price:
        return Refusal(Reason.TOO_LITTLE_GOLD, card, need=price, have=player.gold)
    return None


def _buy(seen: View, action: Buy) -> Refusal | None:
    card = seen.market[action.slot] if 0 <= action.slot < len(seen.market) else None
    if card is None:
        return Refusal(Reason.EMPTY_SLOT)
    return _afford(seen.current, card, card.cost)


def _play(seen: View, action: Play) -> Refusal | None:
    card = seen.cards.by_id.get(action.card)
    if card is None or card not in seen.hand:
        return Refusal(Reason.NOT_IN_HAND, card)
    aimed = card.one_shot and card.needs_target
    return obstacle_to_playing(seen.current, card) or _aim(seen, card, action.target, aimed)


def _discard(seen: View, action: Discard) -> Refusal | None:
    card = seen.cards.by_id.get(action.card)
    if card is None or card not in seen.hand:
        return Refusal(Reason.NOT_IN_HAND, card)
    if seen.turn.extra_discards:
        return None
    if seen.turn.discarded:
        return Refusal(Reason.ALREADY_DISCARDED, card)
    return _needs_action(seen)


def _activate(seen: View, action: Activate) -> Refusal | None:
    card = seen.cards.by_id.get(action.card)
    places = _places(seen, action.card)
    if card is None or not places:
        return Refusal(Reason.NOT_IN_FRONT, card)
    if not card.abilities:
        return Refusal(Reason.NO_ABILITY, card)
    if seen.current.vikings == 0:
        return Refusal(Reason.NO_VIKINGS, card)
    if ready_place(seen, card.id) is None:
        fresh = places[0] in seen.turn.fresh
        return Refusal(Reason.JUST_PLAYED if fresh else Reason.ALREADY_USED, card)
    if card.needs_viking and seen.turn.viking_spent:
        return Refusal(Reason.VIKING_ALREADY_SPENT, card)
    unpaid = _afford(seen.current, card, card.base_gains.fee)
    return unpaid or _aim(seen, card, action.target, card.needs_target)


def _aim(seen: View, card: Card, target: int | None, aimed: bool) -> Refusal | None:
    if target is None:
        return Refusal(Reason.TARGET_MISSING, card) if aimed else None
    if not aimed:
        return Refusal(Reason.TARGET_UNWANTED, card)
    if target == seen.seat or not 0 <= target < len(seen.players):
        return Refusal(Reason.TARGET_NOT_OPPONENT, card)
    victim, wanted = seen.players[target], card.base_gains
    if victim.guarded:
        return Refusal(Reason.TARGET_GUARDED, card, target=target)
    if not (wanted.taken_gold and victim.gold) and not (wanted.taken_vikings and victim.vikings):
        return Refusal(Reason.TARGET_HAS_NOTHING, card, target=target)
    return None
