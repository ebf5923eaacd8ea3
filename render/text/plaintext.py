"""Keeping text that people supply plain, whatever it holds."""

import unicodedata
from functools import lru_cache

HALF_SPACE = "\u200c"
_FIRST_STRONG_ISOLATE, _RIGHT_TO_LEFT_ISOLATE, _POP_ISOLATE = "\u2068", "\u2067", "\u2069"
_LEFT_TO_RIGHT_ISOLATE = "\u2066"
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Cs", "Co"}
_BLANK_LETTERS = "\u115f\u1160\u2800"
_MOST_STACKED_MARKS = 2


@lru_cache(maxsize=1024)
def tidy(text: str) -> str:
    """One line with no control characters or direction overrides; the Persian half-space stays."""
    kept, marks = [], 0
    for char in " ".join(unicodedata.normalize("NFKC", text).split()):
        category = unicodedata.category(char)
        if (category in _INVISIBLE_CATEGORIES and char != HALF_SPACE) or char in _BLANK_LETTERS:
            continue
        marks = marks + 1 if category == "Mn" else 0
        if marks <= _MOST_STACKED_MARKS:
            kept.append(char)
    return "".join(kept).strip(" " + HALF_SPACE)


def shorten(text: str, limit: int) -> str:
    """At most `limit` UTF-16 units, the strictest way in which a length gets counted."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore").rstrip() + "…"


def is_rtl(text: str) -> bool:
    """Whether the first letter runs right to left."""
    directions = (unicodedata.bidirectional(char) for char in text)
    return next((d for d in directions if d in ("L", "R", "AL")), "L") != "L"


def isolate(text: str) -> str:
    """Keep text in its own order without disturbing the sentence around it."""
    return f"{_FIRST_STRONG_ISOLATE}{text}{_POP_ISOLATE}"


def left_to_right(text: str) -> str:
    """Keep text in this order inside a line of either direction."""
    return f"{_LEFT_TO_RIGHT_ISOLATE}{text}{_POP_ISOLATE}"


def right_to_left(line: str) -> str:
    """Make a line run right to left even where it starts with a Latin name."""
    return f"{_RIGHT_TO_LEFT_ISOLATE}{line}{_POP_ISOLATE}"
