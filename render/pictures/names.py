"""The names of players and cards, reduced to what the fonts can draw."""

import unicodedata
from functools import lru_cache

from engine.cards import Card
from render.pictures.shaping import can_draw
from render.pictures.text import Style, fit_line
from render.text.plaintext import isolate, tidy
from render.text.words import Words

_LONGEST = 64  # more than any row can show


@lru_cache(maxsize=1024)
def player_name(name: str, seat: int, words: Words) -> str:
    return _drawable(name) or words("player-number", number=seat + 1)


def card_name(card: Card, words: Words) -> str:
    """Its name in this language, else in any that can be drawn, else its id."""
    choices = (words.card(card), *card.name.values())
    return next(filter(None, map(_drawable, choices)), isolate(card.id.replace("_", " ").title()))


def cut_to_fit(name: str, size: int, width: float, rtl: bool) -> str:
    """A name made short enough to go inside a sentence, so that the sentence is never cut."""
    return isolate(fit_line(tidy(name), Style(size), width, rtl)[0])


def _drawable(text: str) -> str:
    """What can be drawn of the text, in its own direction, or nothing if that is only scraps."""
    whole = tidy(text)[:_LONGEST]
    kept = tidy("".join(char for char in whole if can_draw(char)))
    # Letters and digits, or punctuation and symbols too if they are all there ever was.
    telling = "LNPS" if kept == whole else "LN"
    return isolate(kept) if any(unicodedata.category(c)[0] in telling for c in kept) else ""
