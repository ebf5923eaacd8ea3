"""Rectangles, and the masks of smooth shapes. Pillow's own shapes have stepped edges."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.pictures.drawing.caches import parts

Point = tuple[float, float]
_OVERSAMPLING = 4


class Align(Enum):
    START = 0.0
    CENTRE = 0.5
    END = 1.0


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def end(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> tuple[int, int]:
        return round(self.width), round(self.height)

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> Box:
        return Box(self.x + across, self.y + down, self.width, self.height)

    def split(self, width: float) -> tuple[Box, Box]:
        """The first `width` of the box, and the rest. A negative width counts from the end."""
        x, y, whole, height = self
        width = width if width >= 0 else whole + width
        return Box(x, y, width, height), Box(x + width, y, whole - width, height)

    def stack(self, height: float) -> tuple[Box, Box]:
        """The top `height` of the box, and the rest. A negative height counts from the bottom."""
        x, y, width, whole = self
        height = height if height >= 0 else whole + height
        return Box(x, y, width, height), Box(x, y + height, width, whole - height)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def grid(self, across: int, down: int, gap: int = 0) -> list[Box]:
        """Equal cells of whole pixels, row by row, centred in the box."""
        step_x, step_y = (self.width + gap) // across, (self.height + gap) // down
        x = self.x + (self.width + gap) % across // 2
        y = self.y + (self.height + gap) % down // 2
        first = Box(x, y, step_x - gap, step_y - gap)
        return [first.moved(c * step_x, r * step_y) for r in range(down) for c in range(across)]

    def centred(self, width: float, height: float) -> Box:
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def mirrored(self, within: float) -> Box:
        return Box(within - self.x - self.width, self.y, self.width, self.height)

    def corner_for(
        self, size: tuple[int, int], align: Align, mirror: float | None = None
    ) -> tuple[int, int]:
        """The top left of an image halfway down the box, mirrored if given a width to do it in."""
        x = self.x + (self.width - size[0]) * align.value
        if mirror is not None:
            x = mirror - x - size[0]
        return round(x), round(self.y + (self.height - size[1]) / 2)


def flow(widths: Iterable[float], within: Box, height: float, gap: float) -> list[Box]:
    """Boxes of these widths from the top of `within`, on as many lines as they need."""
    boxes, x, y = [], within.x, within.y
    for width in widths:
        if x > within.x and x + width > within.end:
            x, y = within.x, y + height + gap
        boxes.append(Box(x, y, width, height))
        x += width + gap
    return boxes


@parts
def rounded_mask(size: tuple[int, int], radius: float) -> Image.Image:
    width, height = size
    mask = Image.new("L", size, 255)
    if corner := min(round(radius), width // 2, height // 2):
        disc = _disc(corner)
        for x, from_x in ((0, 0), (width - corner, corner)):
            for y, from_y in ((0, 0), (height - corner, corner)):
                mask.paste(disc.crop((from_x, from_y, from_x + corner, from_y + corner)), (x, y))
    return mask


def polygon_mask(size: tuple[int, int], points: Sequence[Point], spread: float = 0) -> Image.Image:
    """A polygon, grown on every side by `spread`."""
    mask = Image.new("L", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    large = [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points]
    draw = ImageDraw.Draw(mask)
    draw.polygon(large, fill=255)
    if spread:
        draw.line(large + large[:2], 255, round(2 * spread * _OVERSAMPLING), joint="curve")
    return mask.reduce(_OVERSAMPLING)


def grown(mask: Image.Image, spread: float) -> Image.Image:
    """Any mask grown by about `spread`: the faint fringe of a blur, made solid."""
    steepness = max(9, spread * 5)  # a wider blur needs a steeper step to stay crisp
    blurred = mask.filter(ImageFilter.GaussianBlur(spread * 0.62))
    return ImageChops.subtract(blurred, Image.new("L", mask.size, 10), 1 / steepness)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """A point on a circle; the angle runs clockwise from the top."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


@parts
def _disc(radius: int) -> Image.Image:
    side = 2 * radius * _OVERSAMPLING
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), fill=255)
    return disc.reduce(_OVERSAMPLING)
