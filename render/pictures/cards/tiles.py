"""A card as it lies in front of a player. Its cost no longer matters there.

A tile's shape decides its layout. The lowest gives up its illustration to keep its type large.
"""

from PIL import Image

from engine.cards import Card, Clan, Kind
from render.pictures.cards.art import art_in_front
from render.pictures.cards.full import ability_band, framed, name_band
from render.pictures.drawing.caches import pieces
from render.pictures.drawing.canvas import Align, Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import CLANS, CREAM, INK, NIGHT, PARCHMENT, indexed, tint
from render.pictures.drawing.sheet import Sheet
from render.pictures.symbols import tokens as symbols
from render.pictures.symbols.counters import notice
from render.pictures.symbols.tokens import Symbol, token
from render.pictures.type.fitting import Style
from render.pictures.type.names import card_name
from render.pictures.type.shaping import Face
from render.text.words import Words

TILE_CORNER = 9
_BORDER = 3
_LOWEST_ILLUSTRATED = 84
_NAME_HEIGHT, _ABILITY_HEIGHT = 33, 37  # of an upright tile
_ART_WIDTH, _BADGES_WIDTH = 116, 44  # of a wide tile, and of a low one
_HOUSE = 24
# Of a name's ground: enough for ink to be read on it, and no more, so that the clan still shows.
_PALENESS = {Clan.TRADE: 0.1, Clan.SETTLING: 0.1, Clan.RAIDING: 0.4, Clan.LORE: 0.4, None: 0.6}


def tile_bands(tile: Box) -> tuple[Box, Box, Box]:
    """Where its art, its name and its ability go."""
    inner = tile.inset(_BORDER)
    if tile.width < 2 * tile.height:
        art, rest = inner.stack(-_NAME_HEIGHT - _ABILITY_HEIGHT)
        return art, *rest.stack(_NAME_HEIGHT)
    art, rest = inner.split(_ART_WIDTH if tile.height >= _LOWEST_ILLUSTRATED else _BADGES_WIDTH)
    return art, *rest.stack(round(rest.height * 0.48))


@pieces
def tile_piece(card: Card, points: int, words: Words, size: tuple[int, int]) -> Image.Image:
    """`points` is what the card scores where it lies."""
    canvas = Canvas.blank(size, CLANS[card.clan], words.rtl)
    art, name, ability = tile_bands(canvas.box)
    canvas.plate(ability, PARCHMENT)
    ability_band(canvas, card, words, ability.inset(2, 1))
    if canvas.box.height >= _LOWEST_ILLUSTRATED:
        canvas.put(art_in_front(card, points, words, art.size), art)
        name_band(canvas, card, words, name, name.height * 0.94, rule=1)
    else:
        _badges(canvas, card, words.number(points), art)
        _name_on_clan(canvas, card, words, name)
    return indexed(framed(canvas, card, TILE_CORNER, _BORDER))


def mark_unready(sheet: Sheet, ability: Box, symbol: Symbol, label: str) -> None:
    """Cover an ability that cannot be activated now, and say why."""
    with sheet.window(ability) as canvas:
        canvas.plate(canvas.box, NIGHT, TILE_CORNER - _BORDER)
        notice(canvas, canvas.box.inset(4, 0), token(symbol, 24), label, Style(28))


def _badges(canvas: Canvas, card: Card, points: str, box: Box) -> None:
    tab, shield = box.stack(-40)
    if card.clan:
        canvas.plate(tab.split(-2)[0], CREAM, 6)
        canvas.put(token(symbols.CLAN_SHAPES[card.clan], tab.size[1]), tab.split(-2)[0])
    canvas.put(token(symbols.SCORE, 40, points), shield if card.clan else box, Align.START)


def _name_on_clan(canvas: Canvas, card: Card, words: Words, box: Box) -> None:
    canvas.plate(box, tint(CLANS[card.clan], _PALENESS[card.clan]))
    if card.kind is Kind.LOCATION:
        box, house = box.split(-_HOUSE)
        canvas.put(token(symbols.LOCATION, _HOUSE), house)
    style = Style(31, INK, Face.TITLE, smallest=0.75)
    canvas.text(card_name(card, words), box.inset(2, 0).moved(0, -1), style)
