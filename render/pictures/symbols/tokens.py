"""The game's small symbols: coins, shields, clan shapes and the rest.

Each is painted once, `SIDE` pixels high, and scaled down wherever it is used.
"""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PIL import Image

from engine.cards import Clan
from render.pictures.drawing.caches import parts
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.icons import illustration
from render.pictures.drawing.palette import (
    BLUE,
    CLANS,
    CREAM,
    FAINT,
    GOLD,
    INK,
    PAWNS,
    SILVER,
    WHITE,
    Colour,
    tint,
)
from render.pictures.symbols import shapes as emblems
from render.pictures.symbols.shapes import SIDE
from render.pictures.type.fitting import Style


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


def _figure(name: str, colour: Colour, weight: float = 0.05) -> Symbol:
    return Symbol(lambda canvas: canvas.put(illustration(name, SIDE, colour, weight), canvas.box))


def _every_clan(canvas: Canvas) -> None:
    for number, clan in enumerate(Clan):
        quarter = Box(number % 2 * 62, number // 2 * 62, 66, 66)
        canvas.put(token(CLAN_SHAPES[clan], 66), quarter)


COIN = Symbol(emblems.coin, ink=INK)
GOLD_COIN = Symbol(emblems.rune_coin)
SHIELD = Symbol(emblems.shield, 112, WHITE, Box(0.14, 0, 0.72, 0.92), number_size=0.68)
SCORE = Symbol(partial(emblems.shield, breadth=1.25), 140, WHITE, Box(0.16, 0, 0.68, 0.88))
VIKING = _figure("viking-helmet", SILVER)
CARD = Symbol(emblems.card, 96, WHITE, number_size=0.68)
CARD_BACK = Symbol(emblems.card_back, 96)
DISCARD = Symbol(emblems.discard, 96)
PLAY = Symbol(emblems.play, 96)
BUY = _figure("scales", GOLD)
AGAIN = Symbol(emblems.again)
AXE = Symbol(emblems.axe, 84)
GUARD = _figure("viking-shield", tint(BLUE, 0.6), weight=0.03)
ONE_SHOT = Symbol(emblems.bolt)
LOCATION = Symbol(emblems.house)
WAITING = _figure("hourglass", CREAM)
USED = Symbol(emblems.tick)
LOCKED = _figure("padlock", CREAM)
FLAG = _figure("flying-flag", CREAM)
YIELDS = Symbol(emblems.arrow, 50, follows_reading=True)
PLUS = Symbol(emblems.plus, 56)
PER = Symbol(emblems.slash, 44)
THEN = Symbol(emblems.colon, 36)
CLAN_SHAPES = {c: Symbol(partial(emblems.clan_shape, clan=c, fill=CLANS[c], rim=INK)) for c in Clan}
LIT_PIPS = {c: Symbol(partial(emblems.clan_shape, clan=c, fill=CLANS[c], rim=CREAM)) for c in Clan}
UNLIT_PIPS = {c: Symbol(partial(emblems.clan_shape, clan=c, fill=INK, rim=FAINT)) for c in Clan}
EVERY_CLAN = Symbol(_every_clan)
SEAT_PAWNS = tuple(
    Symbol(
        partial(emblems.pawn, colour=colour), SIDE, ink, Box(0.2, 0.32, 0.6, 0.64), number_size=0.6
    )
    for colour, ink in zip(PAWNS, (INK, WHITE, WHITE, INK), strict=True)
)
