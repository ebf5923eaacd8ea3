"""A card's face in its four forms: whole, in the market, in front of a player, and as a row."""

from PIL import Image

from engine.cards import HARBOUR, Card, Kind
from render.cardtext import rules_text, type_line
from render.pictures import symbols
from render.pictures.abilities import card_marks, marks_image
from render.pictures.caches import pieces
from render.pictures.canvas import Align, Canvas
from render.pictures.geometry import Box, rounded_mask
from render.pictures.icons import illustration
from render.pictures.names import card_name
from render.pictures.palette import (
    BRASS,
    CLANS,
    CREAM,
    INK,
    PARCHMENT,
    WOOD,
    Colour,
    indexed,
    shade,
)
from render.pictures.scenery import art_name, clan_scenery, seascape
from render.pictures.shaping import Face
from render.pictures.sheet import CORNER
from render.pictures.symbols import token
from render.pictures.text import Style
from render.words import Words

# A whole face is laid out at this size, and scaled to any other.
FACE_WIDTH, FACE_HEIGHT = 380, 520
FACE_CORNER = 20
FACE_ART_HEIGHT = 250
SMALL_SIZE = (160, 232)
SMALL_ART_HEIGHT = 140
ROW_SIZE = (582, 190)
ROW_ART_WIDTH = 170
TILE_NAME_HEIGHT, TILE_ABILITY_HEIGHT = 34, 42
BORDER = 4  # of every form but the whole face


def card_face(card: Card, words: Words, width: int) -> Image.Image:
    """The whole card in full colour, with clear corners, at any width."""
    unit = width / FACE_WIDTH
    canvas = Canvas.blank((width, round(FACE_HEIGHT * unit)), PARCHMENT, words.rtl)
    art, rest = canvas.box.inset(round(9 * unit)).stack(round((FACE_ART_HEIGHT - 9) * unit))
    name, rest = rest.stack(round(60 * unit))
    summary, rules = rest.inset(12 * unit, 0).stack(54 * unit)
    canvas.put(_art_with_badges(card, words, art.size, round(76 * unit)), art)
    _name_band(canvas, card, words, name, 48 * unit, max(1, round(2 * unit)))

    marks = marks_image(card_marks(card), summary.centred(170 * unit, 42 * unit), words)
    canvas.put(marks, summary, Align.END)
    kind = summary.split(-marks.width - 8 * unit)[0]
    kind_style = Style(26 * unit, shade(WOOD, 0.2), smallest=0)
    canvas.text(type_line(words, card), kind, kind_style, Align.START)
    canvas.plate(rules.stack(max(1, 2 * unit))[0], BRASS)
    rules_style = Style(33 * unit, INK, Face.PLAIN)
    canvas.paragraph(rules_text(words, card), rules.inset(0, 5 * unit), rules_style)
    return _framed(canvas, card, FACE_CORNER * unit, max(2, round(9 * unit)))


@pieces
def whole_piece(card: Card, words: Words) -> Image.Image:
    return indexed(card_face(card, words, FACE_WIDTH))


@pieces
def small_piece(card: Card, words: Words) -> Image.Image:
    """For the market: symbols stand in for the sentence."""
    canvas = Canvas.blank(SMALL_SIZE, PARCHMENT, words.rtl)
    art, rest = canvas.box.inset(BORDER).stack(SMALL_ART_HEIGHT - BORDER)
    name, ability = rest.stack(42)
    canvas.put(_art_with_badges(card, words, art.size, 50), art)
    _name_band(canvas, card, words, name, 34)
    canvas.put(marks_image(card_marks(card), ability.inset(3), words), ability)
    return indexed(_framed(canvas, card))


@pieces
def tile_piece(card: Card, points: int, words: Words, size: tuple[int, int]) -> Image.Image:
    """A card in front: its cost no longer matters, and `points` is what it scores there now."""
    canvas = Canvas.blank(size, PARCHMENT, words.rtl)
    art, rest = canvas.box.inset(BORDER).stack(-TILE_NAME_HEIGHT - TILE_ABILITY_HEIGHT + BORDER)
    name, ability = rest.stack(TILE_NAME_HEIGHT)
    picture = card_art(card, art.size, min(art.height * 1.04, art.width * 0.72))
    corner = picture.box.inset(1).stack(44)[0]
    picture.put(token(symbols.SHIELD, 44, words.number(points)), corner, Align.END)
    family = [symbols.CLAN_SHAPES[card.clan]] if card.clan else []
    family += [symbols.LOCATION] if card.kind is Kind.LOCATION else []
    side = min(32, int(art.height / max(1, len(family))))
    for number, symbol in enumerate(family):
        picture.put(token(symbol, side), Box(2, number * side, side, side))
    canvas.put(picture.image, art)
    _name_band(canvas, card, words, name, 31, rule=1)
    canvas.put(marks_image(card_marks(card), ability.inset(1), words), ability)
    return indexed(_framed(canvas, card))


@pieces
def row_piece(card: Card, words: Words) -> Image.Image:
    """For a large hand: everything on the whole face, in half the area."""
    canvas = Canvas.blank(ROW_SIZE, PARCHMENT, words.rtl)
    art, rest = canvas.box.inset(BORDER).split(ROW_ART_WIDTH - BORDER)
    heading, rules = rest.stack(52)
    canvas.put(_art_with_badges(card, words, art.size, 52), art)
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


def card_art(card: Card, size: tuple[int, int], figure: float, drop: float = 0) -> Canvas:
    """The illustration, `figure` pixels square, in its landscape. It is never mirrored."""
    harbour = card.id == HARBOUR
    canvas = Canvas(seascape(size) if harbour else clan_scenery(card.clan, size).copy())
    name = "drakkar" if harbour and card.art is None else art_name(card)
    canvas.put(illustration(name, round(figure)), canvas.box.moved(0, drop))
    return canvas


def _art_with_badges(card: Card, words: Words, size: tuple[int, int], badge: int) -> Image.Image:
    """The cost is top left in every language, as the rulebook has it."""
    width, height = size
    if card.id == HARBOUR:  # nobody buys or scores it
        return card_art(card, size, min(size) * 0.88).image
    figure = min(width * 0.74, height - badge * 0.72)
    canvas = card_art(card, size, figure, drop=badge * 0.3)
    inner = canvas.box.inset(badge * 0.06)
    top, bottom = inner.stack(badge)[0], inner.stack(-badge * 0.68)[1]
    canvas.put(token(symbols.COIN, badge, words.number(card.cost)), top, Align.START)
    if card.one_shot:  # it never lies in front to score
        canvas.put(token(symbols.ONE_SHOT, badge), top, Align.END)
    else:
        canvas.put(token(symbols.SHIELD, badge, words.number(card.points)), top, Align.END)
    if card.clan:
        shape = token(symbols.CLAN_SHAPES[card.clan], round(badge * 0.62))
        canvas.put(shape, top.stack(shape.height)[0])
    if card.kind is Kind.LOCATION:
        canvas.put(token(symbols.LOCATION, round(bottom.height * 0.9)), bottom, Align.START)
    if card.hand_points:
        canvas.put(hand_points_badge(card.hand_points, words, bottom.size[1]), bottom, Align.END)
    return canvas.image


def hand_points_badge(points: int, words: Words, height: int) -> Image.Image:
    canvas = Canvas.blank((round(height * 1.75), height))
    canvas.pill(canvas.box, INK, CREAM, max(1, round(height / 20)))
    hand, number = canvas.box.inset(height * 0.16, height * 0.16).split(height * 0.72)
    canvas.icon("hand", hand, CREAM)
    canvas.text(words.number(points), number, Style(height * 0.8, smallest=0))
    return canvas.image


def _name_band(
    canvas: Canvas, card: Card, words: Words, box: Box, size: float, rule: int = 2
) -> None:
    canvas.plate(box, CREAM)
    canvas.plate(box.stack(rule)[0], INK)
    canvas.plate(box.stack(-rule)[1], BRASS)
    style = Style(size, INK, Face.TITLE, smallest=min(0.6, 19 / size))
    canvas.text(card_name(card, words), box.inset(size / 10, 0), style)


def _framed(canvas: Canvas, card: Card, radius: float = CORNER, edge: int = BORDER) -> Image.Image:
    colour: Colour = BRASS if card.id == HARBOUR else CLANS[card.clan]
    line = max(1, edge // 4)
    canvas.ring(canvas.box, INK, radius, edge)
    canvas.ring(canvas.box.inset(line), colour, radius - line, max(1, edge - 2 * line))
    face = Canvas.blank(canvas.image.size).image
    face.paste(canvas.image, mask=rounded_mask(face.size, radius))
    return face
