"""A picture that is laid out from the top down, and is as tall as it turns out to be."""

from PIL import Image

from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import Colour, index_of
from render.pictures.drawing.png import Scanlines
from render.pictures.drawing.sheet import Picture, Sheet


class Stack:
    def __init__(self, rtl: bool, width: int, ground: Colour) -> None:
        self.width, self.height, self.ground = width, 0, ground
        self._rtl = rtl
        self._fills: list[tuple[Box, Colour, int]] = []
        self._pieces: list[tuple[Image.Image, Box, int]] = []
        self._highlights: list[tuple[Box, int]] = []

    def skip(self, height: int) -> Box:
        """Go further down. Returns the room that was passed, in which pieces can be placed."""
        self.height += height
        return Box(0, self.height - height, self.width, height)

    def add(self, piece: Image.Image) -> None:
        """Put a piece that is on the palette under all the others, in the middle."""
        self.place(piece, self.skip(piece.height).centred(*piece.size))

    def place(self, piece: Image.Image, box: Box, radius: int = 0, changed: bool = False) -> None:
        """Put a piece in a box of its size, with a ring around it if it has `changed`."""
        self._pieces.append((piece, box, radius))
        if changed:
            self._highlights.append((box, radius))

    def fill(self, box: Box, colour: Colour, radius: int = 0) -> None:
        """Colour a box, under any pieces."""
        self._fills.append((box, colour, radius))

    def save(self) -> Picture:
        lines = Scanlines((self.width, self.height), index_of(self.ground))
        sheet = Sheet(lines.image, self._rtl)
        for fill in self._fills:
            sheet.fill(*fill)
        for piece in self._pieces:
            sheet.place(*piece)
        for ringed in self._highlights:  # last, as a ring overlaps the pieces beside it
            sheet.highlight(*ringed)
        return Picture(lines.encode(), "png")
