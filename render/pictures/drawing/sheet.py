"""Putting a picture together on the palette, one byte a pixel, and saving it.

Cards are painted once, kept on the palette and only copied here. What changes with every move is
painted in full colour, a small window at a time. So no picture is ever converted as a whole.
"""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct
from PIL import Image

from render.pictures.drawing import png
from render.pictures.drawing.caches import parts, pieces
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box, rounded_mask
from render.pictures.drawing.palette import (
    BRASS,
    CHANGED,
    INK,
    NIGHT,
    WOOD,
    dimmed,
    indexed,
    shade,
)

# 11:7, the shape of the largest picture that Discord shows: 550 × 350. A phone shows it 300 wide.
FRAME = WIDTH, HEIGHT = 1200, 764
MARGIN = 12
CORNER = 12
_PLANK_HEIGHT = 120
_PLANKS = 4
_TABLE = shade(WOOD, 0.3)  # the middle tone of its grain
_RULE = 3
_HIGHLIGHT = 7


class Picture(Struct, frozen=True):
    data: bytes
    extension: str


def save(image: Image.Image) -> Picture:
    return Picture(png.encode(image), "png")


def on_wood(image: Image.Image) -> Image.Image:
    """A piece to lie on the bare table, whose colour fills its clear corners."""
    return indexed(Image.alpha_composite(Image.new("RGBA", image.size, _TABLE), image))


class Sheet:
    """A wooden table top. As on a canvas, x runs from the right with `rtl`."""

    def __init__(self, rtl: bool, size: tuple[int, int] = FRAME) -> None:
        width, height = size
        self.rtl = rtl
        self.box = Box(0, 0, width, height)
        planks = _planks()
        self.image = planks.crop((0, 0, width, height))
        for top in range(planks.height, height, planks.height):
            self.image.paste(planks, (0, top))

    def place(self, piece: Image.Image, box: Box, radius: int = 0) -> None:
        """Lay down a piece that is on the palette. Rounding its corners here is slower."""
        corner = self._bounds(box)[:2]
        self.image.paste(piece, corner, _outline(piece.size, radius) if radius else None)

    @contextmanager
    def window(self, box: Box) -> Iterator[Canvas]:
        """A part of the sheet to paint on, with coordinates of its own."""
        bounds = self._bounds(box)
        canvas = Canvas(self.image.crop(bounds).convert("RGBA"), self.rtl)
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
        """Ring a card that the last move changed."""
        with self.window(box.inset(-_HIGHLIGHT + 3)) as canvas:
            canvas.ring(canvas.box, CHANGED, radius + _HIGHLIGHT - 3, _HIGHLIGHT)

    def _bounds(self, box: Box) -> tuple[int, int, int, int]:
        if self.rtl:
            box = box.mirrored(self.box.width)
        x, y, (width, height) = round(box.x), round(box.y), box.size
        return x, y, x + width, y + height


@parts
def _outline(size: tuple[int, int], radius: int) -> Image.Image:
    # Palette indexes cannot be blended, so the mask is all or nothing.
    return rounded_mask(size, radius).convert("1", dither=Image.Dither.NONE)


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
