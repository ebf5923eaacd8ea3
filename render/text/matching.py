"""Understanding names as people type them, in any of the card set's languages."""

import difflib
from collections.abc import Iterable

from engine.cards import Card
from engine.text.spelling import fold
from render.text.words import Words

_NEAREST = 4


def spellings(words: Words, card: Card) -> set[str]:
    names = {fold(name) for name in (card.id, words.card(card), *card.name.values())} - {""}
    return names | {name.replace("harbour", "harbor") for name in names}


def named(words: Words, text: str, cards: Iterable[Card]) -> list[Card]:
    """The cards that have exactly this name."""
    typed = fold(text)
    return [card for card in dict.fromkeys(cards) if typed in spellings(words, card)]


def containing(words: Words, text: str, cards: Iterable[Card]) -> list[Card]:
    typed = fold(text)
    if not typed:
        return list(dict.fromkeys(cards))
    return [c for c in dict.fromkeys(cards) if any(typed in name for name in spellings(words, c))]


def nearest(words: Words, text: str, cards: Iterable[Card]) -> list[Card]:
    """A few of the cards, most like the text first."""
    typed = fold(text)

    def likeness(card: Card) -> float:
        return max(
            (
                (typed in name) + difflib.SequenceMatcher(None, typed, name).ratio()
                for name in spellings(words, card)
            ),
            default=0,
        )

    return sorted(dict.fromkeys(cards), key=likeness, reverse=True)[:_NEAREST]
