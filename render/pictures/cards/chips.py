"""A card reduced to its illustration and its name, where its place matters more than its words."""

from functools import lru_cache

from PIL import Image

from engine.cards import Card, Kind
from render.pictures.cards.art import art_name, card_art
from render.pictures.drawing.caches import assembled, pieces
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box
from render.pictures.drawing.icons import thumbnail
from render.pictures.drawing.palette import CREAM, INK, indexed
from render.pictures.drawing.sheet import SMALLEST_TYPE, Sheet
from render.pictures.symbols import tokens
from render.pictures.symbols.tokens import CLAN_COLOURS, token_stamp
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import card_name
from render.pictures.type.shaping import Face, line_width
from render.pictures.type.writing import label
from render.text.words import Words

CHIP_HEIGHT, CHIP_CORNER = 42, 9
_WIDEST, _PADDING = 260, 5
_WIDEST_FIGURE = 46
_TILE_NAME_HEIGHT, _BADGE, _MARK = 40, 48, 28


@lru_cache(maxsize=1024)
def chip_width(card: Card, words: Words) -> int:
    """Return the width of a chip that just holds the card's name."""
    name = line_width(card_name(card, words), Face.TITLE, words.rtl) * SMALLEST_TYPE
    return min(_WIDEST, round(CHIP_HEIGHT + name + 2 * _PADDING))


@pieces
def chip(card: Card, words: Words, size: tuple[int, int], cost: int | None = None) -> Image.Image:
    """The illustration on its clan's colour, then the name, then any cost."""
    sheet = Sheet.plain(words.rtl, size, CREAM)
    figure, name = sheet.box.split(min(size[1], _WIDEST_FIGURE))
    sheet.place(_figure(card, figure.size), figure)
    if cost is not None:
        name, coin = name.split(-size[1])
        sheet.stamp(token_stamp(tokens.COIN, size[1] - 2, words.number(cost), CREAM), coin)
    _name(sheet, card, words, name)
    return sheet.image


@assembled
def tile(card: Card, points: int, words: Words, size: tuple[int, int]) -> Image.Image:
    """The illustration above the name, with the `points` that the card scores where it lies."""
    sheet = Sheet.plain(False, size, CREAM)
    sheet.place(_bare_tile(card, words, size), sheet.box)
    art = sheet.box.stack(-_TILE_NAME_HEIGHT)[0].inset(3, 0)
    sheet.stamp(token_stamp(tokens.SCORE, _BADGE, words.number(points)), art, Align.END)
    return sheet.image


@pieces
def _bare_tile(card: Card, words: Words, size: tuple[int, int]) -> Image.Image:
    sheet = Sheet.plain(words.rtl, size, CREAM)
    art, name = sheet.box.stack(-_TILE_NAME_HEIGHT)
    canvas = card_art(card, art.size, art.height, (-6, 0))
    marks = [tokens.CLAN_SHAPES[card.clan]] if card.clan else []
    marks += [tokens.LOCATION] * (card.kind is Kind.LOCATION)
    if marks:
        canvas.plate(Box(-10, -10, _MARK + 16, len(marks) * _MARK + 13), CREAM, 8)
    for number, mark in enumerate(marks):
        canvas.put(tokens.token(mark, _MARK), Box(3, 1 + number * _MARK, _MARK, _MARK))
    sheet.place(indexed(canvas.image), art)
    _name(sheet, card, words, name)
    return sheet.image


@pieces
def _figure(card: Card, size: tuple[int, int]) -> Image.Image:
    canvas = Canvas.blank(size, CLAN_COLOURS[card.clan])
    canvas.put(thumbnail(art_name(card), min(size)), canvas.box)
    return indexed(canvas.image)


def _name(sheet: Sheet, card: Card, words: Words, box: Box) -> None:
    style = TextStyle(34, INK, Face.TITLE, smallest=SMALLEST_TYPE / 34)
    sheet.stamp(label(card_name(card, words), style, CREAM, words.rtl, box.width - 4), box)
