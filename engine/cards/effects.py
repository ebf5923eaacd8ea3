"""What cards can do.

Each effect answers the few questions that `Effect` asks: when it happens, what it yields, and what
it scores. The rules and the computer players ask only those, and never tell one from another.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from operator import add
from typing import Annotated, Literal, NamedTuple, Protocol

from msgspec import Meta, Struct
from msgspec.structs import astuple

Amount = Annotated[int, Meta(ge=1, le=9)]


class Moment(StrEnum):
    """When an effect yields its gains."""

    USE = "use"  # its card is activated, or played as a one-shot
    LAID = "laid"  # its card is put in front
    # The owner of a card that is already in front takes this action. It cannot take from anyone.
    BUY = "buy"
    PLAY = "play"
    DISCARD = "discard"
    ACTIVATE = "activate"
    # These two are no move of the owner's, so they pay only gold and Vikings.
    TURN = "turn"  # the owner's turn starts
    ROBBED = "robbed"  # an opponent takes from the owner
    NEVER = "never"  # it only scores, guards or lowers prices


class Question(StrEnum):
    """What an ability has its owner choose before it does anything."""

    OPTION = "option"  # one of its `options`
    HAND = "hand"  # a card to discard, as a cost
    DISCARDS = "discards"  # a card to take from the discard pile


class Gains(Struct, frozen=True):
    """What an effect does to its owner, to its target and to every opponent."""

    fee: int = 0
    gold: int = 0
    vikings: int = 0
    cards: int = 0
    actions: int = 0
    discards: int = 0
    taken_gold: int = 0
    taken_vikings: int = 0
    clears: int = 0  # the market's dearest card; once, however many effects say so
    gold_from_each: int = 0
    vikings_from_each: int = 0
    gold_to_each: int = 0  # from the pool
    vikings_to_each: int = 0

    @property
    def takes_from_each(self) -> bool:
        return bool(self.gold_from_each or self.vikings_from_each)

    @property
    def gives_to_each(self) -> bool:
        return bool(self.gold_to_each or self.vikings_to_each)

    def __add__(self, other: Gains) -> Gains:
        if self is NOTHING or other is NOTHING:
            return other if self is NOTHING else self
        return Gains(*map(add, astuple(self), astuple(other)))


NOTHING = Gains()


class Countable(Protocol):
    @property
    def clan(self) -> str | None: ...

    @property
    def kind(self) -> str: ...


class Per(StrEnum):
    """What an effect counts among some cards."""

    TRADE = "trade"
    RAIDING = "raiding"
    SETTLING = "settling"
    LORE = "lore"
    LOCATION = "location"
    CLAN = "clan"  # different clans

    def among(self, front: Sequence[Countable]) -> int:
        if self == "clan":
            return len({card.clan for card in front if card.clan})
        return len([card for card in front if self == card.clan or self == card.kind])


class _Sample(NamedTuple):
    clan: str | None
    kind: str


# A front in which there is something of everything to count.
MIXED_FRONT: tuple[Countable, ...] = tuple(
    _Sample(clan, kind)
    for kind in ("location", "permanent")
    for clan in (Per.TRADE, Per.RAIDING, Per.SETTLING, Per.LORE)
)


class Holdings(Struct, frozen=True):
    """What everyone can see of a player, and of the cards in front of their opponents."""

    gold: int
    vikings: int
    hand_size: int
    front: Sequence[Countable]
    rivals: Sequence[Sequence[Countable]]


class Effect(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    @property
    def type(self) -> str:
        """The effect's name in card files, translations and icons."""
        return str(self.__struct_config__.tag)

    @property
    def since(self) -> int:
        """The rules version that brought it. Raises `KeyError` if `BROUGHT_BY` leaves it out."""
        return {kind: rules for rules, kinds in BROUGHT_BY.items() for kind in kinds}[type(self)]

    @property
    def moment(self) -> Moment:
        return Moment.NEVER

    @property
    def needs_target(self) -> bool:
        """Whether it can take from one opponent, even if it takes nothing beside some fronts."""
        gains = self.gains(MIXED_FRONT)
        return bool(gains.taken_gold or gains.taken_vikings)

    @property
    def question(self) -> Question | None:
        return None

    @property
    def options(self) -> Sequence[AnyEffect]:
        """With `Question.OPTION`, the abilities of which the chosen one takes this one's place."""
        return ()

    def gains(self, front: Sequence[Countable]) -> Gains:
        return NOTHING

    def points(self, front: Sequence[Countable]) -> int:
        """Points that follow from the owner's cards in front alone."""
        return 0

    def shifting_points(self, holdings: Holdings) -> int:
        """Points that any move may change."""
        return 0

    def discount(self, card: Countable) -> int:
        return 0

    def guards(self) -> bool:
        return False


class Ability(Effect, frozen=True):
    """Happens on activation, or at once on a one-shot."""

    moment = Moment.USE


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


class TakeGoldPer(Ability, frozen=True, tag="take_gold_per"):
    amount: Amount
    per: Per

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(taken_gold=self.amount * self.per.among(front))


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


class ClearMarket(Ability, frozen=True, tag="clear_market"):
    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(clears=1)


class TakeFromEach(Ability, frozen=True, tag="take_from_each"):
    amount: Amount
    loot: Literal["gold", "vikings"]

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(**{f"{self.loot}_from_each": self.amount})


class RivalsGain(Ability, frozen=True, tag="rivals_gain"):
    amount: Amount
    loot: Literal["gold", "vikings"]

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(**{f"{self.loot}_to_each": self.amount})


# The abilities that ask no question, and so can be the answer to one.
PlainAbility = (
    PayGold
    | GainGold
    | GoldPer
    | GainVikings
    | DrawCards
    | TakeGold
    | TakeGoldPer
    | TakeVikings
    | ExtraActions
    | ExtraDiscards
    | ClearMarket
    | TakeFromEach
    | RivalsGain
)


class OneOf(Ability, frozen=True, tag="one_of"):
    options: Annotated[tuple[PlainAbility, ...], Meta(min_length=2, max_length=2)]

    question = Question.OPTION


class RecoverCard(Ability, frozen=True, tag="recover_card"):
    question = Question.DISCARDS


class PayCard(Ability, frozen=True, tag="pay_card"):
    question = Question.HAND


class WhenLaid(Effect, frozen=True, tag="when_laid"):
    amount: Amount
    gain: Literal["gold", "vikings", "cards", "actions"]

    moment = Moment.LAID

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(**{self.gain: self.amount})


class Plunder(Effect, frozen=True, tag="plunder"):
    amount: Amount
    loot: Literal["gold", "vikings"]

    moment = Moment.LAID

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(**{f"taken_{self.loot}": self.amount})


class PlunderEach(Effect, frozen=True, tag="plunder_each"):
    amount: Amount
    loot: Literal["gold", "vikings"]

    moment = Moment.LAID

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(**{f"{self.loot}_from_each": self.amount})


class Income(Effect, frozen=True, tag="income"):
    amount: Amount

    moment = Moment.TURN

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(gold=self.amount)


class GoldWhen(Effect, frozen=True, tag="gold_when"):
    amount: Amount
    when: Literal["buy", "play", "discard", "activate"]

    @property
    def since(self) -> int:
        return 2 if self.when == "activate" else 1

    @property
    def moment(self) -> Moment:
        return Moment(self.when)

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(gold=self.amount)


class VikingsWhen(Effect, frozen=True, tag="vikings_when"):
    amount: Amount
    when: Literal["buy", "play", "discard", "activate"]

    @property
    def moment(self) -> Moment:
        return Moment(self.when)

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(vikings=self.amount)


class WhenRobbed(Effect, frozen=True, tag="when_robbed"):
    amount: Amount
    loot: Literal["gold", "vikings"]

    moment = Moment.ROBBED

    def gains(self, front: Sequence[Countable]) -> Gains:
        return Gains(**{self.loot: self.amount})


class Guard(Effect, frozen=True, tag="guard"):
    def guards(self) -> bool:
        return True


class Discount(Effect, frozen=True, tag="discount"):
    amount: Amount
    on: Literal["trade", "raiding", "settling", "lore", "location"]

    def discount(self, card: Countable) -> int:
        return self.amount if self.on in (card.clan, card.kind) else 0


class PointsPer(Effect, frozen=True, tag="points_per"):
    amount: Amount
    per: Per

    def points(self, front: Sequence[Countable]) -> int:
        return self.amount * self.per.among(front)


class PointFor(Effect, frozen=True, tag="point_for"):
    amount: Amount
    held: Literal["gold", "vikings", "cards"]

    def shifting_points(self, holdings: Holdings) -> int:
        held = {"gold": holdings.gold, "vikings": holdings.vikings, "cards": holdings.hand_size}
        return held[self.held] // self.amount


class PointsPerRival(Effect, frozen=True, tag="points_per_rival"):
    amount: Amount
    per: Per

    def shifting_points(self, holdings: Holdings) -> int:
        return self.amount * max(map(self.per.among, holdings.rivals))


class PointsBehind(Effect, frozen=True, tag="points_behind"):
    amount: Amount

    def shifting_points(self, holdings: Holdings) -> int:
        return self.amount * max(0, max(map(len, holdings.rivals)) - len(holdings.front))


AnyEffect = (
    PlainAbility
    | OneOf
    | RecoverCard
    | PayCard
    | WhenLaid
    | Plunder
    | PlunderEach
    | Income
    | GoldWhen
    | VikingsWhen
    | WhenRobbed
    | Guard
    | Discount
    | PointsPer
    | PointFor
    | PointsPerRival
    | PointsBehind
)

# The effects that each version of the rules brought. A released version's never change.
BROUGHT_BY: dict[int, tuple[type[Effect], ...]] = {
    1: (
        *(PayGold, GainGold, GoldPer, GainVikings, DrawCards, TakeGold, TakeVikings),
        *(ExtraActions, ExtraDiscards, GoldWhen, PointsPer, Guard),
    ),
    2: (
        *(TakeGoldPer, ClearMarket, WhenLaid, Plunder, Income, VikingsWhen, WhenRobbed),
        *(Discount, PointFor, PointsPerRival, PointsBehind),
    ),
    3: (TakeFromEach, RivalsGain, OneOf, RecoverCard, PayCard, PlunderEach),
}
