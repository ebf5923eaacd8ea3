"""The upper part of a card: its illustration, and the badges that lie on it."""

from PIL import Image

from engine.cards import HARBOUR, Card, Clan, Kind
from render.pictures.cards.scenery import clan_scenery, seascape
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box, Point
from render.pictures.drawing.icons import THUMBNAIL, art_names, illustration, thumbnail
from render.pictures.drawing.palette import CREAM, INK
from render.pictures.symbols import tokens
from render.pictures.symbols.tokens import token
from render.pictures.type.fitting import TextStyle
from render.pictures.type.writing import write
from render.text.words import Words

_LOWER_BADGE = 0.68  # the height of the badges along the bottom, as a share of the upper ones'
_HARBOUR_ART = "drakkar"
_DEFAULT_ART = {
    Clan.TRADE: "two-coins",
    Clan.RAIDING: "war-axe",
    Clan.SETTLING: "huts-village",
    Clan.LORE: "triquetra",
    None: "viking-helmet",
}


def art_name(card: Card) -> str:
    """The card's own icon or, if there is no such icon, its clan's."""
    if card.art and card.art in art_names():
        return card.art
    return _HARBOUR_ART if card.id == HARBOUR else _DEFAULT_ART[card.clan]


def card_art(card: Card, size: tuple[int, int], figure: float, shift: Point = (0, 0)) -> Canvas:
    """The illustration, `figure` pixels square, in its landscape. It is never mirrored."""
    harbour = card.id == HARBOUR
    canvas = Canvas(seascape(size) if harbour else clan_scenery(card.clan, size).copy())
    draw = thumbnail if figure <= THUMBNAIL else illustration
    canvas.put(draw(art_name(card), round(figure)), canvas.box.moved(*shift))
    return canvas


def art_with_badges(card: Card, words: Words, size: tuple[int, int], badge: int) -> Image.Image:
    if card.id == HARBOUR:  # nobody buys or scores it
        return card_art(card, size, min(size) * 0.88).image
    width, height = size
    figure = min(width * 0.74, height - badge * 0.8)
    image = card_art(card, size, figure, (0, badge * 0.36)).image
    _add_badges(image, card, words, badge)
    return image


def _add_badges(art: Image.Image, card: Card, words: Words, badge: int) -> None:
    """The cost is top left in every language, as the rulebook has it."""
    canvas = Canvas(art)
    inner = canvas.box.inset(badge * 0.06)
    top, bottom = inner.stack(badge)[0], inner.stack(-badge * _LOWER_BADGE)[1]
    canvas.put(token(tokens.COIN, badge, words.number(card.cost)), top, Align.START)
    if card.one_shot:  # it never lies in front to score
        canvas.put(token(tokens.ONE_SHOT, badge), top, Align.END)
    else:
        canvas.put(token(tokens.SHIELD, badge, words.number(card.points)), top, Align.END)
    if card.clan:
        side = round(badge * 0.72)
        _clan_tab(canvas, canvas.box.centred(side, 0)._replace(y=0, height=side), card.clan)
    if card.kind is Kind.LOCATION:
        canvas.put(token(tokens.LOCATION, round(bottom.height * 0.9)), bottom, Align.START)
    if card.hand_points:
        canvas.put(hand_points_badge(card.hand_points, words, bottom.size[1]), bottom, Align.END)


def hand_points_badge(points: int, words: Words, height: int) -> Image.Image:
    canvas = Canvas.blank((round(height * 1.75), height))
    canvas.pill(canvas.box, INK, CREAM, max(1, round(height / 20)))
    hand, number = canvas.box.inset(height * 0.16).split(height * 0.72)
    canvas.icon("hand", hand, CREAM)
    write(canvas, words.number(points), number, TextStyle(height * 0.8, smallest=0))
    return canvas.image


def _clan_tab(canvas: Canvas, box: Box, clan: Clan) -> None:
    """The clan's shape on a pale tab that hangs from the top edge."""
    radius = round(box.width / 4)
    tab = box._replace(y=-radius, height=box.height + radius)
    canvas.plate(tab, CREAM, radius, INK, max(1, round(box.width / 28)))
    canvas.put(token(tokens.CLAN_SHAPES[clan], round(box.width * 0.86)), box.moved(0, -1))
