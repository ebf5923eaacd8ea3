"""The names of players and cards, reduced to what the fonts can draw."""

from functools import lru_cache

from engine.cards import Card
from render.pictures.shaping import can_draw
from render.plaintext import isolate, tidy
from render.words import Words

_LONGEST = 64  # more than any row can show


@lru_cache(maxsize=1024)
def player_name(name: str, seat: int, words: Words) -> str:
    return _drawable(name) or words("player-number", number=seat + 1)


def card_name(card: Card, words: Words) -> str:
    """Its name in this language, else in any that can be drawn, else its id."""
    choices = (words.card(card), *card.name.values())
    return next(filter(None, map(_drawable, choices)), isolate(card.id.replace("_", " ").title()))


def _drawable(text: str) -> str:
    """What can be drawn of the text, in its own direction, or nothing if that is only scraps."""
    whole = tidy(text)[:_LONGEST]
    kept = tidy("".join(char for char in whole if can_draw(char)))
    if not kept or (kept != whole and not any(char.isalnum() for char in kept)):
        return ""
    return isolate(kept)
