"""The board: everything that the whole table may see."""

from collections.abc import Sequence

from PIL import Image

from engine.state import HARBOUR_PLACE, MARKET_SLOTS
from engine.views import View
from render.pictures import symbols
from render.pictures.caches import pieces
from render.pictures.canvas import Canvas
from render.pictures.changes import Changes, changes_since
from render.pictures.faces import SMALL_ART_HEIGHT, SMALL_SIZE, small_piece
from render.pictures.geometry import Box
from render.pictures.names import player_name
from render.pictures.palette import BRASS, NIGHT, WOOD, shade
from render.pictures.seats import PADDING, STRIP_HEIGHT, draw_seat, mark_unready
from render.pictures.sheet import CORNER, MARGIN, WIDTH, Picture, Sheet, save
from render.pictures.status import FOOTER_HEIGHT, HEADER_HEIGHT, draw_footer, draw_header
from render.pictures.text import Style
from render.text.words import Words

_TILE_HEIGHTS = {2: 203, 3: 152, 4: 127}  # by the number of players
_MARKET_TOP = HEADER_HEIGHT + 10
_TAB_WIDTH, _TAB_HEIGHT = 64, 36
_SEATS_TOP = _MARKET_TOP + SMALL_SIZE[1] + _TAB_HEIGHT + 6
_HARBOUR = Box(WIDTH - MARGIN - SMALL_SIZE[0], _MARKET_TOP, *SMALL_SIZE)
_SLOT_GAP = 7
_SEAT_GAP = 6
_SEAT_MARGIN = 8


def board(view: View, names: Sequence[str], words: Words, since: int | None) -> Picture:
    names = [player_name(name, seat, words) for seat, name in enumerate(names)]
    changes = changes_since(view, since)
    seat_height = STRIP_HEIGHT + _TILE_HEIGHTS[len(view.players)] + PADDING
    seat_step = seat_height + _SEAT_GAP
    sheet = Sheet(_SEATS_TOP + len(view.players) * seat_step + FOOTER_HEIGHT, words.rtl)

    _market(sheet, view, words, changes)
    for seat, changed in enumerate(changes.seats):
        box = Box(0, _SEATS_TOP + seat * seat_step, WIDTH, seat_height).inset(_SEAT_MARGIN, 0)
        draw_seat(sheet, box, view, seat, names[seat], words, changed)
    with sheet.bar(sheet.box.stack(HEADER_HEIGHT)[0]) as canvas:
        draw_header(canvas, view, names, words)
    with sheet.bar(sheet.box.stack(-FOOTER_HEIGHT)[1]) as canvas:
        draw_footer(canvas, view, words, changes.discards)
    return save(sheet.image)


def _market(sheet: Sheet, view: View, words: Words, changes: Changes) -> None:
    harbour = view.cards.harbour
    sheet.place(_empty_market(words, bool(harbour)), Box(0, 0, WIDTH, _SEATS_TOP), radius=0)
    for slot, (card, box) in enumerate(zip(view.market, _slots(bool(harbour)), strict=True)):
        if card:
            sheet.place(small_piece(card, words), box)
        if slot in changes.slots:
            sheet.highlight(box)
    if harbour:
        sheet.place(small_piece(harbour, words), _HARBOUR)
        if HARBOUR_PLACE in view.turn.used:
            mark_unready(sheet, _HARBOUR, SMALL_ART_HEIGHT, symbols.USED, words("pic-used"))
        if changes.harbour:
            sheet.highlight(_HARBOUR)


def _slots(with_harbour: bool) -> list[Box]:
    width, height = SMALL_SIZE
    if with_harbour:
        step, start = width + _SLOT_GAP, MARGIN
    else:
        step = WIDTH // MARKET_SLOTS - _SLOT_GAP
        start = (WIDTH - step * (MARKET_SLOTS - 1) - width) // 2
    return [Box(start + slot * step, _MARKET_TOP, width, height) for slot in range(MARKET_SLOTS)]


@pieces
def _empty_market(words: Words, with_harbour: bool) -> Image.Image:
    sheet = Sheet(_SEATS_TOP, words.rtl)
    with sheet.window(sheet.box) as canvas:
        for number, slot in enumerate(_slots(with_harbour), start=1):
            _tab(canvas, slot, _TAB_WIDTH, words.number(number), Style(32))
            canvas.plate(slot, shade(WOOD, 0.75), CORNER, shade(WOOD, 0.95))
            canvas.icon("viking-shield", slot.centred(84, 84), shade(WOOD, 0.5))
        if with_harbour:
            _tab(canvas, _HARBOUR, _HARBOUR.width - 16, words("pic-for-all"), Style(26, BRASS))
    return sheet.image


def _tab(canvas: Canvas, card: Box, width: float, label: str, style: Style) -> None:
    """A label that sticks out from under a card."""
    tab = Box(card.x, card.bottom, card.width, _TAB_HEIGHT).centred(width, _TAB_HEIGHT)
    canvas.plate(tab.inset(0, -CORNER).moved(0, -CORNER), NIGHT, CORNER, BRASS)
    canvas.text(label, tab.inset(6, 0), style)
