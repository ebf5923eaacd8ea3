"""A card with its rules in words, whole or as a row, and the bands that every form shares."""

from PIL import Image

from engine.cards import HARBOUR, Card
from render.pictures.cards.abilities import card_marks, marks_image
from render.pictures.cards.art import art_with_badges
from render.pictures.drawing.caches import pieces
from render.pictures.drawing.canvas import Align, Canvas
from render.pictures.drawing.geometry import Box, rounded_mask
from render.pictures.drawing.palette import (
    BRASS,
    CLANS,
    CREAM,
    GOLD,
    INK,
    PARCHMENT,
    WOOD,
    shade,
)
from render.pictures.drawing.sheet import CORNER, Picture, Sheet, on_wood, save
from render.pictures.type.fitting import Style
from render.pictures.type.names import card_name
from render.pictures.type.shaping import Face
from render.text.cardtext import rules_text, type_line
from render.text.words import Words

# A whole face is laid out at this size, and scaled to any other.
FACE_WIDTH, FACE_HEIGHT = 380, 520
FACE_CORNER, FACE_BORDER = 20, 9
FACE_ART_HEIGHT, FACE_BADGE = 250, 76
ROW_ART_WIDTH, ROW_BADGE = 168, 52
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
    name_band(canvas, card, words, name, 46 * unit, max(1, round(2 * unit)))

    marks = marks_image(card_marks(card), summary.centred(170 * unit, 42 * unit), words)
    canvas.put(marks, summary, Align.END)
    kind = summary.split(-marks.width - 8 * unit)[0]
    kind_style = Style(26 * unit, shade(WOOD, 0.2), smallest=0)
    canvas.text(type_line(words, card), kind, kind_style, Align.START)
    canvas.plate(rules.stack(max(1, 2 * unit))[0], BRASS)
    rules_style = Style(33 * unit, INK, Face.PLAIN)
    canvas.paragraph(rules_text(words, card), rules.inset(0, 5 * unit), rules_style)
    return framed(canvas, card, FACE_CORNER * unit, max(2, round(FACE_BORDER * unit)))


def large_card(card: Card, words: Words) -> Picture:
    face = card_face(card, words, _LARGE_WIDTH)
    sheet = Sheet(words.rtl, Box(0, 0, *face.size).inset(-_LARGE_MARGIN).size)
    with sheet.window(sheet.box) as canvas:
        canvas.put(face, canvas.box)
    return save(sheet.image)


@pieces
def whole_piece(card: Card, words: Words) -> Image.Image:
    return on_wood(card_face(card, words, FACE_WIDTH))


@pieces
def row_piece(card: Card, words: Words, size: tuple[int, int]) -> Image.Image:
    """Everything on the whole face, in half the area."""
    canvas = Canvas.blank(size, PARCHMENT, words.rtl)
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
    return on_wood(framed(canvas, card))


def ability_band(canvas: Canvas, card: Card, words: Words, box: Box) -> None:
    if marks := card_marks(card):
        canvas.put(marks_image(marks, box, words), box)
    else:
        canvas.pill(box.centred(36, 4), BRASS)


def name_band(
    canvas: Canvas, card: Card, words: Words, box: Box, size: float, rule: int = 2
) -> None:
    ground, ink = (INK, GOLD) if card.id == HARBOUR else (CREAM, INK)
    canvas.plate(box, ground)
    canvas.plate(box.stack(rule)[0], INK)
    canvas.plate(box.stack(-rule)[1], BRASS)
    style = Style(size, ink, Face.TITLE, smallest=min(0.75, 23 / size))
    canvas.text(card_name(card, words), box.inset(size / 12, 0), style)


def framed(canvas: Canvas, card: Card, radius: float = CORNER, edge: int = BORDER) -> Image.Image:
    colour = BRASS if card.id == HARBOUR else CLANS[card.clan]
    line = max(1, edge // 4)
    canvas.ring(canvas.box, INK, radius, edge)
    canvas.ring(canvas.box.inset(line), colour, radius - line, max(1, edge - 2 * line))
    face = Canvas.blank(canvas.image.size).image
    face.paste(canvas.image, mask=rounded_mask(face.size, radius))
    return face
