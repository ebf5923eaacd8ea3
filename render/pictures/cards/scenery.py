"""The landscape behind a card's illustration: a rising sun over each clan's own country.

It is cut from flat tones, like a woodblock print, so the palette has no gradient to break up.
"""

import math
from collections.abc import Callable

from PIL import Image

from engine.cards import Clan
from render.pictures.drawing.caches import parts
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box, Point, polar, polygon_mask
from render.pictures.drawing.palette import BLUE, Colour, shade, tint
from render.pictures.symbols.tokens import CLAN_COLOURS

Skyline = Callable[[float], float]  # from a distance along it to a height between 0 and 1

_RAYS = 16
_HALOS = ((1.5, 0.1), (1.08, 0.2), (0.72, 0.4))  # diameter in heights, and how pale
_SUN = 0.42  # diameter in heights
_RIDGES = ((0.8, 0.3), (0.93, 0.5))  # base line in heights, and how dark
_RIDGE_HEIGHT = 0.16


def _zigzag(x: float) -> float:
    return abs(x % 1 * 2 - 1)


def _waves(x: float) -> float:
    return 0.5 * (1 - abs(math.sin(x * 11)))


def _hills(x: float) -> float:
    return 0.4 + 0.4 * math.sin(x * 5)


def _peaks(x: float) -> float:
    return _zigzag(x * 1.7) * 1.1 + _zigzag(x * 4.3) * 0.4


def _pines(x: float) -> float:
    return _zigzag(x * 9) * (1 + 0.4 * math.sin(x * 13))


_SKYLINES: dict[Clan | None, Skyline] = {
    Clan.TRADE: _hills,
    Clan.RAIDING: _peaks,
    Clan.SETTLING: _pines,
    Clan.LORE: _waves,
    None: _waves,
}


@parts
def clan_scenery(clan: Clan | None, size: tuple[int, int]) -> Image.Image:
    canvas = _sky(CLAN_COLOURS[clan], size)
    for number, (base, darkness) in enumerate(_RIDGES):
        _ridge(canvas, _SKYLINES[clan], base, number, shade(CLAN_COLOURS[clan], darkness))
    return canvas.image


def seascape(size: tuple[int, int], sky: Clan = Clan.TRADE) -> Image.Image:
    """Sunrise over a fjord, for the Harbour and for titles."""
    canvas = _sky(CLAN_COLOURS[sky], size)
    _ridge(canvas, _peaks, 0.72, 0, shade(CLAN_COLOURS[sky], 0.3))
    for number, (base, darkness) in enumerate(((0.76, 0), (0.87, 0.3), (0.98, 0.5))):
        _ridge(canvas, _waves, base, number, shade(BLUE, darkness))
    return canvas.image


def _sky(colour: Colour, size: tuple[int, int]) -> Canvas:
    width, height = size
    sun = (width / 2, height * 0.56)
    between_rays, in_rays = Canvas.blank(size, colour), Canvas.blank(size, tint(colour, 0.1))
    for diameter, paleness in _HALOS:
        halo = Box(*sun, 0, 0).inset(-diameter * height / 2)
        between_rays.pill(halo, tint(colour, paleness))
        in_rays.pill(halo, tint(colour, paleness + 0.1))
    fan: list[Point] = []
    for ray in range(_RAYS):
        edges = ((ray - 0.25) * 360 / _RAYS, (ray + 0.25) * 360 / _RAYS)
        fan += [sun, *(polar(sun, width + height, angle) for angle in edges)]
    between_rays.image.paste(in_rays.image, mask=polygon_mask(size, fan))
    between_rays.pill(Box(*sun, 0, 0).inset(-_SUN * height / 2), tint(colour, 0.6))
    return between_rays


def _ridge(canvas: Canvas, skyline: Skyline, base: float, number: int, colour: Colour) -> None:
    width, height = canvas.image.size
    shift = number * 0.43  # so that one ridge does not repeat the last
    crest = [
        (x, height * (base - _RIDGE_HEIGHT * skyline(x / height + shift))) for x in range(width + 1)
    ]
    canvas.polygon([*crest, (width, height), (0, height)], colour)
