"""A tournament's standings: as many of its leaders as can be read, and how many more there are."""

import math
from collections.abc import Sequence

from msgspec import Struct

from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box
from render.pictures.drawing.palette import GOLD, MUTED
from render.pictures.drawing.sheet import MARGIN, Picture, Sheet, save
from render.pictures.symbols.counters import ranked_row, tag
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import drawable, player_name
from render.pictures.type.shaping import Face
from render.pictures.type.writing import write
from render.pictures.victory import draw_victory
from render.text.words import Words

_TITLE_HEIGHT, _SCENE_HEIGHT, _HEADINGS_HEIGHT, _FOOTER_HEIGHT = 76, 176, 46, 52
_LOWEST_ROW, _HIGHEST_ROW = 64, 124
_GAP = 6


class StandingRow(Struct, frozen=True):
    place: int
    name: str
    points: float
    tiebreak: float
    dropped: bool = False
    late: bool = False  # they joined after the first round was paired


def draw_standings(
    title: str, rows: Sequence[StandingRow], words: Words, *, final: bool = False
) -> Picture:
    """Return a tournament's leaders. When they are `final`, place 1 is shown as the winner."""
    rows = sorted(rows, key=lambda row: row.place)
    names = [player_name(row.name, number, words) for number, row in enumerate(rows)]
    winners = [number for number, row in enumerate(rows) if final and row.place == 1]

    sheet = Sheet.wooden(words.rtl)
    heading, body = sheet.box.stack(_TITLE_HEIGHT)
    with sheet.bar(heading) as canvas:
        text = drawable(title) or words("pic-standings")
        write(canvas, text, canvas.box.inset(2 * MARGIN, 0), TextStyle(52, GOLD, Face.TITLE))
    if final:
        tallest_table = _HEADINGS_HEIGHT + len(rows) * (_HIGHEST_ROW + _GAP) + _GAP
        scene, body = body.stack(max(_SCENE_HEIGHT, body.height - tallest_table))
        draw_victory(sheet, scene, [names[number] for number in winners], words)
    headings, body = body.stack(_HEADINGS_HEIGHT)

    boxes = _row_boxes(body, len(rows))
    if len(boxes) < len(rows):
        body, footer = body.stack(-_FOOTER_HEIGHT)
        boxes = _row_boxes(body, len(rows))
        with sheet.bar(footer) as canvas:
            more = words("pic-more", count=len(rows) - len(boxes))
            write(canvas, more, canvas.box.moved(0, 2), TextStyle(34))
    with sheet.bar(headings) as canvas:
        for column in {box._replace(y=2, height=headings.height) for box in boxes}:
            _, _, points, tiebreak = _columns(column)
            write(canvas, words("pic-points"), points, TextStyle(30, GOLD))
            write(canvas, words("pic-tiebreak"), tiebreak.inset(2, 0), TextStyle(28, MUTED))
    for number, box in enumerate(boxes):
        with sheet.window(box) as canvas:
            _row(canvas, rows[number], names[number], number in winners, words)
    return save(sheet.image)


def _row_boxes(body: Box, count: int) -> list[Box]:
    """One column if that holds everyone, else two. There may be fewer boxes than `count`."""
    room = body.inset(MARGIN, _GAP)
    most_down = int((room.height + _GAP) // (_LOWEST_ROW + _GAP))
    across = 1 if count <= most_down else 2
    down = max(1, min(most_down, math.ceil(count / across)))
    room = room.stack(min(room.height, down * (_HIGHEST_ROW + _GAP)))[0]
    columns = room.grid(across, 1, MARGIN)
    return [box for column in columns for box in column.grid(1, down, _GAP)][:count]


def _columns(row: Box) -> tuple[Box, Box, Box, Box]:
    place, rest = row.inset(4, 0).split(row.width * 0.04 + 40)
    name, figures = rest.split(-row.width * 0.17 - 140)
    return place, name, *figures.split(figures.width * 0.44)


def _row(canvas: Canvas, row: StandingRow, name: str, won: bool, words: Words) -> None:
    place, label, points, tiebreak = _columns(canvas.box)
    ink = ranked_row(canvas, place, row.place, won, words)
    quiet = ink if won else MUTED
    size = min(canvas.box.height * 0.56, canvas.box.width / 14, 58)
    if row.dropped or row.late:
        note = tag(words("pic-dropped" if row.dropped else "pic-late"), round(size), words.rtl)
        canvas.put(note, label, Align.END)
        label = label.split(-note.width)[0]
    name_style = TextStyle(size, quiet if row.dropped else ink, smallest=30 / size)
    write(canvas, name, label.inset(6, 0), name_style, Align.START)
    points_style = TextStyle(size * 1.1, ink if won else GOLD, smallest=0)
    write(canvas, words.decimal(row.points), points.inset(4, 0), points_style)
    tiebreak_style = TextStyle(size * 0.9, quiet, smallest=0)
    write(canvas, words.decimal(row.tiebreak), tiebreak.inset(8, 0), tiebreak_style)
