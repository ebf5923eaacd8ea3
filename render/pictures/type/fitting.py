"""Making text fit: shrinking it, wrapping it and, as a last resort, cutting it short."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from render.pictures.drawing.palette import CREAM, Colour
from render.pictures.type.shaping import Face, line_width

LINE_SPACING = 1.24
_ELLIPSIS = "…"
# A number stays with what it counts, and one that ends a clause stays with its verb: "draw 2".
_BREAK = re.compile(r"(?<!\d) (?!\d+(?:[.,]|$))")
# A short last parenthesis, such as the "(2)" that tells equal names apart, and any closing isolate.
_NOTE = re.compile(r"(?<=\S) \([^()]{1,16}\)\u2069?\Z")
_SHORTEST_NAME = 4  # characters
_SMALLEST_PARAGRAPH = 0.4  # of its style's size


class TextStyle(Struct, frozen=True):
    size: float
    colour: Colour = CREAM
    face: Face = Face.BOLD
    smallest: float = 0.6  # how far a line may shrink before it is cut


def split_note(text: str) -> tuple[str, str]:
    """A name, and the parenthesis that follows it, if any does."""
    note = _NOTE.search(text)
    return (text[: note.start()], note[0]) if note else (text, "")


def fit_line(text: str, style: TextStyle, width: float, rtl: bool) -> tuple[str, int]:
    """The text, and the size at which it is no wider than `width`."""
    ems = line_width(text, style.face, rtl)
    size = max(1, int(min(style.size, width / ems if ems else style.size)))
    smallest = int(style.size * style.smallest)
    if size >= smallest:
        return text, size
    name, note = split_note(text)
    kept = _longest_start(name, note, style.face, width / smallest, rtl)
    if note and len(kept) < _SHORTEST_NAME:
        # Neither a name nor its note is any use without the other, so the type gives way.
        shortest = _cut(name, _SHORTEST_NAME) + note if len(name) > _SHORTEST_NAME + 1 else text
        return fit_line(shortest, replace(style, smallest=0), width, rtl)
    return _cut(name, len(kept)) + note, smallest


def fit_paragraph(
    text: str, style: TextStyle, width: float, height: float, rtl: bool
) -> tuple[list[str], int]:
    """The lines of the text, and the largest size at which they all fit."""
    size = max(1, int(style.size))
    while True:
        lines = wrap(text, partial(_fits, style.face, width / size, rtl))
        widest = max(line_width(line, style.face, rtl) for line in lines) * size
        fits = len(lines) * size * LINE_SPACING <= height and widest <= width
        if fits or size <= max(1, style.size * _SMALLEST_PARAGRAPH):
            return lines, size
        size -= 1


def wrap(text: str, fits: Callable[[str], bool], at: re.Pattern[str] = _BREAK) -> list[str]:
    """Break text into lines that fit, `at` its spaces: by default, not within an amount."""
    first, *others = at.split(text)
    lines = [first]
    for word in others:
        if fits(longer := f"{lines[-1]} {word}"):
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _fits(face: Face, ems: float, rtl: bool, line: str) -> bool:
    return line_width(line, face, rtl) <= ems


def _longest_start(text: str, ending: str, face: Face, ems: float, rtl: bool) -> str:
    """As much of the text as fits before an ellipsis and `ending`. Each try is shaped anew."""
    length = bisect_right(
        range(1, len(text)), ems, key=lambda n: line_width(_cut(text, n) + ending, face, rtl)
    )
    return text[:length]


def _cut(text: str, length: int) -> str:
    return text[:length].rstrip() + _ELLIPSIS
