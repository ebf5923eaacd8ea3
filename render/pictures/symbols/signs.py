"""The symbols that only effects use: when one happens, and whom it counts."""

from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import polar
from render.pictures.drawing.icons import illustration
from render.pictures.drawing.palette import BRASS, CREAM, GOLD, INK, RED, STEEL, tint
from render.pictures.symbols import shapes as emblems
from render.pictures.symbols.shapes import SIDE
from render.pictures.symbols.tokens import AXE, Symbol, token

_MIDDLE = (SIDE / 2, SIDE / 2)
_LINE = 6


def _sun(canvas: Canvas) -> None:
    rays = [polar(_MIDDLE, 33 if n % 2 else 58, n * 22.5) for n in range(16)]
    canvas.polygon(rays, GOLD, INK, 4)
    canvas.pill(canvas.box.inset(39), RED)


def _cog(canvas: Canvas) -> None:
    tooth = ((42, -20), (59, -12), (59, 12), (42, 20))
    outline = [polar(_MIDDLE, r, turn + angle) for turn in range(0, 360, 60) for r, angle in tooth]
    canvas.polygon(outline, STEEL, INK, 4)
    canvas.pill(canvas.box.inset(43), CREAM)


def _robbed(canvas: Canvas) -> None:
    canvas.pill(canvas.box, RED, INK, _LINE)
    canvas.put(token(AXE, 96), canvas.box)


def _burning(canvas: Canvas) -> None:
    canvas.plate(canvas.box, INK, 24)
    canvas.put(illustration("card-burn", SIDE, tint(GOLD, 0.2)), canvas.box)


EACH_TURN = Symbol(_sun)
ACTIVATE = Symbol(_cog)
ROBBED = Symbol(_robbed)
CLEAR = Symbol(_burning)
RIVAL = Symbol(lambda canvas: emblems.pawn(canvas, RED))
MINUS = Symbol(lambda canvas: canvas.plate(canvas.box.centred(48, 15), INK, 3), 52)
DIVIDER = Symbol(lambda canvas: canvas.plate(canvas.box.centred(6, 108), BRASS), 18)
