"""Judging a card file that someone offers, for `nar cards check` and for uploads alike.

It is pure, and what goes in and comes out can be pickled, so it can run in a worker process.
"""

from collections.abc import Iterator

from msgspec import Struct

from engine.cardfile import CardFileError, read_with_notes
from engine.cardfile.soundness import playability_problems
from engine.cards import Card, CardSet
from engine.text.spelling import is_control, printable
from render.pictures import art_names, can_draw


class Summary(Struct, frozen=True):
    cards: int  # different ones
    copies: int
    starter: Card
    languages: tuple[str, ...]


class CardCheck(Struct, frozen=True):
    """Either the set and its summary, or problems. Problems and notes are lines of English."""

    cards: CardSet | None = None
    summary: Summary | None = None
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # rows and columns of a spreadsheet that were passed over


def check_cards(data: bytes, filename: str) -> CardCheck:
    """It plays no games, so its time is bounded by the limits on a card file."""
    try:
        cards, notes = read_with_notes(data, art_names(), filename=filename)
    except CardFileError as error:
        return CardCheck(problems=tuple(error.problems))
    if problems := flaws(cards):
        return CardCheck(problems=problems, notes=tuple(notes))
    languages = dict.fromkeys(language for card in cards.cards for language in card.name)
    copies = sum(card.copies for card in cards.cards)
    summary = Summary(len(cards.cards), copies, cards[cards.starter], tuple(languages))
    return CardCheck(cards, summary, notes=tuple(notes))


def flaws(cards: CardSet) -> tuple[str, ...]:
    """What spoils the games on a set that loads. Release 1.0.0 let such sets in, so they load."""
    return tuple(map(printable, (*playability_problems(cards), *_name_problems(cards))))


def _name_problems(cards: CardSet) -> Iterator[str]:
    for card in cards.by_id.values():
        for name in card.name.values():
            if any(map(is_control, name)):
                yield f'card "{card.id}", name: "{name}" has control characters; type it again'
            elif not can_draw(name):
                yield (
                    f'card "{card.id}", name: pictures cannot draw "{name}", because Nar\'s fonts '
                    "lack its letters; write it in Latin or Persian ones"
                )
