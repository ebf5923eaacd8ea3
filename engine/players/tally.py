"""A move's changes, sorted into the things that computer players put a price on."""

from collections.abc import Sequence
from typing import assert_never

from engine.rules.changes import (
    DECK,
    DISCARDS,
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
    net,
)
from engine.rules.checks import choices
from engine.rules.outcomes import changes_of, changes_of_choice
from engine.rules.position import Move, Position


class Tally:
    def __init__(self, changes: Sequence[Change]) -> None:
        self.price = 0  # the gold paid to buy or play the card
        self.gold = self.vikings = 0  # the mover's net change, apart from the price
        self.actions = self.free_discards = self.drawn = 0
        self.from_deck = 0  # drawn, or turned up in the market
        self.cleared: str | None = None  # from the market
        self.given_up: str | None = None  # from the hand, to pay for an ability
        self.recovered: str | None = None  # from the discard pile
        self.robbed: dict[int, tuple[int, int]] = {}  # by seat, the net loss of gold and Vikings
        self.helped: dict[int, tuple[int, int]] = {}  # likewise the gain, of those not robbed
        self.asks = False
        for change in changes:
            match change:
                case CardMoved():
                    if change.origin is DECK:
                        self.from_deck += 1
                        self.drawn += change.destination is HAND
                    elif change.cause.card is not None:
                        self._card_moved_by_effect(change)
                case Paid():
                    if change.resource is GOLD and change.cause.card is None:
                        self.price = change.amount
                    else:
                        self._add(change.resource, -change.amount)
                case Gained():
                    if change.rival is None:
                        self._add(change.resource, change.amount)
                    elif change.rival not in self.robbed:
                        theirs = net(changes, change.rival)
                        self.helped[change.rival] = theirs[GOLD], theirs[VIKINGS]
                case Took():
                    self._add(change.resource, change.amount)
                    theirs = net(changes, change.rival)
                    self.robbed[change.rival] = -theirs[GOLD], -theirs[VIKINGS]
                case Asked():
                    self.asks = True
                case Saved():
                    pass
                case _:
                    assert_never(change)

    def _card_moved_by_effect(self, change: CardMoved) -> None:
        if change.origin is MARKET:
            self.cleared = change.card
        elif change.origin is DISCARDS:
            self.recovered = change.card
        else:
            self.given_up = change.card

    def _add(self, resource: Resource, amount: int) -> None:
        if resource is GOLD:
            self.gold += amount
        elif resource is VIKINGS:
            self.vikings += amount
        elif resource is Resource.ACTIONS:
            self.actions += amount
        elif resource is Resource.FREE_DISCARDS:
            self.free_discards += amount
        else:
            assert_never(resource)


def tallies(position: Position, move: Move) -> list[Tally]:
    """Each way that a legal move can turn out: one for each answer, if it asks a question."""
    kind, piece, _ = move
    changes = changes_of(position, move)
    tally = Tally(changes)
    if piece is None or not tally.asks:
        return [tally]
    answers = (changes_of_choice(position, piece, each) for each in choices(position, kind, piece))
    return [Tally(changes[:-1] + answer) for answer in answers]
