"""What a card's effects come to, found by asking them, so that a new effect needs nothing here."""

from functools import cache, lru_cache, partial
from statistics import fmean

from msgspec.structs import replace

from engine.cards import CardSet
from engine.cards.effects import MIXED_FRONT, Holdings
from engine.rules.pieces import Front, Piece, shifting_points

_SETS_KEPT = 8
_PLENTY = 60  # of gold, Vikings or cards, so that rounding hides nothing
# A player at the end of a game that an opponent has ended.
_USUAL_END = Holdings(gold=4, vikings=3, hand_size=2, front=MIXED_FRONT[:7], rivals=[MIXED_FRONT])


class Traits:
    def __init__(self, piece: Piece, cards: CardSet) -> None:
        card = piece.card
        self.alone = Front((piece,))

        # What it gains, on average, from one more card beside it.
        self.growth = 0.0
        for effect in piece.counting:
            beside = fmean([effect.points((card, other)) for other in cards.cards])
            self.growth += beside - effect.points((card,))
        self.discount = 0.0  # on an average card
        for effect in piece.discounts:
            self.discount += fmean([min(c.cost, effect.discount(c)) for c in cards.cards])

        self.usual_points = shifting_points(piece.shifting, _USUAL_END)
        self.per_gold = self._points_for_each(piece, "gold")
        self.per_viking = self._points_for_each(piece, "vikings")
        self.per_card = self._points_for_each(piece, "hand_size")

    def _points_for_each(self, piece: Piece, holding: str) -> float:
        richer = replace(_USUAL_END, **{holding: getattr(_USUAL_END, holding) + _PLENTY})
        return (shifting_points(piece.shifting, richer) - self.usual_points) / _PLENTY


class SetTraits:
    def __init__(self, cards: CardSet) -> None:
        self.bonuses = cards.sets
        copies = max(1, sum([card.copies for card in cards.cards]))
        self.price = max(0.5, sum([card.cost * card.copies for card in cards.cards]) / copies)
        self.hand_points = sum([card.hand_points * card.copies for card in cards.cards]) / copies
        open_to_all = cards.harbour.variants if cards.harbour else ()
        self.open_gold = any(card.base_gains.gold for card in open_to_all)
        self.of = cache(partial(Traits, cards=cards))


@lru_cache(_SETS_KEPT)
def traits_of(cards: CardSet) -> SetTraits:
    return SetTraits(cards)
