"""A card made small, for the market and for a large hand."""

from msgspec.structs import replace
from PIL import Image

from engine.cards import HARBOUR, Card
from render.pictures.cards.art import (
    LOWER_BADGE,
    add_badges,
    art_with_badges,
    card_art,
    hand_points_badge,
)
from render.pictures.cards.full import BORDER, ability_band, framed, name_band
from render.pictures.drawing.caches import pieces
from render.pictures.drawing.canvas import Align, Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import (
    CREAM,
    INK,
    NIGHT,
    PARCHMENT,
    indexed,
)
from render.pictures.drawing.sheet import on_wood
from render.pictures.symbols import tokens as symbols
from render.pictures.symbols.tokens import token
from render.pictures.type.fitting import Style
from render.text.words import Words


def small_bands(card: Box) -> tuple[Box, Box, Box]:
    """Where a small card's art, name and ability go."""
    band = round(min(card.height * 0.1 + 21, card.width * 0.25))
    art, rest = card.inset(BORDER).stack(-2 * band - 2)
    return art, *rest.stack(band)


def small_badge(card: Box) -> int:
    """The height of a small card's cost and points."""
    return round(min(card.width * 0.29, card.height * 0.29))


def is_low(art: Box, badge: int) -> bool:
    """Whether the figure has to stand between the badges, for want of room under them."""
    return art.height < 2.4 * badge


def draw_badges(art: Image.Image, card: Card, words: Words, badge: int) -> None:
    """On low art the clan moves to a lower corner, where it does not hide the figure."""
    canvas = Canvas(art)
    if not is_low(canvas.box, badge):
        add_badges(art, card, words, badge)
        return
    add_badges(art, replace(card, clan=None, hand_points=0), words, badge)
    side = round(badge * LOWER_BADGE)
    bottom = canvas.box.stack(-side)[1]
    if card.clan:
        bottom, corner = bottom.split(-side - 4)
        canvas.plate(corner.inset(-4).moved(4, 4), CREAM, 8)
        canvas.put(token(symbols.CLAN_SHAPES[card.clan], side), corner)
    if card.hand_points:
        canvas.put(hand_points_badge(card.hand_points, words, side), bottom, Align.END)


@pieces
def name_tab(text: str, size: tuple[int, int]) -> Image.Image:
    """What goes in a small card's indent."""
    canvas = Canvas.blank(size, NIGHT)
    canvas.text(text, canvas.box.inset(2, 0), Style(30, smallest=0))
    return indexed(canvas.image)


@pieces
def small_piece(card: Card, words: Words, size: tuple[int, int], indent: int = 0) -> Image.Image:
    """Symbols stand in for the sentence. `indent` leaves room before the name for a number."""
    canvas = Canvas.blank(size, PARCHMENT, words.rtl)
    art, name, ability = small_bands(canvas.box)
    badge = small_badge(canvas.box)
    if card.id == HARBOUR:
        image = _harbour_art(card, words, art)
    elif is_low(art, badge):
        image = card_art(card, art.size, min(art.height, art.width - badge * 1.6)).image
        draw_badges(image, card, words, badge)
    else:
        image = art_with_badges(card, words, art.size, badge)
    canvas.put(image, art)
    name_band(canvas, card, words, name.split(indent)[1], name.height * 0.9, rule=1)
    ability_band(canvas, card, words, ability.inset(2, 1))
    return on_wood(framed(canvas, card))


def _harbour_art(card: Card, words: Words, art: Box) -> Image.Image:
    """Nobody buys or scores it, so a label takes the place of the badges."""
    label = Box(0, 0, art.width, 28)
    canvas = card_art(card, art.size, art.height - label.height + 6, (0, label.height / 2))
    canvas.rtl = words.rtl
    canvas.plate(label, INK)
    canvas.text(words("pic-for-all"), label.inset(6, 0).moved(0, -1), Style(25))
    return canvas.image
