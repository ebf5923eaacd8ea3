"""The changes that a legal move makes, and its event.

They depend on nothing hidden, so the same list previews a move, carries it out and tells it.
"""

from typing import TYPE_CHECKING, Final, assert_never, assert_type

from engine.cards.effects import Gains, Moment, Question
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
    Cause,
    Change,
    Gained,
    MovesNoCard,
    Paid,
    Resource,
    Rule,
    Saved,
    Took,
    net,
)
from engine.rules.events import Ending, Event, Payout
from engine.rules.limits import MAX_FRONT
from engine.rules.pieces import Front, Piece, gained
from engine.rules.position import BUY, CHOOSE, DISCARD, PLAY, Move, Position
from engine.rules.versions import BARE_REST_SINCE

_ACTION: Final = Cause(Rule.ACTION)
_REFILL: Final = Cause(Rule.REFILL)
_VIKING_SPENT: Final = Paid(VIKINGS, 1, _ACTION)
_VIKING_GAINED: Final = Gained(VIKINGS, 1, _ACTION)


def changes_of(position: Position, move: Move) -> list[Change]:
    """In order: what is paid, where the card goes, what it does, and then any rewards."""
    kind, piece, number = move
    if piece is None:
        return []
    front, card = position.me.front, piece.card.id
    changes: list[Change]
    if kind is BUY:
        changes = _price(front, piece)
        changes.append(CardMoved(card, MARKET, HAND, _ACTION, number))
        if position.deck:
            changes.append(CardMoved(None, DECK, MARKET, _REFILL, number))
    elif kind is DISCARD:
        changes = [CardMoved(card, HAND, DISCARDS, _ACTION), _VIKING_GAINED]
    elif kind is CHOOSE:
        assert position.asking is not None
        return changes_of_choice(position, position.asking, move)
    else:
        if kind is PLAY:
            destination = DISCARDS if piece.one_shot else FRONT
            changes = _price(front, piece)
            changes += (_VIKING_SPENT, CardMoved(card, HAND, destination, _ACTION))
        else:
            changes = [_VIKING_SPENT] if piece.needs_viking else []
        if piece.question and (piece.one_shot or kind is not PLAY):
            return [*changes, Asked(piece.question, piece.cause)]
        gains = front.playing(piece) if kind is PLAY else front.using(piece)
        changes += _effects(position, piece.cause, gains, number)
    changes += front.rewards.get(kind, ())
    return changes


def changes_of_choice(position: Position, asking: Piece, choice: Move) -> list[Change]:
    """The rest of the move that played or activated `asking`, with this answer to its question."""
    _, chosen, target = choice
    assert chosen is not None and asking.question is not None
    front, cause = position.me.front, asking.cause
    changes = _effects(position, cause, front.using(asking.ability_with(chosen)), target)
    match asking.question:
        case Question.HAND:
            changes.insert(0, CardMoved(chosen.card.id, HAND, DISCARDS, cause))
        case Question.DISCARDS:
            changes.append(CardMoved(chosen.card.id, DISCARDS, HAND, cause))
        case Question.OPTION:
            pass
        case _:
            assert_never(asking.question)
    return [*changes, *front.rewards.get(Moment.PLAY if asking.one_shot else Moment.ACTIVATE, ())]


def changes_of_rest(position: Position) -> list[Change]:
    if position.me.vikings and position.rules >= BARE_REST_SINCE:
        return []
    return [Gained(VIKINGS, 1, Cause(Rule.REST))]


def ending_of(position: Position, changes: list[Change]) -> Ending | None:
    """The end that these changes trigger, if any."""
    if position.ending is not None:
        return None
    from_deck = 0
    for change in changes:
        if type(change) is CardMoved:
            if change.destination is FRONT and position.me.front.size + 1 == MAX_FRONT:
                return Ending.EIGHT_CARDS
            from_deck += change.origin is DECK
        elif TYPE_CHECKING:
            assert_type(change, MovesNoCard)
    return Ending.DECK if 0 < from_deck == len(position.deck) else None


def event_of(position: Position, move: Move, changes: list[Change]) -> Event:
    """A move's record in the history: what was chosen, its changes, and their totals."""
    kind, piece, number = move
    card = position.asking or piece
    chosen = piece if kind is CHOOSE else None
    target = None if kind is BUY else number
    left_market, drawn, discount, takings = None, 0, 0, []
    for change in changes:
        if type(change) is CardMoved:
            left_market = change if change.origin is MARKET else left_market
            drawn += change.origin is DECK and change.destination is HAND
        elif type(change) is Saved:
            discount += change.amount
        elif type(change) is Took:
            takings.append(change)
        elif TYPE_CHECKING:
            assert_type(change, Paid | Gained | Asked)
    own, taken = net(changes), net(takings)
    answer = net([c for c in changes if c.cause.rule is Rule.ROBBED] if takings else (), target)
    return Event(
        seat=position.to_move,
        round=position.round,
        deed=kind,
        card=card.card.id if card else None,
        slot=left_market.slot if left_market else None,
        target=target,
        gold=own[GOLD],
        vikings=own[VIKINGS],
        drawn=drawn,
        actions=own[Resource.ACTIONS],
        discards=own[Resource.FREE_DISCARDS],
        taken_gold=taken[GOLD],
        taken_vikings=taken[VIKINGS],
        ending=ending_of(position, changes),
        discount=discount,
        cleared=left_market.card if left_market and kind is not BUY else None,
        answer=Payout.of(answer[GOLD], answer[VIKINGS]),
        income=None if position.begun else position.income,
        option=chosen.option if chosen else None,
        chosen=chosen.card.id if chosen and chosen.option is None else None,
        changes=tuple(changes),
    )


def _price(front: Front, piece: Piece) -> list[Change]:
    price = front.price(piece)
    changes: list[Change] = [Paid(GOLD, price, _ACTION)] if price else []
    unpaid = piece.cost - price
    for laid in front.pieces if unpaid else ():
        for effect in laid.discounts:
            if amount := min(unpaid, effect.discount(piece.card)):
                changes.append(Saved(amount, Cause(Rule.DISCOUNT, laid.card.id)))
                unpaid -= amount
    return changes


def _effects(position: Position, cause: Cause, gains: Gains, target: int | None) -> list[Change]:
    changes: list[Change] = [Paid(GOLD, gains.fee, cause)] if gains.fee else []
    changes += gained(gains, cause)
    if gains.takes_from_each:
        for rival in _rivals(position):
            changes += _robbery(position, cause, gains, rival, aimed=rival == target)
    elif target is not None:
        changes += _robbery(position, cause, gains, target, aimed=True)
    if gains.gives_to_each:
        gifts = ((GOLD, gains.gold_to_each), (VIKINGS, gains.vikings_to_each))
        for rival in _rivals(position):
            changes += [Gained(what, amount, cause, rival) for what, amount in gifts if amount]
    if gains.cards:
        changes += [CardMoved(None, DECK, HAND, cause)] * min(gains.cards, len(position.deck))
    if gains.clears and (offered := [piece for piece in position.market if piece]):
        dearest = max(offered, key=lambda piece: piece.cost)
        slot = position.market.index(dearest)
        changes.append(CardMoved(dearest.card.id, MARKET, DISCARDS, cause, slot))
        if len(position.deck) > gains.cards:
            changes.append(CardMoved(None, DECK, MARKET, _REFILL, slot))
    return changes


def _rivals(position: Position) -> list[int]:
    return [seat for seat in range(len(position.seats)) if seat != position.to_move]


def _robbery(
    position: Position, cause: Cause, gains: Gains, rival: int, *, aimed: bool
) -> list[Change]:
    """What is taken from one rival, and then what their cards pay them for it."""
    victim = position.seats[rival]
    gold = min(victim.gold, gains.gold_from_each + aimed * gains.taken_gold)
    vikings = min(victim.vikings, gains.vikings_from_each + aimed * gains.taken_vikings)
    if victim.front.guarded or not (gold or vikings):
        return []
    changes: list[Change] = [Took(GOLD, gold, cause, rival)] if gold else []
    if vikings:
        changes.append(Took(VIKINGS, vikings, cause, rival))
    for reward in victim.front.rewards.get(Moment.ROBBED, ()):
        changes.append(Gained(reward.resource, reward.amount, reward.cause, rival))
    return changes
