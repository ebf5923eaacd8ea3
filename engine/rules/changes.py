"""What a move does, as an ordered list of changes that each name their cause.

Read the list with a `match` that ends in `assert_never`, so that a new kind is a type error
wherever it has been forgotten. Where a `match` is too slow, give what is left to `assert_type`.
"""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from typing import Final, assert_never, final

from msgspec import Struct

from engine.cards.effects import Question


class Resource(StrEnum):
    GOLD = "gold"
    VIKINGS = "vikings"
    ACTIONS = "actions"
    FREE_DISCARDS = "free-discards"


class Zone(StrEnum):
    DECK = "deck"
    MARKET = "market"
    HAND = "hand"  # the mover's, like the front
    FRONT = "front"
    DISCARDS = "discards"


class Rule(StrEnum):
    ACTION = "action"  # what buying, playing, discarding or activating itself costs and gives
    REST = "rest"
    REFILL = "refill"  # of the market
    # The rest are a card's doing.
    EFFECT = "effect"  # of the card that is played or activated
    DISCOUNT = "discount"
    REWARD = "reward"  # from a card in front, for the action
    ROBBED = "robbed"  # from a card in front of whoever is robbed
    INCOME = "income"


# Looking a member up in its enum is slow enough to show in a profile of the search.
GOLD: Final = Resource.GOLD
VIKINGS: Final = Resource.VIKINGS
DECK: Final = Zone.DECK
MARKET: Final = Zone.MARKET
HAND: Final = Zone.HAND
FRONT: Final = Zone.FRONT
DISCARDS: Final = Zone.DISCARDS


class _Record(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    pass


class Cause(_Record, frozen=True):
    rule: Rule
    card: str | None = None


class Paid(_Record, frozen=True, tag="paid"):
    """By the mover, to the pool."""

    resource: Resource
    amount: int
    cause: Cause


@final
class Saved(_Record, frozen=True, tag="saved"):
    """Gold of a printed cost that the mover did not have to pay."""

    amount: int
    cause: Cause


class Gained(_Record, frozen=True, tag="gained"):
    """From the pool: by the mover, unless a rival's seat is given."""

    resource: Resource
    amount: int
    cause: Cause
    rival: int | None = None


@final
class Took(_Record, frozen=True, tag="took"):
    """By the mover, from a rival's seat."""

    resource: Resource
    amount: int
    cause: Cause
    rival: int


@final
class CardMoved(_Record, frozen=True, tag="moved"):
    """A card from the deck is None, except where `View.event` tells a seat of its own draw."""

    card: str | None
    origin: Zone
    destination: Zone
    cause: Cause
    slot: int | None = None  # in the market


class Asked(_Record, frozen=True, tag="asked"):
    """The card does the rest of its work when the mover has answered with a `Choose`."""

    question: Question
    cause: Cause


Change = Paid | Saved | Gained | Took | CardMoved | Asked
MovesNoCard = Paid | Saved | Gained | Took | Asked


def net(changes: Iterable[Change], rival: int | None = None) -> defaultdict[Resource, int]:
    """How much more of each resource the mover has after these changes, or else a rival has."""
    totals: defaultdict[Resource, int] = defaultdict(int)
    for change in changes:
        match change:
            case CardMoved() | Saved() | Asked():
                pass
            case Paid():
                totals[change.resource] -= change.amount * (rival is None)
            case Gained():
                totals[change.resource] += change.amount * (rival == change.rival)
            case Took():
                totals[change.resource] += change.amount * (
                    (rival is None) - (rival == change.rival)
                )
            case _:
                assert_never(change)
    return totals
