"""The names of players and cards, reduced to what the fonts can draw."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from engine.cards import Card
from render.pictures.type.fitting import TextStyle, fit_line, split_note
from render.pictures.type.shaping import Face, has_glyph, line_width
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


def row_names(names: Sequence[str], ems: Sequence[float], words: Words) -> list[str]:
    """The players' names, each for a row that is so many ems wide.

    One that is too long loses its last parenthesis, such as a computer's level, before it loses a
    letter, unless that is what tells it from another.
    """
    whole = [player_name(name, seat, words) for seat, name in enumerate(names)]
    bare = [split_note(tidy(name))[0] for name in whole]
    return [
        isolate(short)
        if line_width(name, Face.BOLD, words.rtl) > room and bare.count(short) == 1
        else name
        for name, short, room in zip(whole, bare, ems, strict=False)
    ]


@lru_cache(maxsize=1024)
def card_name(card: Card, words: Words) -> str:
    """Its name in this language, else in any that can be drawn, else its id."""
    unescaped = Words(words.language)  # a caller's escaping would show in the picture
    choices = (unescaped.card(card), *card.name.values())
    return next(filter(None, map(drawable, choices)), isolate(card.id.replace("_", " ").title()))


def cut_to_fit(name: str, size: int, width: float, rtl: bool) -> str:
    """A name made short enough to go inside a sentence, so that the sentence is never cut."""
    return isolate(fit_line(tidy(name), TextStyle(size, smallest=1), width, rtl)[0])


def drawable(text: str) -> str:
    """What can be drawn of the text, in its own direction, or nothing if that is only scraps."""
    if not can_draw(text):
        return ""
    name, note = split_note(tidy(text))
    return isolate(tidy("".join(filter(has_glyph, name[:_LONGEST] + note))))
