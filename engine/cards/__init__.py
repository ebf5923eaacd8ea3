"""Cards, and the card set that holds them together with every number the rulebook leaves open.

`effects` has what cards can do, and `sets` has the built-in sets.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from engine.cards.effects import NOTHING, AnyEffect, Countable, Gains, Moment

CARD_FORMAT = 1
MOST_CARDS = 500
HARBOUR = "harbour"
_NEWER_FIELDS_SINCE = 3  # the rules version that brought negative points and `one_per_player`

CardId = Annotated[str, Meta(pattern=r"^[a-z0-9_]{1,32}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=32)]
Quantity = Annotated[int, Meta(ge=0, le=99)]
Points = Annotated[int, Meta(ge=-99, le=99)]


class Clan(StrEnum):
    TRADE = "trade"
    RAIDING = "raiding"
    SETTLING = "settling"
    LORE = "lore"


class Kind(StrEnum):
    PERMANENT = "permanent"
    LOCATION = "location"
    ONE_SHOT = "one_shot"


class Card(Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    id: CardId
    name: Annotated[dict[str, Name], Meta(min_length=1)]  # by language
    cost: Quantity = 0
    points: Points = 0
    hand_points: Points = 0
    kind: Kind = Kind.PERMANENT
    clan: Clan | None = None
    basic: bool = False
    needs_viking: bool = False
    effects: Annotated[tuple[AnyEffect, ...], Meta(max_length=3)] = ()
    copies: Quantity = 1
    art: str | None = None
    one_per_player: bool = False  # any further copies are left out of the game

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<{self.id}>"

    @cached_property
    def one_shot(self) -> bool:
        return self.kind is Kind.ONE_SHOT

    @cached_property
    def abilities(self) -> tuple[AnyEffect, ...]:
        """What is activated, or what a one-shot does."""
        return tuple(effect for effect in self.effects if effect.moment is Moment.USE)

    @cached_property
    def lasting(self) -> tuple[AnyEffect, ...]:
        """The other effects, which work by themselves once the card is laid."""
        return tuple(effect for effect in self.effects if effect.moment is not Moment.USE)

    @cached_property
    def options(self) -> tuple[AnyEffect, ...]:
        """The abilities of which its owner chooses one, as `Choose.option` counts them."""
        return tuple(option for effect in self.effects for option in effect.options)

    @cached_property
    def variants(self) -> tuple[Card, ...]:
        """The card as it is with each of its options taken, or just itself if it has none."""
        return tuple(
            replace(self, effects=tuple(option if e.options else e for e in self.effects))
            for option in self.options
        ) or (self,)

    @cached_property
    def oldest_rules(self) -> int:
        """The first rules version that has all that is on this card."""
        newer = self.one_per_player or min(self.points, self.hand_points) < 0
        return max(
            [_NEWER_FIELDS_SINCE if newer else 1, *(effect.since for effect in self.effects)]
        )

    @cached_property
    def base_gains(self) -> Gains:
        """What the ability gives with nothing in front."""
        return self.gains(())

    @cached_property
    def needs_target(self) -> bool:
        """Whether its ability does."""
        return any(effect.needs_target for effect in self.abilities)

    def gains(self, front: Sequence[Countable], moment: Moment = Moment.USE) -> Gains:
        return sum((e.gains(front) for e in self.effects if e.moment is moment), NOTHING)


class SetBonuses(Struct, frozen=True, forbid_unknown_fields=True):
    one_clan: Quantity = 0
    each_clan: Quantity = 0


class TableSize(Struct, frozen=True, forbid_unknown_fields=True):
    """Set-up for one number of players."""

    starting_gold: tuple[Quantity, ...] = ()  # by seat; a seat that is not listed gets none
    deck: Annotated[int, Meta(ge=1, le=999)] | None = None  # cards left once the market is laid


class CardSet(Struct, frozen=True, dict=True, kw_only=True, forbid_unknown_fields=True):
    format: int = CARD_FORMAT
    starter: CardId = "trade_ship"  # the card in every opening hand
    round_limit: Annotated[int, Meta(ge=2, le=200)] = 50
    sets: SetBonuses = SetBonuses()
    players: dict[int, TableSize] = {}
    harbour: Card | None = None
    cards: Annotated[tuple[Card, ...], Meta(max_length=MOST_CARDS)]

    def __hash__(self) -> int:
        return hash(self.cards[:8])  # enough to tell most sets apart, and asked for often

    def __repr__(self) -> str:
        return f"<{len(self.cards)} cards>"

    def __getitem__(self, card_id: str) -> Card:
        return self.by_id[card_id]

    @cached_property
    def by_id(self) -> dict[str, Card]:
        """Every card that a move can name, the Harbour included."""
        return {card.id: card for card in (*self.cards, self.harbour) if card}

    @cached_property
    def fingerprint(self) -> str:
        """Tells sets apart at a glance. The deal depends on the set as well as on the seed."""
        canonical = json.dumps(to_builtins(self, str_keys=True), sort_keys=True)
        return hashlib.sha256(canonical.encode()).hexdigest()[:16]

    @cached_property
    def oldest_rules(self) -> int:
        """The first rules version that can play all of these cards."""
        return max((card.oldest_rules for card in self.by_id.values()), default=1)

    def copies_dealt(self, card: Card, players: int) -> int:
        """How many copies of a card are in a game, before the deck is cut to its size."""
        # A second starter with an income would decide a game at the deal.
        pays = card.id == self.starter and any(e.moment is Moment.TURN for e in card.effects)
        return min(card.copies, players) if pays or card.one_per_player else card.copies

    def table_size(self, players: int) -> TableSize:
        return self.players.get(players, TableSize())
