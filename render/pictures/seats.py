"""A player's panel on the board: who they are, what they have, and their cards in front."""

from PIL import Image

from engine.scoring import card_points
from engine.state import MAX_FRONT
from engine.views import View
from render.pictures import symbols
from render.pictures.caches import pieces
from render.pictures.canvas import Align, Canvas
from render.pictures.changes import SeatChanges
from render.pictures.counters import SETS_WIDTH, amount, notice, pawn, set_progress
from render.pictures.faces import BORDER, TILE_ABILITY_HEIGHT, TILE_NAME_HEIGHT, tile_piece
from render.pictures.geometry import Box
from render.pictures.palette import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    LIT_PANEL,
    NIGHT,
    PANEL,
    WOOD,
    indexed,
    shade,
    tint,
)
from render.pictures.sheet import CORNER, Sheet
from render.pictures.symbols import Symbol, token
from render.pictures.text import Style
from render.text.words import Words

STRIP_HEIGHT = 56
PADDING = 7
_TILE_GAP = 6
_PANEL_CORNER = 16
_PILL_HEIGHT = 44
_AMOUNT_WIDTH = 138
_SCORE_WIDTH = 54


def draw_seat(
    sheet: Sheet, box: Box, view: View, seat: int, name: str, words: Words, changed: SeatChanges
) -> None:
    lit = seat in view.result.winners if view.result else seat == view.to_move
    sheet.place(_panel(box.size, lit, words), box, _PANEL_CORNER)
    with sheet.window(box.stack(STRIP_HEIGHT)[0].inset(PADDING + 3, 0)) as canvas:
        _strip(canvas, view, seat, name, words, changed, lit)

    front = view.players[seat].front
    for place, (card, spot) in enumerate(zip(front, _places(box), strict=False)):
        sheet.place(tile_piece(card, card_points(card, front), words, spot.size), spot)
        if seat == view.to_move and card.abilities:
            art_height = spot.height - TILE_NAME_HEIGHT - TILE_ABILITY_HEIGHT
            if place in view.turn.fresh:
                mark_unready(sheet, spot, art_height, symbols.WAITING, words("pic-next-turn"))
            elif place in view.turn.used:
                mark_unready(sheet, spot, art_height, symbols.USED, words("pic-used"))
        if place in changed.places:
            sheet.highlight(spot)


def mark_unready(sheet: Sheet, card: Box, art_height: float, symbol: Symbol, label: str) -> None:
    """Put a card's art in shadow and cover its ability; its name stays in the light."""
    sheet.dim(card.inset(BORDER).stack(art_height - BORDER)[0])
    with sheet.window(card.stack(-TILE_ABILITY_HEIGHT - BORDER)[1].inset(BORDER - 1)) as canvas:
        canvas.plate(canvas.box, NIGHT, CORNER - BORDER)
        notice(canvas, canvas.box.inset(4, 0), token(symbol, 24), label, Style(28))


def _places(panel: Box) -> list[Box]:
    row = panel.stack(STRIP_HEIGHT + 3)[1].stack(-PADDING)[0].inset(PADDING, 0)
    return row.columns(MAX_FRONT, _TILE_GAP)


def _strip(
    canvas: Canvas, view: View, seat: int, name: str, words: Words, changed: SeatChanges, lit: bool
) -> None:
    player = view.players[seat]
    figure, rest = canvas.box.moved(0, 1).split(STRIP_HEIGHT)
    rest, score = rest.split(-_SCORE_WIDTH)
    rest, sets = rest.split(-SETS_WIDTH)
    label, amounts = rest.split(-3 * _AMOUNT_WIDTH)
    canvas.put(pawn(seat, 50, words), figure, Align.START)
    name_style = Style(38, INK if lit else CREAM, smallest=0.7)
    canvas.text(name, label.split(-10)[0], name_style, Align.START)
    held = (
        (symbols.GOLD_COIN, player.gold, changed.gold),
        (symbols.VIKING, player.vikings, changed.vikings),
        (symbols.CARD_BACK, player.hand_size, changed.hand),
    )
    for box, (symbol, value, change) in zip(amounts.columns(len(held)), held, strict=True):
        pill = box.centred(box.width, _PILL_HEIGHT).split(-6)[0]
        amount(canvas, pill, symbol, value, words, change)
    set_progress(canvas, sets.centred(sets.width, _PILL_HEIGHT), view.cards, player.front, words)
    # The board is public, whoever's view it is drawn from.
    points = view.score(seat)
    total = points.total if view.over else points.total - points.hand
    canvas.put(token(symbols.SHIELD, 54, words.number(total)), score, Align.END)


@pieces
def _panel(size: tuple[int, int], lit: bool, words: Words) -> Image.Image:
    """A panel with nothing on it. The last place has a flag, as filling it ends the game."""
    canvas = Canvas.blank(size, rtl=words.rtl)
    ground = LIT_PANEL if lit else PANEL
    if lit:
        canvas.plate(canvas.box, tint(GOLD, 0.4), _PANEL_CORNER, INK, 1)
        canvas.plate(canvas.box.stack(STRIP_HEIGHT - 4)[1].inset(4), ground, CORNER)
    else:
        canvas.plate(canvas.box, ground, _PANEL_CORNER, shade(BRASS, 0.67))
    hollow, engraving = shade(WOOD, 0.55 if lit else 1), shade(WOOD, 0.25 if lit else 0.75)
    *places, last = _places(canvas.box)
    for place in (*places, last):
        canvas.plate(place, hollow, CORNER, engraving)
    for place in places:
        canvas.icon("viking-shield", place.centred(64, 64), engraving)
    flag, number = last.centred(last.width, 100).stack(58)
    canvas.icon("flying-flag", flag, BRASS)
    canvas.text(words.number(MAX_FRONT), number, Style(36, BRASS))
    return indexed(canvas.image)
