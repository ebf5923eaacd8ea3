"""What cards can do.

An ability happens when its card is activated, or when a one-shot is played. A lasting effect
holds while its card is in front. Each effect answers the few questions that `Effect` asks, so
the rules and the computer players never need to know one effect from another.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct

Amount = Annotated[int, Meta(ge=1, le=9)]


class Gains(Struct, frozen=True):
    """What an ability does to the one who uses it, and takes from its target."""

    fee: int = 0
    gold: int = 0
    vikings: int = 0
    cards: int = 0
    actions: int = 0
    discards: int = 0
    taken_gold: int = 0
    taken_vikings: int = 0

    def __add__(self, other: Gains) -> Gains:
        return Gains(*(getattr(self, f) + getattr(other, f) for f in self.__struct_fields__))


class Countable(Protocol):
    @property
    def clan(self) -> str | None: ...

    @property
    def kind(self) -> str: ...


class Per(StrEnum):
    """What an effect counts among the cards in front of its owner."""

    TRADE = "trade"
    RAIDING = "raiding"
    SETTLING = "settling"
    LORE = "lore"
    LOCATION = "location"
    CLAN = "clan"  # different clans

    def among(self, front: Sequence[Countable]) -> int:
        if self is Per.CLAN:
            return len({card.clan for card in front if card.clan})
        return sum(self in (card.clan, card.kind) for card in front)


class Effect(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    @property
    def type(self) -> str:
        """The effect's name in card files, translations and icons."""
        return str(self.__struct_config__.tag)

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains()

    def reward(self, deed: str) -> int:
        """Gold that the owner earns for a buy, a play or a discard."""
        return 0

    def points(self, front: Sequence[Countable]) -> int:
        return 0

    def guards(self) -> bool:
        return False


class Ability(Effect, frozen=True):
    """Happens on activation, or at once on a one-shot."""


class Lasting(Effect, frozen=True):
    """Holds while the card is in front."""


class PayGold(Ability, frozen=True, tag="pay_gold"):
    amount: Amount

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(fee=self.amount)


class GainGold(Ability, frozen=True, tag="gain_gold"):
    amount: Amount

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(gold=self.amount)


class GoldPer(Ability, frozen=True, tag="gold_per"):
    amount: Amount
    per: Per

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(gold=self.amount * self.per.among(front))


class GainVikings(Ability, frozen=True, tag="gain_vikings"):
    amount: Amount

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(vikings=self.amount)


class DrawCards(Ability, frozen=True, tag="draw_cards"):
    amount: Amount

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(cards=self.amount)


class TakeGold(Ability, frozen=True, tag="take_gold"):
    amount: Amount

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(taken_gold=self.amount)


class TakeVikings(Ability, frozen=True, tag="take_vikings"):
    amount: Amount

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(taken_vikings=self.amount)


class ExtraActions(Ability, frozen=True, tag="extra_actions"):
    amount: Amount

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(actions=self.amount)


class ExtraDiscards(Ability, frozen=True, tag="extra_discards"):
    amount: Amount

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(discards=self.amount)


class GoldWhen(Lasting, frozen=True, tag="gold_when"):
    amount: Amount
    when: Literal["buy", "play", "discard"]

    def reward(self, deed: str) -> int:
        return self.amount if deed == self.when else 0


class PointsPer(Lasting, frozen=True, tag="points_per"):
    amount: Amount
    per: Per

    def points(self, front: Sequence[Countable]) -> int:
        return self.amount * self.per.among(front)


class Guard(Lasting, frozen=True, tag="guard"):
    def guards(self) -> bool:
        return True


AnyEffect = (
    PayGold
    | GainGold
    | GoldPer
    | GainVikings
    | DrawCards
    | TakeGold
    | TakeVikings
    | ExtraActions
    | ExtraDiscards
    | GoldWhen
    | PointsPer
    | Guard
)
