"""A card with its rules in words, at any size: to be inspected, or printed."""

from PIL import Image

from engine.cards import HARBOUR, Card
from render.pictures.cards.art import art_with_badges
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box, rounded_mask
from render.pictures.drawing.palette import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    PARCHMENT,
    WOOD,
    shade,
)
from render.pictures.drawing.sheet import Picture, Sheet, save
from render.pictures.symbols.tokens import CLAN_COLOURS
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import card_name
from render.pictures.type.shaping import Face
from render.pictures.type.writing import write, write_paragraph
from render.text.cardtext import rules_text, type_line
from render.text.words import Words

# A whole face is laid out at this size, and scaled to any other.
_WIDTH, _HEIGHT = 380, 520
_CORNER, _BORDER = 20, 9
_ART_HEIGHT, _BADGE = 250, 76
_LARGE_WIDTH, _LARGE_MARGIN = 640, 18


def card_face(card: Card, words: Words, width: int) -> Image.Image:
    """The whole card in full colour, with clear corners, at any width."""
    unit = width / _WIDTH
    canvas = Canvas.blank((width, round(_HEIGHT * unit)), PARCHMENT, words.rtl)
    art, rest = canvas.box.inset(round(_BORDER * unit)).stack(round((_ART_HEIGHT - _BORDER) * unit))
    name, rest = rest.stack(round(60 * unit))
    kind, rules = rest.inset(12 * unit, 0).stack(46 * unit)
    canvas.put(art_with_badges(card, words, art.size, round(_BADGE * unit)), art)
    _name_band(canvas, card, words, name, 46 * unit, max(1, round(2 * unit)))

    write(canvas, type_line(words, card), kind, TextStyle(28 * unit, shade(WOOD, 0.2), smallest=0))
    canvas.plate(rules.stack(max(1, 2 * unit))[0], BRASS)
    rules_style = TextStyle(33 * unit, INK, Face.PLAIN)
    write_paragraph(canvas, rules_text(words, card), rules.inset(0, 5 * unit), rules_style)
    return _framed(canvas, card, _CORNER * unit, max(2, round(_BORDER * unit)))


def draw_card(card: Card, words: Words) -> Picture:
    """Return one card, large, with its whole wording."""
    face = card_face(card, words, _LARGE_WIDTH)
    sheet = Sheet.wooden(words.rtl, Box(0, 0, *face.size).inset(-_LARGE_MARGIN).size)
    with sheet.window(sheet.box) as canvas:
        canvas.put(face, canvas.box)
    return save(sheet.image)


def _name_band(canvas: Canvas, card: Card, words: Words, box: Box, size: float, rule: int) -> None:
    ground, ink = (INK, GOLD) if card.id == HARBOUR else (CREAM, INK)
    canvas.plate(box, ground)
    canvas.plate(box.stack(rule)[0], INK)
    canvas.plate(box.stack(-rule)[1], BRASS)
    style = TextStyle(size, ink, Face.TITLE, smallest=min(0.75, 23 / size))
    write(canvas, card_name(card, words), box.inset(size / 12, 0), style)


def _framed(canvas: Canvas, card: Card, radius: float, edge: int) -> Image.Image:
    colour = BRASS if card.id == HARBOUR else CLAN_COLOURS[card.clan]
    line = max(1, edge // 4)
    canvas.ring(canvas.box, INK, radius, edge)
    canvas.ring(canvas.box.inset(line), colour, radius - line, max(1, edge - 2 * line))
    face = Canvas.blank(canvas.image.size).image
    face.paste(canvas.image, mask=rounded_mask(face.size, radius))
    return face
