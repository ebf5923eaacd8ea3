"""The brushwork of the symbols that are not icons. Each fills a canvas `SIDE` pixels high."""

from engine.cards import Clan
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box, Point, polar
from render.pictures.drawing.palette import (
    CHANGED,
    CREAM,
    GOLD,
    INK,
    PAWNS,
    SILVER,
    STEEL,
    WOOD,
    Colour,
    shade,
    tint,
)

SIDE = 128
_MIDDLE = (SIDE / 2, SIDE / 2)
_LINE = 6


def coin(canvas: Canvas) -> None:
    canvas.pill(canvas.box, shade(GOLD, 0.2), INK, _LINE)
    canvas.pill(canvas.box.inset(9).moved(-1, -2), tint(GOLD, 0.6))
    canvas.pill(canvas.box.inset(14), GOLD)


def discounted_coin(canvas: Canvas) -> None:
    canvas.pill(canvas.box, CHANGED, INK, _LINE)
    canvas.pill(canvas.box.inset(18), GOLD)


def rune_coin(canvas: Canvas) -> None:
    """Stamped with fehu, the rune of wealth."""
    coin(canvas)
    stamp = shade(GOLD, 0.6)
    canvas.plate(Box(46, 30, 11, 70), stamp)
    for y in (54, 76):
        canvas.polygon([(54, y - 6), (82, y - 26), (88, y - 17), (54, y + 7)], stamp)


def shield(canvas: Canvas, breadth: float = 1) -> None:
    half: list[Point] = [(26, 5), (50, 9), (50, 66), (47, 82), (40, 96), (28, 108), (14, 117)]
    outline = [(0, 4), *half, (0, 123), *[(-x, y) for x, y in reversed(half)]]
    canvas.polygon([((56 + x) * breadth, y + 0.5) for x, y in outline], SILVER, INK, 4)
    canvas.polygon([((56 + x * 0.9) * breadth, 5.5 + y * 0.91) for x, y in outline], STEEL)


def card_back(canvas: Canvas) -> None:
    canvas.plate(canvas.box.inset(0, 3), CREAM, 16, INK, _LINE)
    canvas.plate(canvas.box.inset(12, 15), WOOD, 6)
    canvas.polygon([(48, 36), (68, 64), (48, 92), (28, 64)], GOLD)


def bolt(canvas: Canvas) -> None:
    canvas.pill(canvas.box, INK, CREAM, _LINE)
    canvas.polygon([(78, 16), (34, 72), (59, 72), (50, 112), (95, 54), (69, 54)], GOLD)


def house(canvas: Canvas) -> None:
    roof: list[Point] = [(22, 64), (8, 64), (64, 11), (120, 64), (106, 64)]
    canvas.polygon([*roof, (106, 117), (22, 117)], CREAM, INK, 8)
    canvas.plate(Box(50, 70, 28, 54), INK, 8)


def clan_shape(canvas: Canvas, clan: Clan, fill: Colour, rim: Colour) -> None:
    outlines: dict[Clan, list[Point]] = {
        Clan.TRADE: [polar((64, 69), 29 if n % 2 else 56, n * 36) for n in range(10)],
        Clan.RAIDING: [(64, 18), (114, 108), (14, 108)],
        Clan.SETTLING: [(22, 22), (106, 22), (106, 106), (22, 106)],
        Clan.LORE: [polar(_MIDDLE, 46, angle) for angle in range(0, 360, 6)],
    }
    canvas.polygon(outlines[clan], fill, rim, 8)


def pawn(canvas: Canvas, colour: Colour) -> None:
    horn: list[Point] = [(12, 32), (27, 28), (35, 17), (33, 5), (27, 16), (12, 19)]
    body: list[Point] = [(0, 13), (11, 16), (18, 25), (18, 38), (14, 45), (40, 50), (57, 62)]
    body += [(57, 72), (51, 77), (35, 74), (47, 116), (44, 122), (0, 122)]
    rim = SILVER if colour == PAWNS[2] else INK
    for side in (-1, 1):
        canvas.polygon([(64 + side * x, y) for x, y in horn], CREAM, INK, 4)
    both = body + [(-x, y) for x, y in reversed(body)]
    canvas.polygon([(64 + x, y) for x, y in both], colour, rim, 4)
