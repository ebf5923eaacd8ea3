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
    AMBER,
    BLUE,
    CREAM,
    INK,
    PAWNS,
    RED,
    SILVER,
    TAUPE,
    TEAL,
    WHITE,
    Colour,
    shade,
)
from render.pictures.drawing.sheet import Stamp, stamp_of
from render.pictures.symbols import shapes
from render.pictures.symbols.shapes import SIDE
from render.pictures.type.fitting import TextStyle
from render.pictures.type.writing import write

CLAN_COLOURS: dict[Clan | None, Colour] = {
    Clan.TRADE: AMBER,
    Clan.RAIDING: RED,
    Clan.SETTLING: TEAL,
    Clan.LORE: BLUE,
    None: TAUPE,
}


class Symbol(Struct, frozen=True):
    paint: Callable[[Canvas], None]
    width: int = SIDE
    ink: Colour | None = None  # of a number written on it
    number_box: Box = Box(0.14, 0, 0.72, 1)  # as shares of the symbol
    number_size: float = 0.74


@parts
def token(symbol: Symbol, height: int, number: str = "") -> Image.Image:
    """A symbol at any height, with a number written on it."""
    width = max(1, round(symbol.width * height / SIDE))
    if not (number and symbol.ink):
        return _master(symbol).resize((width, height), Image.Resampling.LANCZOS)
    canvas = Canvas(token(symbol, height).copy())
    x, y, across, down = symbol.number_box
    box = Box(x * width, y * height, across * width, down * height)
    write(canvas, number, box, TextStyle(height * symbol.number_size, symbol.ink, smallest=0))
    return canvas.image


@parts
def token_stamp(
    symbol: Symbol, height: int, number: str = "", ground: Colour | None = None
) -> Stamp:
    return stamp_of(token(symbol, height, number), ground)


@parts
def _master(symbol: Symbol) -> Image.Image:
    canvas = Canvas.blank((symbol.width, SIDE))
    symbol.paint(canvas)
    return canvas.image


def _figure(name: str, colour: Colour) -> Symbol:
    return Symbol(lambda canvas: canvas.put(illustration(name, SIDE, colour, 0.05), canvas.box))


COIN = Symbol(shapes.coin, ink=INK)
DISCOUNTED_COIN = Symbol(shapes.discounted_coin, ink=INK)
GOLD_COIN = Symbol(shapes.rune_coin)
SHIELD = Symbol(shapes.shield, 112, WHITE, Box(0.14, 0, 0.72, 0.92), number_size=0.68)
SCORE = Symbol(partial(shapes.shield, breadth=1.25), 140, WHITE, Box(0.16, 0, 0.68, 0.88))
VIKING = _figure("viking-helmet", SILVER)
CARD_BACK = Symbol(shapes.card_back, 96)
GUARD = _figure("padlock", CREAM)
ONE_SHOT = Symbol(shapes.bolt)
LOCATION = Symbol(shapes.house)
FLAG = _figure("flying-flag", CREAM)
CLAN_SHAPES = {
    c: Symbol(partial(shapes.clan_shape, clan=c, fill=CLAN_COLOURS[c], rim=INK)) for c in Clan
}
LIT_PIPS = {
    c: Symbol(partial(shapes.clan_shape, clan=c, fill=CLAN_COLOURS[c], rim=CREAM)) for c in Clan
}
UNLIT_PIPS = {
    c: Symbol(partial(shapes.clan_shape, clan=c, fill=INK, rim=shade(CREAM, 0.5))) for c in Clan
}
SEAT_PAWNS = tuple(
    Symbol(
        partial(shapes.pawn, colour=colour), SIDE, ink, Box(0.2, 0.32, 0.6, 0.64), number_size=0.6
    )
    for colour, ink in zip(PAWNS, (INK, WHITE, WHITE, INK), strict=True)
)
