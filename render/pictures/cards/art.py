"""The upper part of a card: its illustration, and the badges that lie on it."""

from PIL import Image

from engine.cards import HARBOUR, Card, Clan, Kind
from render.pictures.cards.scenery import clan_scenery, seascape
from render.pictures.drawing.canvas import Align, Canvas
from render.pictures.drawing.geometry import Box, Point
from render.pictures.drawing.icons import art_names, illustration
from render.pictures.drawing.palette import CREAM, INK
from render.pictures.symbols import tokens as symbols
from render.pictures.symbols.tokens import token
from render.pictures.type.fitting import Style
from render.text.words import Words

LOWER_BADGE = 0.68  # the height of the badges along the bottom, as a share of the upper ones'
_HARBOUR_ART = "drakkar"
_DEFAULT_ART = {
    Clan.TRADE: "two-coins",
    Clan.RAIDING: "war-axe",
    Clan.SETTLING: "huts-village",
    Clan.LORE: "triquetra",
    None: "viking-helmet",
}


def card_art(card: Card, size: tuple[int, int], figure: float, shift: Point = (0, 0)) -> Canvas:
    """The illustration, `figure` pixels square, in its landscape. It is never mirrored."""
    harbour = card.id == HARBOUR
    canvas = Canvas(seascape(size) if harbour else clan_scenery(card.clan, size).copy())
    default = _HARBOUR_ART if harbour else _DEFAULT_ART[card.clan]
    name = card.art if card.art and card.art in art_names() else default
    canvas.put(illustration(name, round(figure)), canvas.box.moved(*shift))
    return canvas


def art_with_badges(card: Card, words: Words, size: tuple[int, int], badge: int) -> Image.Image:
    if card.id == HARBOUR:  # nobody buys or scores it
        return card_art(card, size, min(size) * 0.88).image
    width, height = size
    figure = min(width * 0.74, height - badge * 0.8)
    image = card_art(card, size, figure, (0, badge * 0.36)).image
    add_badges(image, card, words, badge)
    return image


def add_badges(art: Image.Image, card: Card, words: Words, badge: int) -> None:
    """The cost is top left in every language, as the rulebook has it."""
    canvas = Canvas(art)
    inner = canvas.box.inset(badge * 0.06)
    top, bottom = inner.stack(badge)[0], inner.stack(-badge * LOWER_BADGE)[1]
    canvas.put(token(symbols.COIN, badge, words.number(card.cost)), top, Align.START)
    if card.one_shot:  # it never lies in front to score
        canvas.put(token(symbols.ONE_SHOT, badge), top, Align.END)
    else:
        canvas.put(token(symbols.SHIELD, badge, words.number(card.points)), top, Align.END)
    if card.clan:
        side = round(badge * 0.72)
        _clan_tab(canvas, canvas.box.centred(side, 0)._replace(y=0, height=side), card.clan)
    if card.kind is Kind.LOCATION:
        canvas.put(token(symbols.LOCATION, round(bottom.height * 0.9)), bottom, Align.START)
    if card.hand_points:
        canvas.put(hand_points_badge(card.hand_points, words, bottom.size[1]), bottom, Align.END)


def art_in_front(card: Card, points: int, words: Words, size: tuple[int, int]) -> Image.Image:
    """Its cost no longer matters, and `points` is what it scores there now."""
    width, height = size
    shield, tab = 44, min(34, round(height * 0.6))
    # A low picture has its figure between the badges, and a tall one has it under them.
    between = width - shield - tab
    tall = height - tab / 2 > between + tab / 2
    figure = min(width * 0.76, height - tab * 0.7) if tall else min(height * 1.04, between + 8)
    canvas = card_art(card, size, figure, (0, tab * 0.36) if tall else ((tab - shield) / 3, 0))
    corner = canvas.box.inset(1).stack(shield)[0]
    canvas.put(token(symbols.SHIELD, shield, words.number(points)), corner, Align.END)
    if card.clan:
        _clan_tab(canvas, Box(0, 0, tab, tab), card.clan)
    if card.kind is Kind.LOCATION:
        side = min(28, height - tab + 2)
        canvas.put(token(symbols.LOCATION, side), Box(2, height - side, side, side))
    return canvas.image


def hand_points_badge(points: int, words: Words, height: int) -> Image.Image:
    canvas = Canvas.blank((round(height * 1.75), height))
    canvas.pill(canvas.box, INK, CREAM, max(1, round(height / 20)))
    hand, number = canvas.box.inset(height * 0.16).split(height * 0.72)
    canvas.icon("hand", hand, CREAM)
    canvas.text(words.number(points), number, Style(height * 0.8, smallest=0))
    return canvas.image


def _clan_tab(canvas: Canvas, box: Box, clan: Clan) -> None:
    """The clan's shape on a pale tab that hangs from the top edge."""
    radius = round(box.width / 4)
    tab = box._replace(y=-radius, height=box.height + radius)
    canvas.plate(tab, CREAM, radius, INK, max(1, round(box.width / 28)))
    canvas.put(token(symbols.CLAN_SHAPES[clan], round(box.width * 0.86)), box.moved(0, -1))
