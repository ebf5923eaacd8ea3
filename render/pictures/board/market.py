"""The market's row on the board, with the Harbour at its end."""

from PIL import Image

from engine.game.state import HARBOUR_PLACE, MARKET_SLOTS
from engine.game.views import View
from render.pictures.cards.compact import name_tab, small_bands, small_piece
from render.pictures.cards.tiles import mark_unready
from render.pictures.drawing.caches import pieces
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import WOOD, shade
from render.pictures.drawing.sheet import CORNER, Sheet, on_wood
from render.pictures.highlights import Changes
from render.pictures.symbols import tokens as symbols
from render.text.words import Words

_GAP = 6
_HARBOUR_WIDTH = 142
_NUMBER_WIDTH = 28


def draw_market(sheet: Sheet, box: Box, view: View, words: Words, changes: Changes) -> None:
    if view.cards.harbour:
        box, quay = box.split(-_HARBOUR_WIDTH - 2 * _GAP)
        quay = quay.split(2 * _GAP)[1]
        sheet.place(small_piece(view.cards.harbour, words, quay.size), quay)
        if HARBOUR_PLACE in view.turn.used:
            mark_unready(sheet, small_bands(quay)[2], symbols.USED, words("pic-used"))
        if changes.harbour:
            sheet.highlight(quay)

    spots = box.grid(MARKET_SLOTS, 1, _GAP)
    for slot, (card, spot) in enumerate(zip(view.market, spots, strict=True)):
        piece = small_piece(card, words, spot.size, _NUMBER_WIDTH) if card else _vacant(spot.size)
        sheet.place(piece, spot)
        tab = small_bands(spot)[1].split(_NUMBER_WIDTH)[0]
        sheet.place(name_tab(words.number(slot + 1), tab.size), tab)
        if slot in changes.slots:
            sheet.highlight(spot)


@pieces
def _vacant(size: tuple[int, int]) -> Image.Image:
    canvas = Canvas.blank(size)
    canvas.plate(canvas.box, shade(WOOD, 0.75), CORNER, shade(WOOD, 0.95))
    canvas.icon("viking-shield", canvas.box.centred(84, 84), shade(WOOD, 0.5))
    return on_wood(canvas.image)
