"""The rows of figures that the panel and the board share: each player's, and the market's."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from engine.game.views import View
from engine.rules.limits import MAX_FRONT
from render.pictures.drawing.caches import assembled, lettering, pieces
from render.pictures.drawing.geometry import Align, Box
from render.pictures.drawing.palette import (
    BRASS,
    CHANGED,
    CREAM,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    RED,
    STEEL,
    WARNING,
    WHITE,
    Colour,
    tint,
)
from render.pictures.drawing.sheet import PHONE_WIDTH, SMALLEST_TYPE, Sheet, Stamp
from render.pictures.symbols import tokens
from render.pictures.symbols.counters import signed
from render.pictures.symbols.tokens import Symbol, token_stamp
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import row_names
from render.pictures.type.shaping import Face, line_width
from render.pictures.type.writing import label
from render.text.words import Words

ROW_HEIGHT = 42
_HEADING_HEIGHT = 38
_LOW_DECK = 3  # from here down, its count is a warning
LIT = tint(GOLD, 0.4)  # the ground of whoever is to move
_COLUMNS = {"gold": 138, "vikings": 124, "hand": 98, "front": 94, "score": 86}
_EDGE, _ICON, _TAG_HEIGHT = 10, 32, 36
_LOCK_WIDTH = _ICON + 4
_HELD = (tokens.GOLD_COIN, tokens.VIKING, tokens.CARD_BACK)
_NAME_WIDTH = PHONE_WIDTH - sum(_COLUMNS.values()) - _EDGE - 4


class Figures(NamedTuple):
    """What everyone can see of a player, and how the last moves changed the first three."""

    held: tuple[int, int, int]  # gold, Vikings and cards in hand
    change: tuple[int, int, int]
    front: int
    score: int
    guarded: bool


def figures_of(view: View, seat: int, change: tuple[int, int, int]) -> Figures:
    """A seat's figures. Its score leaves out the points in its hand until the game is over."""
    player, score = view.players[seat], view.score(seat)
    public = score.total if view.over else score.total - score.hand
    held = (player.gold, player.vikings, player.hand_size)
    return Figures(held, change, len(player.front), public, player.guarded)


def seat_names(view: View, names: Sequence[str], words: Words) -> list[str]:
    """The names as their rows can show them."""
    widths = [_NAME_WIDTH - _LOCK_WIDTH * player.guarded for player in view.players]
    return row_names(names, [width / SMALLEST_TYPE for width in widths], words)


def write_headings(sheet: Sheet, box: Box, words: Words) -> Box:
    """Name the rows' columns in a dark box. Returns the room that is left, above the names."""
    rest, cells = _cells(box)
    cells = [cells[0].split(_ICON + 8)[1], *cells[1:]]  # above the gold's number, not its coin
    style = TextStyle(SMALLEST_TYPE, MUTED, Face.PLAIN)
    for column, cell in zip(_COLUMNS, cells, strict=True):
        align = Align.CENTRE if column in ("front", "score") else Align.START
        sheet.stamp(
            label(words(f"pic-column-{column}"), style, NIGHT, sheet.rtl), cell.moved(-4, 0), align
        )
    return Box(rest.x, rest.y, cells[0].x - rest.x - _EDGE, rest.height)


def deck_label(deck: int, ink: Colour, ground: Colour, words: Words) -> Stamp:
    style = TextStyle(SMALLEST_TYPE, WARNING if deck <= _LOW_DECK else ink)
    return label(words("pic-deck", count=deck), style, ground, words.rtl)


@assembled
def player_row(name: str, figures: Figures, lit: bool, words: Words) -> Image.Image:
    """Return the row, on a pale ground if it is `lit`. Most of its cells have been drawn before."""
    sheet = Sheet.plain(words.rtl, (PHONE_WIDTH, ROW_HEIGHT), _colours(lit)[0])
    who, (*amounts, front, score) = _cells(sheet.box)
    sheet.place(_name(name, figures.guarded, lit, words.rtl), who)
    held = zip(_HELD, figures.held, figures.change, strict=True)
    for cell, (symbol, value, change) in zip(amounts, held, strict=True):
        sheet.place(_amount(symbol, value, change, cell.size, lit, words), cell)
    sheet.place(_front(figures.front, front.size, lit, words), front)
    sheet.place(_score(figures.score, score.size, lit, words), score)
    return sheet.image


@assembled
def cards_heading(title: str, deck: int | None, words: Words) -> Image.Image:
    sheet = Sheet.plain(words.rtl, (PHONE_WIDTH, _HEADING_HEIGHT), PANEL)
    room, style = sheet.box.inset(_EDGE, 0), TextStyle(SMALLEST_TYPE, BRASS)
    sheet.stamp(label(title, style, PANEL, words.rtl), room, Align.START)
    if deck is not None:
        sheet.stamp(deck_label(deck, BRASS, PANEL, words), room, Align.END)
    return sheet.image


def put_tag(
    sheet: Sheet, text: str, box: Box, ground: Colour, ink: Colour, align: Align = Align.CENTRE
) -> int:
    """Put a short text on a plate of its own, no wider than the box. Returns the plate's width."""
    written = label(
        text, TextStyle(SMALLEST_TYPE, ink, smallest=0), ground, sheet.rtl, box.width - 4
    )
    size = (min(round(box.width), written.pixels.width + 12), _TAG_HEIGHT)
    plate = Box(*box.corner_for(size, align), *size)
    sheet.fill(plate, ground, 10)
    sheet.stamp(written, plate)
    return size[0]


@cache
def _cells(row: Box) -> tuple[Box, list[Box]]:
    name, rest = row.split(_EDGE)[1].split(-sum(_COLUMNS.values()))
    cells = []
    for width in _COLUMNS.values():
        cell, rest = rest.split(width)
        cells.append(cell)
    return name.split(-4)[0], cells


def _colours(lit: bool) -> tuple[Colour, Colour]:
    """A row's ground and ink."""
    return (LIT, INK) if lit else (NIGHT, CREAM)


@lettering
def _name(name: str, guarded: bool, lit: bool, rtl: bool) -> Image.Image:
    ground, ink = _colours(lit)
    sheet = Sheet.plain(rtl, (_NAME_WIDTH, ROW_HEIGHT), ground)
    room, lock = sheet.box.split(_NAME_WIDTH - _LOCK_WIDTH * guarded)
    if guarded:
        sheet.stamp(token_stamp(tokens.GUARD, _ICON, ground=ground), lock)
    style = TextStyle(36, ink, smallest=SMALLEST_TYPE / 36)
    sheet.stamp(label(name, style, ground, rtl, room.width), room, Align.START)
    return sheet.image


@pieces
def _amount(
    symbol: Symbol, value: int, change: int, size: tuple[int, int], lit: bool, words: Words
) -> Image.Image:
    ground, ink = _colours(lit)
    sheet = Sheet.plain(words.rtl, size, ground)
    icon = token_stamp(symbol, _ICON, ground=ground)
    rest = sheet.box.split(sheet.stamp(icon, sheet.box, Align.START) + 4)[1]
    number = label(
        words.number(value), TextStyle(38, ink, smallest=0), ground, words.rtl, rest.width
    )
    rest = rest.split(sheet.stamp(number, rest, Align.START) + 5)[1]
    text = signed(change, words)
    # The message tells the change too, so one that has no room is left out.
    if change and line_width(text, Face.BOLD, words.rtl) * SMALLEST_TYPE <= rest.width - 4:
        put_tag(sheet, text, rest, CHANGED if change > 0 else WARNING, INK, Align.START)
    return sheet.image


@pieces
def _front(count: int, size: tuple[int, int], lit: bool, words: Words) -> Image.Image:
    """It is red once one more card would trigger the end."""
    sheet = Sheet.plain(words.rtl, size, _colours(lit)[0])
    text = words("pic-front-count", count=count, most=MAX_FRONT)
    put_tag(sheet, text, sheet.box, *((RED, WHITE) if count >= MAX_FRONT - 1 else _colours(lit)))
    return sheet.image


@pieces
def _score(score: int, size: tuple[int, int], lit: bool, words: Words) -> Image.Image:
    sheet = Sheet.plain(words.rtl, size, _colours(lit)[0])
    plate, style = sheet.box.inset(8, 2), TextStyle(40, WHITE, smallest=0)
    sheet.fill(plate, STEEL, 12)
    sheet.stamp(label(words.number(score), style, STEEL, words.rtl, plate.width), plate)
    return sheet.image
