"""Painting in full colour: shapes and icons, laid out from the side where reading starts."""

from __future__ import annotations

from collections.abc import Sequence

from PIL import Image

from render.pictures.drawing.geometry import Align, Box, Point, polygon_mask, rounded_mask
from render.pictures.drawing.icons import icon_mask
from render.pictures.drawing.palette import INK, Colour


class Canvas:
    """An RGBA image to paint on. With `rtl`, x runs from the right, so one layout serves both."""

    def __init__(self, image: Image.Image, rtl: bool = False) -> None:
        self.image = image
        self.rtl = rtl
        self.box = Box(0, 0, *image.size)

    @classmethod
    def blank(cls, size: tuple[int, int], fill: Colour | None = None, rtl: bool = False) -> Canvas:
        # Clear pixels hold ink, so that edges stay dark when transparency is dropped.
        return cls(Image.new("RGBA", size, fill or (*INK, 0)), rtl)

    def plate(
        self, box: Box, fill: Colour, radius: float = 0, rim: Colour | None = None, edge: float = 2
    ) -> None:
        """A rounded rectangle, with a rim `edge` wide inside it."""
        if rim:
            self.plate(box, rim, radius)
            self.plate(box.inset(edge), fill, max(0, radius - edge))
        elif min(box.size) > 0:
            self.stencil(rounded_mask(box.size, radius), box, fill)

    def pill(self, box: Box, fill: Colour, rim: Colour | None = None, edge: float = 2) -> None:
        self.plate(box, fill, min(box.size) / 2, rim, edge)

    def ring(self, box: Box, colour: Colour, radius: float, edge: int) -> None:
        mask, hole = rounded_mask(box.size, radius).copy(), box.inset(edge)
        mask.paste(0, (edge, edge), rounded_mask(hole.size, radius - edge))
        self.stencil(mask, box, colour)

    def polygon(
        self, points: Sequence[Point], fill: Colour, rim: Colour | None = None, edge: float = 2
    ) -> None:
        """A polygon, with a rim `edge` wide around it."""
        if self.rtl:
            points = [(self.box.width - x, y) for x, y in points]
        if rim:
            self.image.paste(rim, mask=polygon_mask(self.image.size, points, edge))
        self.image.paste(fill, mask=polygon_mask(self.image.size, points))

    def icon(self, name: str, box: Box, colour: Colour) -> None:
        self.stencil(icon_mask(name, min(box.size)), box, colour)

    def stencil(
        self, mask: Image.Image, box: Box, colour: Colour, align: Align = Align.CENTRE
    ) -> None:
        self.image.paste(colour, self._corner(mask, box, align), mask)

    def put(self, image: Image.Image, box: Box, align: Align = Align.CENTRE) -> None:
        self.image.alpha_composite(image, self._corner(image, box, align))

    def _corner(self, image: Image.Image, box: Box, align: Align) -> tuple[int, int]:
        return box.corner_for(image.size, align, self.box.width if self.rtl else None)
