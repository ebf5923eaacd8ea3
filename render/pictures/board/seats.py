"""The players' panels on the board: who they are, what they have, and their cards in front."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from engine.game.state import MAX_FRONT
from engine.game.views import View
from render.pictures.cards.tiles import TILE_CORNER, mark_unready, tile_bands, tile_piece
from render.pictures.drawing.caches import pieces
from render.pictures.drawing.canvas import Align, Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    LIT_PANEL,
    MUTED,
    PANEL,
    WOOD,
    shade,
    tint,
)
from render.pictures.drawing.sheet import Sheet, on_wood
from render.pictures.highlights import Changes, SeatChanges
from render.pictures.symbols import tokens as symbols
from render.pictures.symbols.counters import SETS_WIDTH, amount, pawn, set_pills
from render.pictures.symbols.tokens import token
from render.pictures.type.fitting import Style
from render.text.words import Words

_STRIP_HEIGHT = 46
_GAP = 4
_PANEL_CORNER = 14
_PILL_HEIGHT = 38
_ROOMY_AMOUNT = 128


class _Arrangement(NamedTuple):
    """Columns and rows: of the panels on the table, and of the places in a panel."""

    panels: tuple[int, int]
    places: tuple[int, int]


# Four players have a ninth place each. It holds their sets, for which their strips are too short.
_ARRANGEMENTS = {
    2: _Arrangement(panels=(1, 2), places=(4, 2)),
    3: _Arrangement(panels=(1, 3), places=(8, 1)),
    4: _Arrangement(panels=(2, 2), places=(3, 3)),
}


def draw_seats(
    sheet: Sheet, box: Box, view: View, names: Sequence[str], words: Words, changes: Changes
) -> None:
    arrangement = _ARRANGEMENTS[len(view.players)]
    for seat, panel in enumerate(box.grid(*arrangement.panels, _GAP)):
        lit = seat in view.result.winners if view.result else seat == view.to_move
        places = _places(panel, arrangement.places)
        sets = set_pills(view.cards, view.players[seat].front, words, _PILL_HEIGHT - 4)
        sheet.place(_panel(panel.size, arrangement.places, lit, words), panel)
        with sheet.window(panel.stack(_STRIP_HEIGHT)[0].inset(2 * _GAP, 0)) as canvas:
            rest = _score(canvas, view, seat, words)
            if len(places) == MAX_FRONT:
                rest, row = rest.split(-SETS_WIDTH)
                canvas.row(sets, row, _GAP)
            rest = _amounts(canvas, rest, view, seat, words, changes.seats[seat])
            _name(canvas, rest, seat, names[seat], words, lit)
        if len(places) > MAX_FRONT:
            with sheet.window(places[MAX_FRONT]) as canvas:
                for pill, line in zip(sets, canvas.box.grid(1, 2), strict=False):
                    canvas.put(pill, line, Align.END)
        _front(sheet, places, view, seat, words, changes.seats[seat])


def _places(panel: Box, shape: tuple[int, int]) -> list[Box]:
    return panel.stack(_STRIP_HEIGHT - _GAP + 1)[1].inset(_GAP + 1).grid(*shape, _GAP - 1)


def _front(
    sheet: Sheet, places: Sequence[Box], view: View, seat: int, words: Words, changed: SeatChanges
) -> None:
    front = view.players[seat].front
    for place, (card, spot) in enumerate(zip(front, places, strict=False)):
        tile = tile_piece(card, view.card_points(seat, card), words, spot.size)
        sheet.place(tile, spot, TILE_CORNER)
        if seat == view.to_move and card.abilities:
            if place in view.turn.fresh:
                mark_unready(sheet, tile_bands(spot)[2], symbols.WAITING, words("pic-next-turn"))
            elif place in view.turn.used:
                mark_unready(sheet, tile_bands(spot)[2], symbols.USED, words("pic-used"))
    for place, spot in enumerate(places):  # last, as a ring overlaps the cards beside it
        if place in changed.places:
            sheet.highlight(spot, TILE_CORNER)


def _score(canvas: Canvas, view: View, seat: int, words: Words) -> Box:
    """Draw it at the end of the strip, and return the room that is left."""
    points = view.score(seat)
    # The board is public, whoever's view it is drawn from.
    total = points.total if view.over else points.total - points.hand
    rest, box = canvas.box.split(-_STRIP_HEIGHT - 2 * _GAP)
    canvas.put(token(symbols.SCORE, _STRIP_HEIGHT - 2, words.number(total)), box, Align.END)
    return rest


def _amounts(
    canvas: Canvas, box: Box, view: View, seat: int, words: Words, changed: SeatChanges
) -> Box:
    """Draw them at the end of the box, and return the room that is left."""
    player = view.players[seat]
    held = (
        (symbols.GOLD_COIN, player.gold, changed.gold),
        (symbols.VIKING, player.vikings, changed.vikings),
        (symbols.CARD_BACK, player.hand_size, changed.hand),
    )
    # They line up from seat to seat where there is room; elsewhere the name gets what they spare.
    least = _ROOMY_AMOUNT if box.width > 5 * _ROOMY_AMOUNT else 0
    for symbol, value, change in reversed(held):
        pill = amount(symbol, value, words, _PILL_HEIGHT, change, least)
        box, spot = box.split(-pill.width - _GAP)
        canvas.put(pill, spot)
    return box


def _name(canvas: Canvas, box: Box, seat: int, name: str, words: Words, lit: bool) -> None:
    figure, label = box.split(_STRIP_HEIGHT)
    canvas.put(pawn(seat, _STRIP_HEIGHT - 4, words), figure, Align.START)
    style = Style(36, INK if lit else CREAM, smallest=0.72)
    canvas.text(name, label.inset(2, 0), style, Align.START)


@pieces
def _panel(size: tuple[int, int], shape: tuple[int, int], lit: bool, words: Words) -> Image.Image:
    """A panel with nothing on it. The last place has a flag, as filling it ends the game."""
    canvas = Canvas.blank(size, rtl=words.rtl)
    if lit:
        canvas.plate(canvas.box, tint(GOLD, 0.4), _PANEL_CORNER, INK, 1)
        canvas.plate(canvas.box.stack(_STRIP_HEIGHT - 3)[1].inset(3), LIT_PANEL, TILE_CORNER + 2)
    else:
        canvas.plate(canvas.box, PANEL, _PANEL_CORNER, shade(BRASS, 0.67))
    hollow, engraving = shade(WOOD, 0.65 if lit else 1), shade(WOOD, 0.25 if lit else 0.75)
    *places, last = _places(canvas.box, shape)[:MAX_FRONT]
    for place in (*places, last):
        canvas.plate(place, hollow, TILE_CORNER, engraving)
    for place in places:
        canvas.icon("viking-shield", place.centred(52, 52), engraving)
    flag, number = last.centred(84, 52).split(52)
    canvas.icon("flying-flag", flag, BRASS)
    canvas.text(words.number(MAX_FRONT), number, Style(38, MUTED))
    return on_wood(canvas.image)
