"""Putting a picture together on the palette, one byte a pixel, and saving it.

Cards, symbols and words are painted once, kept on the palette and only copied here. Pictures that
are seldom drawn paint in full colour instead, a window at a time.
"""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

from msgspec import Struct
from PIL import Image

from render.pictures.drawing import png
from render.pictures.drawing.caches import parts, pieces
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box, rounded_mask
from render.pictures.drawing.palette import (
    BRASS,
    CHANGED,
    INK,
    NIGHT,
    WOOD,
    Colour,
    dimmed,
    index_of,
    indexed,
    palette_bytes,
    ramp,
    shade,
)

# 11:7, the shape of the largest picture that Discord shows: 550 × 350.
FRAME = WIDTH, HEIGHT = 1200, 764
# A phone shows a picture 272 px wide. At three times that, no type is smaller than 10.5 px there.
PHONE_WIDTH, SMALLEST_TYPE = 816, 32
MARGIN = 12
CORNER = 12
_PLANK_HEIGHT = 120
_PLANKS = 4
_RULE = 3
_HIGHLIGHT = 6


class Picture(Struct, frozen=True):
    data: bytes
    extension: str


def save(image: Image.Image) -> Picture:
    return Picture(png.encode(image), "png")


class Stamp(NamedTuple):
    """Pixels on the palette, and which of them count. Indexes cannot be blended."""

    pixels: Image.Image
    mask: Image.Image
    drop: float = 0  # how far below the middle of a box its own middle belongs


def stamp_of(image: Image.Image, ground: Colour | None = None) -> Stamp:
    """An RGBA image as a stamp, whose edge is smooth on that ground or, without one, cut sharp."""
    if ground:
        blended = Image.alpha_composite(Image.new("RGBA", image.size, ground), image)
        return Stamp(indexed(blended), _touched(image.size, image.tobytes("raw", "A")))
    return Stamp(indexed(image), image.getchannel("A").convert("1", dither=Image.Dither.NONE))


def inked(coverage: Image.Image, ink: Colour, ground: Colour) -> Stamp:
    """A mask as a stamp in one colour, whose edge is smooth on that ground."""
    _, top, _, bottom = coverage.getbbox() or (0, 0, 0, 1)
    size = (coverage.width, bottom - top)
    data = coverage.tobytes()[top * coverage.width : bottom * coverage.width]
    pixels = Image.frombytes("P", size, data.translate(ramp(ground, ink)))
    return Stamp(pixels, _touched(size, data), (top + bottom - coverage.height) / 2)


def _touched(size: tuple[int, int], coverage: bytes) -> Image.Image:
    return Image.frombytes("1", size, coverage, "raw", "1;8")


def in_colour(image: Image.Image) -> Image.Image:
    """An image that is on the palette, as RGBA."""
    coloured = image.copy()
    coloured.putpalette(palette_bytes())
    return coloured.convert("RGBA")


class Sheet:
    """An image on the palette to lay pieces on. With `rtl`, x runs from the right."""

    def __init__(self, image: Image.Image, rtl: bool) -> None:
        self.image = image
        self.rtl = rtl
        self.box = Box(0, 0, *image.size)

    @classmethod
    def plain(cls, rtl: bool, size: tuple[int, int], ground: Colour) -> Self:
        return cls(Image.new("P", size, index_of(ground)), rtl)

    @classmethod
    def wooden(cls, rtl: bool, size: tuple[int, int] = FRAME) -> Self:
        image = Image.new("P", size)
        for top in range(0, size[1], _PLANKS * _PLANK_HEIGHT):
            image.paste(_planks(), (0, top))
        return cls(image, rtl)

    def fill(self, box: Box, colour: Colour, radius: int = 0) -> None:
        mask = _outline(box.size, radius) if radius else None
        self.image.paste(index_of(colour), self._bounds(box), mask)

    def place(self, piece: Image.Image, box: Box, radius: int = 0) -> None:
        """Lay down a piece that is on the palette, with its corners rounded to `radius`."""
        corner = self._bounds(box)[:2]
        self.image.paste(piece, corner, _outline(piece.size, radius) if radius else None)

    def stamp(self, stamp: Stamp, box: Box, align: Align = Align.CENTRE) -> int:
        """Put a stamp halfway down the box, but not over the sheet's edge. Returns its width."""
        size, mirror = stamp.pixels.size, self.box.width if self.rtl else None
        x, y = box.moved(0, stamp.drop).corner_for(size, align, mirror)
        self.image.paste(stamp.pixels, (x, max(0, min(y, self.image.height - size[1]))), stamp.mask)
        return size[0]

    @contextmanager
    def window(self, box: Box) -> Iterator[Canvas]:
        """A part of the sheet to paint on, with coordinates of its own."""
        bounds = self._bounds(box)
        canvas = Canvas(in_colour(self.image.crop(bounds)), self.rtl)
        yield canvas
        self.image.paste(indexed(canvas.image), bounds)

    @contextmanager
    def bar(self, box: Box) -> Iterator[Canvas]:
        """A window on a dark band along the top or the bottom of the sheet."""
        canvas = Canvas.blank(box.size, NIGHT, self.rtl)
        rule = Box(0, 0 if box.y else box.height - _RULE, box.width, _RULE)
        canvas.plate(rule, BRASS)
        yield canvas
        self.image.paste(indexed(canvas.image), self._bounds(box))

    def dim(self, box: Box) -> None:
        bounds = self._bounds(box)
        self.image.paste(dimmed(self.image.crop(bounds)), bounds)

    def highlight(self, box: Box, radius: int = CORNER) -> None:
        """Ring something that the last moves changed."""
        ring = box.inset(-_HIGHLIGHT / 2)
        mask = _ring(ring.size, radius + _HIGHLIGHT // 2)
        self.image.paste(index_of(CHANGED), self._bounds(ring), mask)

    def _bounds(self, box: Box) -> tuple[int, int, int, int]:
        if self.rtl:
            box = box.mirrored(self.box.width)
        x, y, (width, height) = round(box.x), round(box.y), box.size
        return x, y, x + width, y + height


@parts
def _outline(size: tuple[int, int], radius: int) -> Image.Image:
    return rounded_mask(size, radius).convert("1", dither=Image.Dither.NONE)


@parts
def _ring(size: tuple[int, int], radius: int) -> Image.Image:
    mask, hole = _outline(size, radius).copy(), Box(0, 0, *size).inset(_HIGHLIGHT)
    mask.paste(0, (_HIGHLIGHT, _HIGHLIGHT), _outline(hole.size, radius - _HIGHLIGHT))
    return mask


@pieces
def _planks() -> Image.Image:
    """Noise stretched along the grain. Its few tones come in long runs, which compress well."""
    chance = random.Random(9)
    wood = Canvas.blank((WIDTH, _PLANKS * _PLANK_HEIGHT), shade(WOOD, 0.4))
    for top in range(0, wood.image.height, _PLANK_HEIGHT):
        noise = Image.frombytes("L", (7, 36), chance.randbytes(7 * 36))
        grain = noise.resize((WIDTH, _PLANK_HEIGHT), Image.Resampling.BICUBIC)
        plank = Box(0, top, WIDTH, _PLANK_HEIGHT)
        wood.stencil(grain.point(lambda value: value // 64 * 64), plank, shade(WOOD, 0.15))
        wood.plate(plank.stack(-2)[1], INK)
    return indexed(wood.image)
