"""Cards, and the card set that holds them together with every number the rulebook leaves open."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, to_builtins

from engine.effects import Ability, AnyEffect, Gains

CARD_FORMAT = 1
MOST_CARDS = 500
HARBOUR = "harbour"

CardId = Annotated[str, Meta(pattern=r"^[a-z0-9_]{1,32}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=32)]
Number = Annotated[int, Meta(ge=0, le=99)]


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
    cost: Number = 0
    points: Number = 0
    hand_points: Number = 0
    kind: Kind = Kind.PERMANENT
    clan: Clan | None = None
    basic: bool = False
    needs_viking: bool = False
    effects: Annotated[tuple[AnyEffect, ...], Meta(max_length=3)] = ()
    copies: Number = 1
    art: str | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<{self.id}>"

    @cached_property
    def one_shot(self) -> bool:
        return self.kind is Kind.ONE_SHOT

    @cached_property
    def abilities(self) -> tuple[AnyEffect, ...]:
        return tuple(effect for effect in self.effects if isinstance(effect, Ability))

    @cached_property
    def lasting(self) -> tuple[AnyEffect, ...]:
        return tuple(effect for effect in self.effects if not isinstance(effect, Ability))

    @cached_property
    def base_gains(self) -> Gains:
        """What the ability gives with nothing in front. Its fee and takings never vary."""
        return self.gains(())

    @cached_property
    def needs_target(self) -> bool:
        return bool(self.base_gains.taken_gold or self.base_gains.taken_vikings)

    def gains(self, front: Sequence[Card]) -> Gains:
        return sum((effect.gains(front) for effect in self.abilities), Gains())


class SetBonuses(Struct, frozen=True, forbid_unknown_fields=True):
    one_clan: Number = 0
    each_clan: Number = 0


class TableSize(Struct, frozen=True, forbid_unknown_fields=True):
    """Set-up for one number of players."""

    starting_gold: tuple[Number, ...] = ()  # by seat; a seat that is not listed gets none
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
        return hash(self.cards)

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

    def table_size(self, players: int) -> TableSize:
        return self.players.get(players, TableSize())
