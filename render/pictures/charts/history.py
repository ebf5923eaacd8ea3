"""Figures over time: a game's scores, and a person's record."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box, Point
from render.pictures.drawing.palette import (
    BLUE,
    BRASS,
    CREAM,
    GOLD,
    INK,
    MUTED,
    PANEL,
    PARCHMENT,
    PAWNS,
    WOOD,
    Colour,
    shade,
)
from render.pictures.drawing.sheet import HEIGHT, MARGIN, WIDTH, Picture, Sheet, save
from render.pictures.symbols.counters import pawn
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import player_name
from render.pictures.type.shaping import Face
from render.pictures.type.writing import write
from render.records import Career, career_facts
from render.text.plaintext import isolate
from render.text.words import Words

_TITLE_HEIGHT, _LEGEND_HEIGHT, _FACTS_HEIGHT = 76, 76, 164
_LINE_WIDTH, _OUTLINE = 8, 3
_OVERSAMPLING = 2
_PAWN = 52
_TICK = TextStyle(32, shade(WOOD, 0.2))
_MOST_TICKS = 6


def draw_score_chart(
    scores: Sequence[Sequence[int]], names: Sequence[str], words: Words
) -> Picture:
    """Return a chart of `scores`, which has each seat's at the start and after each round."""
    sheet, body = _titled(words("chart-title"), words)
    chart, legend = body.stack(-_LEGEND_HEIGHT)
    with sheet.window(chart.inset(MARGIN)) as canvas:
        lines = _plot(canvas, scores, PAWNS, words, words("chart-round"))
        ends = _spread([line[-1] for line in lines], _PAWN)
        for seat, (x, y) in enumerate(ends):
            canvas.put(pawn(seat, _PAWN, words), Box(x + 12, y - _PAWN / 2, _PAWN, _PAWN))
    with sheet.bar(legend) as canvas:
        for seat, box in enumerate(canvas.box.inset(MARGIN, 0).columns(len(names))):
            figure, label = box.split(_PAWN + 14)
            canvas.put(pawn(seat, _PAWN, words), figure)
            write(
                canvas,
                player_name(names[seat], seat, words),
                label,
                TextStyle(38, smallest=0.75),
                Align.START,
            )
    return save(sheet.image)


def draw_career(career: Career, name: str, words: Words) -> Picture:
    """Return a person's figures, and a chart of their rating if they have one."""
    height = HEIGHT if career.ratings else _TITLE_HEIGHT + _FACTS_HEIGHT + MARGIN
    sheet, body = _titled(player_name(name, 0, words), words, height)
    tiles, chart = body.stack(_FACTS_HEIGHT)
    facts = career_facts(words, career)
    with sheet.window(tiles.inset(MARGIN, 0).stack(MARGIN)[1]) as canvas:
        for (label, value), box in zip(facts, canvas.box.columns(len(facts), MARGIN), strict=True):
            canvas.plate(box, PANEL, 16, BRASS)
            figure, caption = box.inset(10).stack(-48)
            write(canvas, value, figure, TextStyle(68, GOLD, Face.TITLE, smallest=0))
            write(canvas, label, caption, TextStyle(32, MUTED, smallest=0))
    if career.ratings:
        with sheet.window(chart.inset(MARGIN)) as canvas:
            _plot(canvas, [career.ratings], [BLUE], words, words("chart-rated-games"))
    return save(sheet.image)


def _titled(title: str, words: Words, height: int = HEIGHT) -> tuple[Sheet, Box]:
    sheet = Sheet.wooden(words.rtl, (WIDTH, height))
    heading, body = sheet.box.stack(_TITLE_HEIGHT)
    with sheet.bar(heading) as canvas:
        write(canvas, title, canvas.box.inset(2 * MARGIN, 0), TextStyle(54, GOLD, Face.TITLE))
    return sheet, body


def _plot(
    canvas: Canvas,
    series: Sequence[Sequence[int]],
    colours: Sequence[Colour],
    words: Words,
    caption: str,
) -> list[list[Point]]:
    """Draw each series against its index, and return where their points fell."""
    canvas.rtl = False  # time runs to the right in Persian too, or a rise would look like a fall
    canvas.plate(canvas.box, CREAM, 16, INK)
    area = Box(120, 40, canvas.box.width - 210, canvas.box.height - 150)
    values = _ticks(min(map(min, series)), max(map(max, series)))
    last = max(1, len(series[0]) - 1)

    def at(index: float, value: float) -> Point:
        rise = (value - values[0]) / (values[-1] - values[0])
        return area.x + area.width * index / last, area.bottom - area.height * rise

    for value in values:
        y = at(0, value)[1]
        canvas.plate(Box(area.x, y - 1, area.width, 3), PARCHMENT)
        write(canvas, words.number(value), Box(10, y - 20, area.x - 28, 40), _TICK, Align.END)
    for index in (tick for tick in _ticks(0, last) if tick <= last):
        write(
            canvas, words.number(index), Box(at(index, 0)[0] - 50, area.bottom + 16, 100, 40), _TICK
        )
    write(canvas, isolate(caption), Box(area.x, area.bottom + 58, area.width, 44), _TICK)

    lines = [[at(index, value) for index, value in enumerate(each)] for each in series]
    for points, colour in zip(lines, colours, strict=False):
        canvas.stencil(_line(canvas, points, _LINE_WIDTH + 2 * _OUTLINE), canvas.box, INK)
        canvas.stencil(_line(canvas, points, _LINE_WIDTH), canvas.box, colour)
    return lines


def _ticks(low: int, high: int) -> range:
    """Round numbers that enclose the two."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= _MOST_TICKS)
    first = low // step * step
    return range(first, max(math.ceil(high / step) * step, first + step) + 1, step)


def _line(canvas: Canvas, points: Sequence[Point], width: int) -> Image.Image:
    mask = Image.new("L", [side * _OVERSAMPLING for side in canvas.box.size])
    placed = [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points]
    pen = ImageDraw.Draw(mask)
    pen.line(placed, 255, width * _OVERSAMPLING)
    for point in placed:
        pen.circle(point, width * _OVERSAMPLING / 2, 255)
    return mask.reduce(_OVERSAMPLING)


def _spread(points: Sequence[Point], gap: float) -> list[Point]:
    """The points, moved down just enough that markers on them do not overlap."""
    moved, floor = list(points), -math.inf
    for index in sorted(range(len(points)), key=lambda index: points[index][1]):
        x, y = points[index]
        floor = max(y, floor + gap)
        moved[index] = (x, floor)
    return moved
