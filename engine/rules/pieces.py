"""Cards, and the cards in front of a player, as the rules know them: by what their effects yield.

A search asks the same questions millions of times, so each answer is worked out once and kept.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from engine.cards import MOST_CARDS, Card, Clan, SetBonuses
from engine.cards.effects import MIXED_FRONT, NOTHING, Effect, Gains, Moment, Standing

ONE_CLAN_SET: Final = 5
CLANS: Final = len(Clan)
_PIECES_KEPT = 4 * MOST_CARDS  # ample, so that a piece is never forgotten while it is in use
_FRONTS_KEPT = 1024


class Piece:
    """One card. Equal cards have the same piece, so pieces compare by identity."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.cost = card.cost
        self.clan = card.clan
        self.points = card.points
        self.hand_points = card.hand_points
        self.one_shot = card.one_shot
        self.needs_viking = card.needs_viking
        self.has_ability = bool(card.abilities)
        self.needs_target = card.needs_target

        played = Moment.USE if card.one_shot else Moment.LAID
        self.aimed_when_played = any(e.needs_target for e in card.effects if e.moment is played)
        self.on_use = card.base_gains
        self.on_play = card.gains((), played)
        self.gains_vary = any(e.gains(MIXED_FRONT) != e.gains(()) for e in card.effects)

        self.guards = any(effect.guards() for effect in card.effects)
        self.counting = _answering(card, "points")
        self.shifting = _answering(card, "shifting_points")
        self.discounts = _answering(card, "discount")
        self.reactions = [
            (effect.moment, effect)
            for effect in card.effects
            if effect.moment not in (Moment.USE, Moment.LAID, Moment.NEVER)
        ]

    def __repr__(self) -> str:
        return repr(self.card)


def _answering(card: Card, question: str) -> list[Effect]:
    """The card's effects that have an answer of their own to one of `Effect`'s questions."""
    silence = getattr(Effect, question)
    return [effect for effect in card.effects if getattr(type(effect), question) is not silence]


class Front:
    """The cards in front of one player. It never changes: `plus` gives the next one."""

    def __init__(self, pieces: tuple[Piece, ...]) -> None:
        self.pieces = pieces
        self.cards = tuple([piece.card for piece in pieces])
        self.size = len(pieces)
        self.guarded = False
        self.abilities: list[Piece] = []  # one of each
        self.counting: list[Effect] = []
        self.shifting: list[Effect] = []
        self.discounts: list[Effect] = []
        self.clans: dict[Clan, int] = {}
        self.largest_clan = self.printed_points = 0
        gains: dict[str, Gains] = {}
        for piece in pieces:
            self._count(piece)
            for moment, effect in piece.reactions:
                gains[moment] = gains.get(moment, NOTHING) + effect.gains(self.cards)
        self.counted_points = sum([effect.points(self.cards) for effect in self.counting])
        self.on_buy = gains.get("buy", NOTHING)
        self.on_play = gains.get("play", NOTHING)
        self.on_discard = gains.get("discard", NOTHING)
        self.on_activate = gains.get("activate", NOTHING)
        self.on_turn = gains.get("turn", NOTHING)
        self.on_robbed = gains.get("robbed", NOTHING)
        self._uses: dict[Piece, Gains] = {}

    def _count(self, piece: Piece) -> None:
        self.printed_points += piece.points
        self.guarded = self.guarded or piece.guards
        self.counting += piece.counting
        self.shifting += piece.shifting
        self.discounts += piece.discounts
        if piece.has_ability and piece not in self.abilities:
            self.abilities.append(piece)
        if piece.clan is not None:
            kin = self.clans[piece.clan] = self.clans.get(piece.clan, 0) + 1
            self.largest_clan = max(self.largest_clan, kin)

    def plus(self, piece: Piece) -> Front:
        return _front((*self.pieces, piece))

    def price(self, piece: Piece) -> int:
        """What the owner pays to buy a card, and again to play it."""
        if not self.discounts:
            return piece.cost
        return max(0, piece.cost - sum([effect.discount(piece.card) for effect in self.discounts]))

    def using(self, piece: Piece) -> Gains:
        """What a card's ability yields to the owner."""
        if not piece.gains_vary:
            return piece.on_use
        if piece not in self._uses:
            self._uses[piece] = piece.card.gains(self.cards)
        return self._uses[piece]

    def playing(self, piece: Piece) -> Gains:
        """What a card yields as the owner plays it. One that is laid counts itself."""
        if not piece.gains_vary:
            return piece.on_play
        if piece.one_shot:
            return self.using(piece)
        return piece.card.gains((*self.cards, piece.card), Moment.LAID)

    def set_points(self, bonuses: SetBonuses) -> int:
        return set_bonus(bonuses, self.largest_clan, len(self.clans))


def set_bonus(bonuses: SetBonuses, largest_clan: int, different_clans: int) -> int:
    one_clan = bonuses.one_clan if largest_clan >= ONE_CLAN_SET else 0
    return one_clan + (bonuses.each_clan if different_clans == CLANS else 0)


def shifting_points(effects: Sequence[Effect], standing: Standing) -> int:
    return sum([effect.shifting_points(standing) for effect in effects])


@lru_cache(_PIECES_KEPT)
def piece_of(card: Card) -> Piece:
    return Piece(card)


def front_of(cards: Iterable[Card]) -> Front:
    return _front(tuple(map(piece_of, cards)))


@lru_cache(_FRONTS_KEPT)
def _front(pieces: tuple[Piece, ...]) -> Front:
    return Front(pieces)
