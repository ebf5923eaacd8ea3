"""The eight places in front of a player, and the cards that lie in them."""

from collections.abc import Collection

from PIL import Image

from engine.game.views import View
from engine.rules.limits import MAX_FRONT
from render.pictures.cards.chips import CHIP_CORNER, chip, tile
from render.pictures.drawing.caches import pieces
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import MUTED, PANEL, WOOD, shade
from render.pictures.drawing.sheet import SMALLEST_TYPE, Sheet
from render.pictures.drawing.stack import Stack
from render.pictures.symbols.tokens import FLAG, token_stamp
from render.pictures.type.fitting import TextStyle
from render.pictures.type.shaping import Face
from render.pictures.type.writing import label
from render.text.words import Words

_ACROSS, _DOWN, _GAP = 4, 2, 5
_HEIGHTS = {2: 100, 3: 56, 4: 48}  # of a place, by the number of players
_HOLLOW = shade(WOOD, 0.75)


def add_front(stack: Stack, view: View, seat: int, changed: Collection[int], words: Words) -> None:
    """Two players leave room for what each card scores. More have only its picture and name."""
    players = len(view.players)
    area = stack.skip(_DOWN * (_HEIGHTS[players] + _GAP) + _GAP)
    stack.place(_empty_places(area.size, words), area)
    for place, (card, spot) in enumerate(
        zip(view.players[seat].front, _places(area), strict=False)
    ):
        if players == 2:
            piece = tile(card, view.card_points(seat, card), words, spot.size)
        else:
            piece = chip(card, words, spot.size)
        stack.place(piece, spot, CHIP_CORNER, place in changed)


def _places(area: Box) -> list[Box]:
    return area.inset(_GAP).grid(_ACROSS, _DOWN, _GAP)


@pieces
def _empty_places(size: tuple[int, int], words: Words) -> Image.Image:
    """The last has a flag, as filling it ends the game."""
    sheet = Sheet.plain(words.rtl, size, PANEL)
    places = _places(sheet.box)
    for place in places:
        sheet.fill(place, _HOLLOW, CHIP_CORNER)
    flag = token_stamp(FLAG, 40)
    end = label(words("pic-end"), TextStyle(SMALLEST_TYPE, MUTED, Face.PLAIN), _HOLLOW, words.rtl)
    both = places[MAX_FRONT - 1].centred(46 + end.pixels.width, 40)
    for stamp, box in zip((flag, end), both.split(46), strict=True):
        sheet.stamp(stamp, box)
    return sheet.image
