"""Setting what a card does in a few lines, in the largest type that they leave room for."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import Colour
from render.pictures.drawing.sheet import SMALLEST_TYPE, Sheet
from render.pictures.symbols.inline import inline_width, write_inline
from render.pictures.type.fitting import TextStyle, wrap
from render.pictures.type.shaping import Face

LINE_HEIGHT = 36  # in the smallest type
_SIZES = (37, 34, SMALLEST_TYPE)
_CRAMPED_SIZES = (29, 26, 24)  # only for more than a built-in card has to say
_AFTER_CLAUSE = re.compile("(?<=[.:,،؛]) ")
_FACE = Face.PLAIN


def lines_needed(sentences: tuple[str, ...], width: float, rtl: bool) -> int:
    """Return how many lines the sentences take in the smallest type."""
    ems = width / SMALLEST_TYPE
    run_on = len(_wrapped(_run_on(sentences), ems, rtl))
    return len(sentences) if len(sentences) < run_on and _fit(sentences, ems, rtl) else run_on


def write_wording(
    sheet: Sheet, sentences: tuple[str, ...], box: Box, ink: Colour, ground: Colour
) -> None:
    """Write the sentences in the middle of the box. An ellipsis stands for any that do not fit."""
    lines, size = _set(sentences, box, sheet.rtl)
    pitch = _pitch(size)
    row = box.centred(box.width, pitch * len(lines)).stack(pitch)[0]
    for number, line in enumerate(lines):
        write_inline(sheet, line, row.moved(0, number * pitch), TextStyle(size, ink, _FACE), ground)


def _set(sentences: tuple[str, ...], box: Box, rtl: bool) -> tuple[Sequence[str], int]:
    """Lines break between sentences and clauses if there is room for that, and else anywhere."""
    a_line_each = len(sentences) == box.height // LINE_HEIGHT
    if a_line_each and _fit(sentences, box.width / SMALLEST_TYPE, rtl):
        return sentences, SMALLEST_TYPE  # the lines part them, so they need no full stops
    run_on = (_run_on(sentences),)
    apart = (*(f"{sentence}." for sentence in sentences[:-1]), *sentences[-1:])
    layouts = ((apart, True), (run_on, True), (apart, False), (run_on, False))
    ways = (*product(layouts, _SIZES), *product(layouts[-1:], _CRAMPED_SIZES))
    for (paragraphs, by_clause), size in ways:
        margin = 2 * max(0, size - SMALLEST_TYPE)  # larger type needs more air
        ems, most = (box.width - margin) / size, int(box.height // _pitch(size))
        lines = [line for each in paragraphs for line in _wrapped(each, ems, rtl, by_clause)]
        if len(lines) <= most and _fit(lines, ems, rtl):
            return lines, size
    return ([*lines[: most - 1], "…"] if len(lines) > most else lines), size


def _fit(lines: Sequence[str], ems: float, rtl: bool) -> bool:
    return all(inline_width(line, _FACE, rtl) <= ems for line in lines)


def _pitch(size: int) -> float:
    return size * LINE_HEIGHT / SMALLEST_TYPE


def _run_on(sentences: tuple[str, ...]) -> str:
    return ". ".join(sentences)


@lru_cache(maxsize=2048)
def _wrapped(text: str, ems: float, rtl: bool, by_clause: bool = False) -> list[str]:
    def fits(line: str) -> bool:
        return inline_width(line, _FACE, rtl) <= ems

    if not by_clause:
        return wrap(text, fits)
    return [line for clauses in wrap(text, fits, _AFTER_CLAUSE) for line in wrap(clauses, fits)]
