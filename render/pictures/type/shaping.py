"""From a line of text to placed glyphs, and from those to pixels, with HarfBuzz alone.

Pillow joins Persian letters only where the system has FriBiDi, so its text drawing is not used.
"""

import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb  # type: ignore[import-untyped]
from PIL import Image

from render.pictures.drawing.caches import lettering
from render.pictures.type.bidi import Run, visual_runs
from render.text.plaintext import HALF_SPACE

_FONTS = files("render") / "assets" / "fonts"

# Persian looks smaller than Latin of the same size, and its digits more so.
_PERSIAN_LETTER_SCALES = {"Vazirmatn-Bold": 1.06, "Vazirmatn-Medium": 1.06, "Lalezar": 0.98}
_PERSIAN_DIGIT_SCALE = 1.14
_PERSIAN_DIGITS = frozenset("۰۱۲۳۴۵۶۷۸۹")

# In ems. Persian letters hang lower than Latin ones, so their baseline is set higher.
_MASK_HEIGHT = 2
_LATIN_BASELINE = 0.355
_PERSIAN_BASELINE = 0.27


class Face(Enum):
    """Fonts to try, in order."""

    TITLE = ("NarTitle", "Lalezar", "Vazirmatn-Bold", "NotoSans-Bold")
    BOLD = ("Vazirmatn-Bold", "NotoSans-Bold")
    PLAIN = ("Vazirmatn-Medium", "NotoSans-Bold")


class _Glyph(NamedTuple):
    font: str
    number: int
    scale: float  # ems per font unit
    x: float
    y: float


def has_glyph(char: str) -> bool:
    return any(_covers(font, char) for font in Face.BOLD.value)


@lru_cache(maxsize=4096)
def line_width(text: str, face: Face, rtl: bool) -> float:
    """Return the width of a line in ems, which is its width in pixels at size 1."""
    return _shape(text, face, rtl)[1]


@lru_cache(maxsize=1024)
def baseline_drop(text: str) -> float:
    """Return how far the baseline lies below the middle of the line, in ems."""
    hangs_low = any(unicodedata.bidirectional(char) == "AL" for char in text)
    return _PERSIAN_BASELINE if hangs_low else _LATIN_BASELINE


@lettering
def line_mask(text: str, face: Face, size: int, rtl: bool) -> Image.Image:
    """A line's coverage: as wide as its ink, and with the middle of the line at half height."""
    baseline = round(size * (_MASK_HEIGHT / 2 + baseline_drop(text)))
    raster = hb.RasterDraw()
    for glyph in _shape(text, face, rtl)[0]:
        scale = glyph.scale * size
        raster.transform = (scale, 0, 0, -scale, glyph.x * size, baseline - glyph.y * size)
        raster.draw_glyph(_font(glyph.font), glyph.number)
    drawn = raster.render()
    assert drawn is not None
    ink = drawn.extents
    mask = Image.new("L", (max(ink.width, 1), size * _MASK_HEIGHT))
    if ink.width and ink.height:
        pixels = Image.frombytes("L", (ink.width, ink.height), drawn.buffer, "raw", "L", ink.stride)
        mask.paste(pixels, (0, ink.y_origin))
    return mask


@lru_cache(maxsize=64)  # a line is measured just before it is drawn
def _shape(text: str, face: Face, rtl: bool) -> tuple[list[_Glyph], float]:
    glyphs, pen = [], 0.0
    for name, run in _font_runs(text, face, rtl):
        font, buffer = _font(name), hb.Buffer()
        buffer.add_str(run.text)
        buffer.direction = "rtl" if run.rtl else "ltr"
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        scale = _enlargement(name, run) / font.face.upem
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, y = pen + place.x_offset * scale, place.y_offset * scale
            glyphs.append(_Glyph(name, info.codepoint, scale, x, y))
            pen += place.x_advance * scale
    return glyphs, pen


def _font_runs(text: str, face: Face, rtl: bool) -> Iterator[tuple[str, Run]]:
    """Runs of one direction and one font, from left to right."""
    for run in visual_runs(text, rtl):
        # One font for the whole run keeps letters joined and accents in place.
        if whole := _first_covering(face, run.text):
            yield whole, run
            continue
        by_font = groupby(run.text, lambda char: _first_covering(face, char) or face.value[-1])
        stretches = [(font, Run("".join(chars), run.rtl)) for font, chars in by_font]
        yield from reversed(stretches) if run.rtl else stretches


def _enlargement(font: str, run: Run) -> float:
    if run.rtl:
        return _PERSIAN_LETTER_SCALES.get(font, 1)
    return 1 if _PERSIAN_DIGITS.isdisjoint(run.text) else _PERSIAN_DIGIT_SCALE


def _first_covering(face: Face, text: str) -> str | None:
    return next((font for font in face.value if _covers(font, text)), None)


def _covers(name: str, text: str) -> bool:
    return _characters(name).issuperset(text)


@cache
def _characters(name: str) -> frozenset[str]:
    return frozenset((HALF_SPACE, *map(chr, _font(name).face.unicodes)))


@cache
def _font(name: str) -> Any:
    return hb.Font(hb.Face((_FONTS / f"{name}.ttf").read_bytes()))
