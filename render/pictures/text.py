"""Making text fit: shrinking it, wrapping it and, as a last resort, cutting it short."""

import re

from msgspec import Struct

from render.pictures.palette import CREAM, Colour
from render.pictures.shaping import Face, line_width

LINE_SPACING = 1.24
_ELLIPSIS = "…"
_BREAK = re.compile(r"(?<!\d) ")  # a number stays with what it counts
_SMALLEST_PARAGRAPH = 0.4  # of its style's size


class Style(Struct, frozen=True):
    size: float
    colour: Colour = CREAM
    face: Face = Face.BOLD
    smallest: float = 0.6  # how far a line may shrink before it is cut


def fit_line(text: str, style: Style, width: float, rtl: bool) -> tuple[str, int]:
    """The text, and the size at which it is no wider than `width`."""
    ems = line_width(text, style.face, rtl)
    size = max(1, int(min(style.size, width / ems if ems else style.size)))
    smallest = int(style.size * style.smallest)
    if size >= smallest:
        return text, size
    # Bisect on the length, as every try is shaped anew.
    fits, too_long = 0, len(text)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if line_width(_cut(text, middle), style.face, rtl) * smallest <= width:
            fits = middle
        else:
            too_long = middle
    return _cut(text, fits), smallest


def fit_paragraph(
    text: str, style: Style, width: float, height: float, rtl: bool
) -> tuple[list[str], int]:
    """The lines of the text, and the largest size at which they all fit."""
    size = max(1, int(style.size))
    while True:
        lines = _wrap(text, style.face, width / size, rtl)
        widest = max(line_width(line, style.face, rtl) for line in lines) * size
        fits = len(lines) * size * LINE_SPACING <= height and widest <= width
        if fits or size <= max(1, style.size * _SMALLEST_PARAGRAPH):
            return lines, size
        size -= 1


def _wrap(text: str, face: Face, ems: float, rtl: bool) -> list[str]:
    first, *others = _BREAK.split(text)
    lines = [first]
    for word in others:
        longer = f"{lines[-1]} {word}"
        if line_width(longer, face, rtl) <= ems:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _cut(text: str, length: int) -> str:
    return text[:length].rstrip() + _ELLIPSIS
