"""Cards and rows of cards as the computer players know them: by what their effects yield.

A search asks the same questions millions of times, so each answer is worked out once and kept.
"""

from __future__ import annotations

from functools import lru_cache
from statistics import fmean

from engine.cards import Card, CardSet
from engine.effects import Gains
from engine.scoring import card_points, set_points
from engine.state import ActionKind

CACHED_CARD_SETS = 8


class Piece:
    """One card of a set. There is one piece for each id, so pieces compare by identity."""

    def __init__(self, card: Card, cards: CardSet) -> None:
        self.card = card
        self.cost = card.cost
        self.hand_points = card.hand_points
        self.one_shot = card.one_shot
        self.needs_viking = card.needs_viking
        self.needs_target = card.needs_target
        self.has_ability = bool(card.abilities)
        self.base_gains = card.base_gains
        self.price_to_play = card.cost + (card.base_gains.fee if card.one_shot else 0)
        self.guards = any(effect.guards() for effect in card.lasting)
        self.on_buy = _reward(card, ActionKind.BUY)
        self.on_play = _reward(card, ActionKind.PLAY)
        self.on_discard = _reward(card, ActionKind.DISCARD)
        self.gains_vary = card.gains(cards.cards) != card.base_gains
        self.points_vary = card_points(card, cards.cards) != card.points
        self.growth = _growth(card, cards) if self.points_vary else 0.0


@lru_cache(CACHED_CARD_SETS)
def pieces_of(cards: CardSet) -> dict[str, Piece]:
    return {card_id: Piece(card, cards) for card_id, card in cards.by_id.items()}


class Front:
    """The cards in front of one player. It never changes: `plus` gives the next one."""

    def __init__(self, card_set: CardSet, pieces: tuple[Piece, ...]) -> None:
        self.card_set = card_set
        self.pieces = pieces
        self.cards = [piece.card for piece in pieces]
        self.size = len(pieces)
        self.guarded = False
        self.on_buy = self.on_play = self.on_discard = 0
        self.abilities: dict[Piece, int] = {}  # and the copies of each
        for piece in pieces:
            self.guarded |= piece.guards
            self.on_buy += piece.on_buy
            self.on_play += piece.on_play
            self.on_discard += piece.on_discard
            if piece.has_ability:
                self.abilities[piece] = self.abilities.get(piece, 0) + 1
        self._points: int | None = None
        self._gains: dict[Piece, Gains] = {}
        self._next: dict[Piece, Front] = {}

    def plus(self, piece: Piece) -> Front:
        if piece not in self._next:
            self._next[piece] = Front(self.card_set, (*self.pieces, piece))
        return self._next[piece]

    def points(self) -> int:
        """What these cards score, sets included."""
        if self._points is None:
            printed = sum([card_points(card, self.cards) for card in self.cards])
            self._points = printed + set_points(self.card_set, self.cards)
        return self._points

    def gains(self, piece: Piece) -> Gains:
        """What a piece's ability gives to the owner of these cards."""
        if not piece.gains_vary:
            return piece.base_gains
        if piece not in self._gains:
            self._gains[piece] = piece.card.gains(self.cards)
        return self._gains[piece]


def _reward(card: Card, deed: ActionKind) -> int:
    return sum(effect.reward(deed) for effect in card.lasting)


def _growth(card: Card, cards: CardSet) -> float:
    """The points that a card gains, on average, from one more card beside it."""
    beside = fmean(card_points(card, (card, other)) for other in cards.cards)
    return beside - card_points(card, (card,))
