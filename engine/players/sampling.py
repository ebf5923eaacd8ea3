"""What a seat can tell about the hidden cards, and whole deals that agree with it."""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING, assert_type

from engine.cards import Card
from engine.game.views import View
from engine.rules.changes import HAND, CardMoved, MovesNoCard
from engine.rules.limits import OPENING_HAND


def known_hands(seen: View) -> list[list[Card]]:
    """The seat's own hand, and for each opponent the cards that they are sure to hold."""
    return [
        list(seen.hand) if seat == seen.seat else _follow_hand(seen, seat)[0]
        for seat in range(len(seen.players))
    ]


class Dealer:
    """Deals the cards that a seat has not seen, in any way that they could lie."""

    def __init__(self, seen: View, chance: Random) -> None:
        self._seen = seen
        self._chance = chance
        self._known = known_hands(seen)
        self._unknown = [
            player.hand_size - len(hand)
            for player, hand in zip(seen.players, self._known, strict=True)
        ]
        self._unknown_basics = [
            min(unknown, _follow_hand(seen, seat)[1]) for seat, unknown in enumerate(self._unknown)
        ]
        placed = Counter(card for card in (*seen.market, *seen.discards) if card)
        for player, hand in zip(seen.players, self._known, strict=True):
            placed.update((*player.front, *hand))
        self._unseen = [
            card
            for card in seen.cards.cards
            for _ in range(seen.cards.copies_dealt(card, len(seen.players)) - placed[card])
        ]

    def deal(self) -> tuple[list[list[Card]], list[Card]]:
        """Every hand, and the deck."""
        needed = sum(self._unknown) + self._seen.deck_size
        basics = [index for index, card in enumerate(self._unseen) if card.basic]
        opening = self._chance.sample(basics, min(sum(self._unknown_basics), len(basics)))
        others = [card for index, card in enumerate(self._unseen) if index not in opening]
        pile = self._chance.sample(others, min(needed - len(opening), len(others)))
        # A prepared position may hold more cards than its set has.
        pile += self._chance.choices(self._seen.cards.cards, k=needed - len(opening) - len(pile))

        hands = []
        for known, unknown, basic in zip(
            self._known, self._unknown, self._unknown_basics, strict=True
        ):
            dealt = [self._unseen[opening.pop()] for _ in range(min(basic, len(opening)))]
            dealt += [pile.pop() for _ in range(unknown - len(dealt))]
            hands.append(known + dealt)
        return hands, pile


def _follow_hand(seen: View, seat: int) -> tuple[list[Card], int]:
    """The cards that a seat was seen to get and keep, and how many unseen ones must be basic."""
    if not seen.players[seat].hand_size:
        return [], 0
    held = [seen.cards.starter]
    basics = OPENING_HAND - 1
    for event in seen.history:
        if event.seat != seat:
            continue
        for change in event.changes:
            if type(change) is not CardMoved:
                if TYPE_CHECKING:
                    assert_type(change, MovesNoCard)
            elif change.card is None:
                continue
            elif change.destination is HAND:
                held.append(change.card)
            elif change.origin is HAND and change.card in held:
                held.remove(change.card)
            elif change.origin is HAND and basics and seen.cards[change.card].basic:
                basics -= 1
    return [seen.cards[card_id] for card_id in held[: seen.players[seat].hand_size]], basics
