"""The game's small symbols: coins, shields, clan shapes and the rest.

Each is painted once, `SIDE` pixels high, and scaled down wherever it is used.
"""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PIL import Image

from engine.cards import Clan
from render.pictures.caches import parts
from render.pictures.canvas import Canvas
from render.pictures.geometry import Box, Point, polar
from render.pictures.icons import illustration
from render.pictures.palette import (
    BLUE,
    BRASS,
    CLANS,
    CREAM,
    FAINT,
    GOLD,
    INK,
    PAWNS,
    RED,
    SILVER,
    STEEL,
    WHITE,
    WOOD,
    Colour,
    shade,
    tint,
)
from render.pictures.text import Style

SIDE = 128
_MIDDLE = (SIDE / 2, SIDE / 2)
_LINE = 6


class Symbol(Struct, frozen=True):
    paint: Callable[[Canvas], None]
    width: int = SIDE
    ink: Colour | None = None  # of a number written on it; without, the number stands beside it
    number_box: Box = Box(0.14, 0, 0.72, 1)  # as shares of the symbol
    number_size: float = 0.74
    follows_reading: bool = False  # whether it is flipped for right-to-left readers


@parts
def token(symbol: Symbol, height: int, number: str = "", rtl: bool = False) -> Image.Image:
    """A symbol at any height, with a number written on it."""
    width = max(1, round(symbol.width * height / SIDE))
    canvas = Canvas(_master(symbol).resize((width, height), Image.Resampling.LANCZOS))
    if number and symbol.ink:
        x, y, across, down = symbol.number_box
        box = Box(x * width, y * height, across * width, down * height)
        canvas.text(number, box, Style(height * symbol.number_size, symbol.ink, smallest=0))
    if rtl and symbol.follows_reading:
        return canvas.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return canvas.image


@parts
def _master(symbol: Symbol) -> Image.Image:
    canvas = Canvas.blank((symbol.width, SIDE))
    symbol.paint(canvas)
    return canvas.image


def _figure(name: str, colour: Colour) -> Symbol:
    return Symbol(lambda canvas: canvas.put(illustration(name, SIDE, colour), canvas.box))


def _coin(canvas: Canvas) -> None:
    canvas.pill(canvas.box, shade(GOLD, 0.2), INK, _LINE)
    canvas.pill(canvas.box.inset(9).moved(-1, -2), tint(GOLD, 0.6))
    canvas.pill(canvas.box.inset(14), GOLD)


def _rune_coin(canvas: Canvas) -> None:
    """Stamped with fehu, the rune of wealth."""
    _coin(canvas)
    stamp = shade(GOLD, 0.6)
    canvas.plate(Box(46, 30, 11, 70), stamp)
    for y in (54, 76):
        canvas.polygon([(54, y - 6), (82, y - 26), (88, y - 17), (54, y + 7)], stamp)


def _shield(canvas: Canvas) -> None:
    half: list[Point] = [(26, 5), (50, 9), (50, 66), (47, 82), (40, 96), (28, 108), (14, 117)]
    outline = [(0, 4), *half, (0, 123), *[(-x, y) for x, y in reversed(half)]]
    canvas.polygon([(56 + x, y + 0.5) for x, y in outline], SILVER, INK, 4)
    canvas.polygon([(56 + x * 0.87, 7 + y * 0.88) for x, y in outline], STEEL)


def _card(canvas: Canvas, fill: Colour = WOOD) -> None:
    canvas.plate(canvas.box.inset(0, 3), CREAM, 16, INK, _LINE)
    canvas.plate(canvas.box.inset(12, 15), fill, 6)


def _card_back(canvas: Canvas) -> None:
    _card(canvas)
    canvas.polygon([(48, 36), (68, 64), (48, 92), (28, 64)], GOLD)


def _discard(canvas: Canvas) -> None:
    _card(canvas, RED)
    canvas.polygon([(23, 45), (33, 37), (73, 83), (63, 91)], CREAM)
    canvas.polygon([(73, 45), (63, 37), (23, 83), (33, 91)], CREAM)


def _play(canvas: Canvas) -> None:
    _card(canvas, BLUE)
    canvas.polygon([(48, 28), (76, 64), (57, 64), (57, 98), (39, 98), (39, 64), (20, 64)], CREAM)


def _again(canvas: Canvas) -> None:
    canvas.pill(canvas.box, BLUE, INK, _LINE)
    sweep = range(70, 351, 10)
    outer = [polar(_MIDDLE, 40, angle) for angle in sweep]
    inner = [polar(_MIDDLE, 24, angle) for angle in reversed(sweep)]
    head = [polar(_MIDDLE, 53, 350), polar(_MIDDLE, 40, 402), polar(_MIDDLE, 11, 350)]
    canvas.polygon(outer + head + inner, CREAM)


def _bolt(canvas: Canvas) -> None:
    canvas.pill(canvas.box, INK, CREAM, _LINE)
    canvas.polygon([(78, 16), (34, 72), (59, 72), (50, 112), (95, 54), (69, 54)], GOLD)


def _house(canvas: Canvas) -> None:
    roof: list[Point] = [(22, 64), (8, 64), (64, 11), (120, 64), (106, 64)]
    canvas.polygon([*roof, (106, 117), (22, 117)], CREAM, INK, 8)
    canvas.plate(Box(50, 70, 28, 54), INK, 8)


def _tick(canvas: Canvas) -> None:
    canvas.polygon([(8, 70), (26, 52), (50, 76), (102, 20), (120, 38), (50, 112)], CREAM)


def _arrow(canvas: Canvas) -> None:
    canvas.polygon([(6, 34), (46, 64), (6, 94)], shade(WOOD, 0.3))


def _plus(canvas: Canvas) -> None:
    canvas.plate(canvas.box.centred(52, 15), INK, 3)
    canvas.plate(canvas.box.centred(15, 52), INK, 3)


def _slash(canvas: Canvas) -> None:
    canvas.polygon([(28, 22), (42, 22), (16, 106), (2, 106)], INK)


def _colon(canvas: Canvas) -> None:
    for y in (36, 74):
        canvas.pill(Box(8, y, 20, 20), INK)


def _clan_shape(canvas: Canvas, clan: Clan, lit: bool = True) -> None:
    fill, rim = (CLANS[clan], CREAM) if lit else (INK, FAINT)
    outlines: dict[Clan, list[Point]] = {
        Clan.TRADE: [polar((64, 69), 29 if n % 2 else 56, n * 36) for n in range(10)],
        Clan.RAIDING: [(64, 18), (114, 108), (14, 108)],
        Clan.SETTLING: [(22, 22), (106, 22), (106, 106), (22, 106)],
        Clan.LORE: [polar(_MIDDLE, 46, angle) for angle in range(0, 360, 6)],
    }
    canvas.polygon(outlines[clan], fill, INK, 12)
    if clan in (Clan.RAIDING, Clan.LORE) or not lit:  # dark fills need a light edge on a dark bar
        canvas.polygon(outlines[clan], fill, rim, 7)


def _every_clan(canvas: Canvas) -> None:
    for number, clan in enumerate(Clan):
        quarter = Box(number % 2 * 62, number // 2 * 62, 66, 66)
        canvas.put(token(CLAN_SHAPES[clan], 66), quarter)


def _pawn(canvas: Canvas, colour: Colour) -> None:
    horn: list[Point] = [(12, 32), (27, 28), (35, 17), (33, 5), (27, 16), (12, 19)]
    body: list[Point] = [(0, 13), (11, 16), (18, 25), (18, 38), (14, 45), (40, 50), (57, 62)]
    body += [(57, 72), (51, 77), (35, 74), (47, 116), (44, 122), (0, 122)]
    rim = SILVER if colour == PAWNS[2] else INK
    for side in (-1, 1):
        canvas.polygon([(64 + side * x, y) for x, y in horn], CREAM, INK, 4)
    both = body + [(-x, y) for x, y in reversed(body)]
    canvas.polygon([(64 + x, y) for x, y in both], colour, rim, 4)


COIN = Symbol(_coin, ink=INK)
GOLD_COIN = Symbol(_rune_coin)
SHIELD = Symbol(_shield, 112, WHITE, Box(0.14, 0, 0.72, 0.92), number_size=0.68)
VIKING = _figure("viking-helmet", SILVER)
CARD = Symbol(_card, 96, WHITE, number_size=0.68)
CARD_BACK = Symbol(_card_back, 96)
DISCARD = Symbol(_discard, 96)
PLAY = Symbol(_play, 96)
BUY = _figure("scales", GOLD)
AGAIN = Symbol(_again)
TAKE = _figure("war-axe", tint(RED, 0.1))
GUARD = _figure("viking-shield", BRASS)
HAND = _figure("hand", CREAM)
ONE_SHOT = Symbol(_bolt)
LOCATION = Symbol(_house)
WAITING = _figure("hourglass", CREAM)
USED = Symbol(_tick)
LOCKED = _figure("padlock", CREAM)
FLAG = _figure("flying-flag", CREAM)
YIELDS = Symbol(_arrow, 50, follows_reading=True)
PLUS = Symbol(_plus, 56)
PER = Symbol(_slash, 44, follows_reading=True)
THEN = Symbol(_colon, 36)
CLAN_SHAPES = {clan: Symbol(partial(_clan_shape, clan=clan)) for clan in Clan}
CLAN_OUTLINES = {clan: Symbol(partial(_clan_shape, clan=clan, lit=False)) for clan in Clan}
EVERY_CLAN = Symbol(_every_clan)
SEAT_PAWNS = tuple(
    Symbol(partial(_pawn, colour=colour), SIDE, ink, Box(0.2, 0.32, 0.6, 0.64), number_size=0.6)
    for colour, ink in zip(PAWNS, (INK, WHITE, WHITE, INK), strict=True)
)
