"""Understanding names as people type them, in any of the card set's languages."""

import difflib
import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from engine.cards import Card
from engine.text.spelling import fold
from render.text.plaintext import tidy
from render.text.words import Words

T = TypeVar("T")

_NEAREST = 4


def best_matches(tests: Iterable[Callable[[T], bool]], candidates: Sequence[T]) -> list[T]:
    """The candidates that pass the first test which any of them passes. Put the strictest first."""
    return next(filter(None, (list(filter(test, candidates)) for test in tests)), [])


def named(words: Words, text: str, cards: Iterable[Card]) -> list[Card]:
    """The cards that the text names most exactly, if it is the whole of any card's name.

    An id counts only as it is written, since a card file's automatic ids look like names.
    """
    typed, folded, distinct = tidy(text), fold(text), list(dict.fromkeys(cards))
    tests: list[Callable[[Card], bool]] = [
        lambda card: typed == tidy(words.card(card)),
        lambda card: typed == card.id,
        lambda card: typed.casefold() == tidy(words.card(card)).casefold(),
        lambda card: bool(folded) and folded == fold(words.card(card)),
        lambda card: folded in _spellings(words, card),
    ]
    return best_matches(tests, distinct)


def containing(words: Words, text: str, cards: Iterable[Card]) -> list[Card]:
    """The cards with the text anywhere in a name, as it may be while someone is still typing."""
    typed = fold(text)
    if not typed:
        return list(dict.fromkeys(cards))
    return [c for c in dict.fromkeys(cards) if any(typed in name for name in _spellings(words, c))]


def partly_named(words: Words, text: str, cards: Iterable[Card]) -> list[Card]:
    return [
        card
        for card in dict.fromkeys(cards)
        if any(is_part(text, name) for name in _spellings(words, card))
    ]


def is_part(text: str, name: str) -> bool:
    """Whether the text is some of the name, without cutting a number: 'Card 1' is not 'Card 12'."""
    typed = fold(text)
    if not typed or typed not in fold(name):
        return False
    before, after = r"(?<!\d)" * typed[0].isdigit(), r"(?!\d)" * typed[-1].isdigit()
    return re.search(f"{before}{typed}{after}", fold(name)) is not None


def nearest(words: Words, text: str, cards: Iterable[Card]) -> list[Card]:
    """A few of the cards, most like the text first."""
    typed = fold(text)

    def likeness(card: Card) -> float:
        return max(
            (
                (typed in name) + difflib.SequenceMatcher(None, typed, name).ratio()
                for name in _spellings(words, card)
            ),
            default=0,
        )

    return sorted(dict.fromkeys(cards), key=likeness, reverse=True)[:_NEAREST]


def _spellings(words: Words, card: Card) -> set[str]:
    names = {fold(name) for name in (words.card(card), *card.name.values())} - {""}
    return names | {name.replace("harbour", "harbor") for name in names}
