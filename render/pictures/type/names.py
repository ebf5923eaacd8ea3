"""The names of players and cards, reduced to what the fonts can draw."""

import unicodedata
from functools import lru_cache

from engine.cards import Card
from render.pictures.type.fitting import Style, fit_line, split_note
from render.pictures.type.shaping import has_glyph
from render.text.plaintext import isolate, tidy
from render.text.words import Words

_LONGEST = 128  # more than any row can show


def can_draw(text: str) -> bool:
    """Whether the fonts have enough of a name for it to be recognised.

    That is most of its letters. A name with none is known by its digits, or else by its signs.
    """
    name, _ = split_note(tidy(text))
    for categories in ("L", "N", "PS"):
        if telling := [char for char in name if unicodedata.category(char)[0] in categories]:
            return sum(map(has_glyph, telling)) > len(telling) / 2
    return False


@lru_cache(maxsize=1024)
def player_name(name: str, seat: int, words: Words) -> str:
    return drawable(name) or words("player-number", number=seat + 1)


def card_name(card: Card, words: Words) -> str:
    """Its name in this language, else in any that can be drawn, else its id."""
    choices = (words.card(card), *card.name.values())
    return next(filter(None, map(drawable, choices)), isolate(card.id.replace("_", " ").title()))


def cut_to_fit(name: str, size: int, width: float, rtl: bool) -> str:
    """A name made short enough to go inside a sentence, so that the sentence is never cut."""
    return isolate(fit_line(tidy(name), Style(size), width, rtl)[0])


def drawable(text: str) -> str:
    """What can be drawn of the text, in its own direction, or nothing if that is only scraps."""
    if not can_draw(text):
        return ""
    name, note = split_note(tidy(text))
    return isolate(tidy("".join(filter(has_glyph, name[:_LONGEST] + note))))
