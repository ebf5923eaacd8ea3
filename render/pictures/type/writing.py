"""Writing text on a canvas, and as stamps for a sheet."""

import math

from render.pictures.drawing.caches import lettering
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box
from render.pictures.drawing.palette import Colour
from render.pictures.drawing.sheet import Stamp, inked
from render.pictures.type.fitting import LINE_SPACING, TextStyle, fit_line, fit_paragraph
from render.pictures.type.shaping import line_mask


@lettering
def label(text: str, style: TextStyle, ground: Colour, rtl: bool, width: float = math.inf) -> Stamp:
    """Return one line as a stamp for that ground, made to fit the width."""
    text, size = fit_line(text, style, width, rtl)
    return inked(line_mask(text, style.face, size, rtl), style.colour, ground)


def write(
    canvas: Canvas, text: str, box: Box, style: TextStyle, align: Align = Align.CENTRE
) -> int:
    """Write one line, made to fit the box's width. Returns the width that it took."""
    text, size = fit_line(text, style, box.width, canvas.rtl)
    mask = line_mask(text, style.face, size, canvas.rtl)
    canvas.stencil(mask, box, style.colour, align)
    return mask.width


def write_paragraph(
    canvas: Canvas, text: str, box: Box, style: TextStyle, align: Align = Align.CENTRE
) -> None:
    """Write wrapped lines, in the largest type at which they fit the box."""
    lines, size = fit_paragraph(text, style, box.width, box.height, canvas.rtl)
    spacing = size * LINE_SPACING
    for number, line in enumerate(lines):
        row = box.moved(0, (number - (len(lines) - 1) / 2) * spacing)
        canvas.stencil(line_mask(line, style.face, size, canvas.rtl), row, style.colour, align)
