"""A column of headings and bars, filled from the top down."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.simulation.estimates import Estimate
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box
from render.pictures.drawing.palette import BRASS, CREAM, GOLD, MUTED, PANEL, WARNING, Colour, shade
from render.pictures.type.fitting import TextStyle
from render.pictures.type.shaping import Face
from render.pictures.type.writing import write

ROW = 22
HEADING = 38
HISTOGRAM = 4 * ROW
_LABEL_WIDTH = 120
_FIGURE_WIDTH = 52
_GAP = 10
_BAR_INSET = 4
_LINE = 2
_TEXT = TextStyle(15, CREAM, Face.PLAIN)
_NOTE = TextStyle(14, MUTED, Face.PLAIN)
_HEADING = TextStyle(17, GOLD)


class Scale(Struct, frozen=True):
    title: str
    most: float = 1.0
    mark: float | None = None  # a value to compare with, drawn as a line
    pattern: str = "{:.1%}"


class Column:
    def __init__(self, canvas: Canvas, box: Box) -> None:
        self._canvas = canvas
        self._free = box

    @property
    def filled_to(self) -> float:
        return self._free.y

    def title(self, text: str, note: str) -> None:
        write(self._canvas, text, self._take(HEADING), TextStyle(28, CREAM), Align.START)
        write(self._canvas, note, self._take(ROW), _NOTE, Align.START)

    def bars(
        self, scales: Sequence[Scale], rows: Sequence[tuple[str, Colour, Sequence[Estimate]]]
    ) -> None:
        """A labelled row for each entry, with a bar and its interval on each of the scales."""
        for scale, cell in zip(scales, self._cells(self._heading_row(), len(scales)), strict=True):
            write(self._canvas, scale.title, cell, _HEADING, Align.START)
        for label, colour, estimates in rows:
            row = self._take(ROW)
            write(self._canvas, label, row.split(_LABEL_WIDTH - _GAP)[0], _TEXT, Align.END)
            cells = self._cells(row, len(scales))
            for scale, estimate, cell in zip(scales, estimates, cells, strict=True):
                self._bar(cell, scale, estimate, colour)

    def histogram(self, title: str, counts: Mapping[int, int]) -> None:
        write(self._canvas, title, self._cells(self._heading_row(), 1)[0], _HEADING, Align.START)
        plot, axis = (
            self._cells(self._take(height), 1)[0].split(-_FIGURE_WIDTH)[0]
            for height in (HISTOGRAM, ROW)
        )
        values, tallest = range(min(counts), max(counts) + 1), max(counts.values())
        self._canvas.plate(plot, PANEL)
        for value, cell in zip(values, plot.columns(len(values), gap=1), strict=True):
            if value in counts:
                height = max(1, round(cell.height * counts[value] / tallest))
                self._canvas.plate(cell.stack(-height)[1], BRASS)
        write(self._canvas, str(values[0]), axis, _NOTE, Align.START)
        write(self._canvas, str(values[-1]), axis, _NOTE, Align.END)

    def _bar(self, cell: Box, scale: Scale, estimate: Estimate, colour: Colour) -> None:
        track, figure = cell.split(-_FIGURE_WIDTH)
        track = track.inset(0, _BAR_INSET)

        def span(start: float, end: float) -> Box:
            left, right = (track.width * min(1.0, max(0.0, v / scale.most)) for v in (start, end))
            return Box(track.x + left, track.y, right - left, track.height)

        self._canvas.plate(track, PANEL)
        if estimate.samples:
            self._canvas.plate(span(0, estimate.value), shade(colour, 0.2))
            interval = span(estimate.low, estimate.high)
            self._canvas.plate(interval.centred(interval.width, _LINE), CREAM)
            write(self._canvas, scale.pattern.format(estimate.value), figure, _TEXT, Align.END)
        if scale.mark is not None:
            self._canvas.plate(span(scale.mark, scale.mark).centred(_LINE, ROW), WARNING)

    def _heading_row(self) -> Box:
        return self._take(HEADING).stack(-ROW - _BAR_INSET)[1]

    def _cells(self, row: Box, count: int) -> list[Box]:
        return row.split(_LABEL_WIDTH)[1].columns(count, _GAP)

    def _take(self, height: float) -> Box:
        taken, self._free = self._free.stack(height)
        return taken
