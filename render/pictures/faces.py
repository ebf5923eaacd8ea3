"""A card's face in its four forms: whole, in the market, in front of a player, and as a row."""

from PIL import Image

from engine.cards import HARBOUR, Card
from render.pictures.abilities import card_marks, marks_image
from render.pictures.art import art_in_front, art_with_badges
from render.pictures.caches import pieces
from render.pictures.canvas import Align, Canvas
from render.pictures.geometry import Box, rounded_mask
from render.pictures.names import card_name
from render.pictures.palette import (
    BRASS,
    CLANS,
    CREAM,
    GOLD,
    INK,
    PARCHMENT,
    WOOD,
    indexed,
    shade,
)
from render.pictures.shaping import Face
from render.pictures.sheet import CORNER, Picture, Sheet, save
from render.pictures.text import Style
from render.text.cardtext import rules_text, type_line
from render.text.words import Words

# A whole face is laid out at this size, and scaled to any other.
FACE_WIDTH, FACE_HEIGHT = 380, 520
FACE_CORNER, FACE_BORDER = 20, 9
FACE_ART_HEIGHT, FACE_BADGE = 250, 76
SMALL_SIZE = (160, 232)
SMALL_ART_HEIGHT, SMALL_BADGE = 140, 50
ROW_SIZE = (582, 190)
ROW_ART_WIDTH, ROW_BADGE = 176, 52
TILE_NAME_HEIGHT, TILE_ABILITY_HEIGHT = 34, 42
_LARGE_WIDTH, _LARGE_MARGIN = 640, 18
BORDER = 4  # of every form but the whole face


def card_face(card: Card, words: Words, width: int) -> Image.Image:
    """The whole card in full colour, with clear corners, at any width."""
    unit = width / FACE_WIDTH
    canvas = Canvas.blank((width, round(FACE_HEIGHT * unit)), PARCHMENT, words.rtl)
    art, rest = canvas.box.inset(round(FACE_BORDER * unit)).stack(
        round((FACE_ART_HEIGHT - FACE_BORDER) * unit)
    )
    name, rest = rest.stack(round(60 * unit))
    summary, rules = rest.inset(12 * unit, 0).stack(54 * unit)
    canvas.put(art_with_badges(card, words, art.size, round(FACE_BADGE * unit)), art)
    _name_band(canvas, card, words, name, 46 * unit, max(1, round(2 * unit)))

    marks = marks_image(card_marks(card), summary.centred(170 * unit, 42 * unit), words)
    canvas.put(marks, summary, Align.END)
    kind = summary.split(-marks.width - 8 * unit)[0]
    kind_style = Style(26 * unit, shade(WOOD, 0.2), smallest=0)
    canvas.text(type_line(words, card), kind, kind_style, Align.START)
    canvas.plate(rules.stack(max(1, 2 * unit))[0], BRASS)
    rules_style = Style(33 * unit, INK, Face.PLAIN)
    canvas.paragraph(rules_text(words, card), rules.inset(0, 5 * unit), rules_style)
    return _framed(canvas, card, FACE_CORNER * unit, max(2, round(FACE_BORDER * unit)))


def large_card(card: Card, words: Words) -> Picture:
    face = card_face(card, words, _LARGE_WIDTH)
    sheet = Sheet(face.height + 2 * _LARGE_MARGIN, words.rtl, face.width + 2 * _LARGE_MARGIN)
    with sheet.window(sheet.box) as canvas:
        canvas.put(face, canvas.box)
    return save(sheet.image)


@pieces
def whole_piece(card: Card, words: Words) -> Image.Image:
    return indexed(card_face(card, words, FACE_WIDTH))


@pieces
def small_piece(card: Card, words: Words) -> Image.Image:
    """For the market: symbols stand in for the sentence."""
    canvas = Canvas.blank(SMALL_SIZE, PARCHMENT, words.rtl)
    art, rest = canvas.box.inset(BORDER).stack(SMALL_ART_HEIGHT - BORDER)
    name, ability = rest.stack(42)
    canvas.put(art_with_badges(card, words, art.size, SMALL_BADGE), art)
    _name_band(canvas, card, words, name, 34)
    _ability_band(canvas, card, words, ability.inset(3))
    return indexed(_framed(canvas, card))


@pieces
def tile_piece(card: Card, points: int, words: Words, size: tuple[int, int]) -> Image.Image:
    """For a place in front of a player, where it scores `points`."""
    canvas = Canvas.blank(size, PARCHMENT, words.rtl)
    art, rest = canvas.box.inset(BORDER).stack(-TILE_NAME_HEIGHT - TILE_ABILITY_HEIGHT + BORDER)
    name, ability = rest.stack(TILE_NAME_HEIGHT)
    canvas.put(art_in_front(card, points, words, art.size), art)
    _name_band(canvas, card, words, name, 31, rule=1)
    _ability_band(canvas, card, words, ability.inset(1))
    return indexed(_framed(canvas, card))


@pieces
def row_piece(card: Card, words: Words) -> Image.Image:
    """For a large hand: everything on the whole face, in half the area."""
    canvas = Canvas.blank(ROW_SIZE, PARCHMENT, words.rtl)
    art, rest = canvas.box.inset(BORDER).split(ROW_ART_WIDTH - BORDER)
    heading, rules = rest.stack(52)
    canvas.put(art_with_badges(card, words, art.size, ROW_BADGE), art)
    canvas.plate(heading, CREAM)
    canvas.plate(rest.split(2)[0], INK)
    heading = heading.inset(12, 6)
    marks = marks_image(card_marks(card), heading.split(170)[0], words)
    canvas.put(marks, heading, Align.END)
    name = heading.split(-marks.width - 8)[0]
    canvas.text(card_name(card, words), name, Style(40, INK, Face.TITLE), Align.START)
    rules_style = Style(32, INK, Face.PLAIN)
    canvas.paragraph(rules_text(words, card), rules.inset(12, 4), rules_style, Align.START)
    return indexed(_framed(canvas, card))


def _ability_band(canvas: Canvas, card: Card, words: Words, box: Box) -> None:
    if marks := card_marks(card):
        canvas.put(marks_image(marks, box, words), box)
    else:
        canvas.pill(box.centred(36, 4), BRASS)


def _name_band(
    canvas: Canvas, card: Card, words: Words, box: Box, size: float, rule: int = 2
) -> None:
    ground, ink = (INK, GOLD) if card.id == HARBOUR else (CREAM, INK)
    canvas.plate(box, ground)
    canvas.plate(box.stack(rule)[0], INK)
    canvas.plate(box.stack(-rule)[1], BRASS)
    style = Style(size, ink, Face.TITLE, smallest=min(0.6, 19 / size))
    canvas.text(card_name(card, words), box.inset(size / 10, 0), style)


def _framed(canvas: Canvas, card: Card, radius: float = CORNER, edge: int = BORDER) -> Image.Image:
    colour = BRASS if card.id == HARBOUR else CLANS[card.clan]
    line = max(1, edge // 4)
    canvas.ring(canvas.box, INK, radius, edge)
    canvas.ring(canvas.box.inset(line), colour, radius - line, max(1, edge - 2 * line))
    face = Canvas.blank(canvas.image.size).image
    face.paste(canvas.image, mask=rounded_mask(face.size, radius))
    return face
