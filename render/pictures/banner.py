"""The title banner."""

from functools import lru_cache

from PIL import Image

from engine.cards import Clan
from render.pictures.cards.scenery import seascape
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.icons import illustration
from render.pictures.drawing.palette import BRASS, CREAM, GOLD, NIGHT, indexed
from render.pictures.drawing.sheet import Picture, save
from render.pictures.type.fitting import Style
from render.pictures.type.shaping import Face
from render.text.words import Words

_SIZE = (960, 260)
_SHIP = 210
_PLAQUE = (420, 196)


@lru_cache(maxsize=16)
def banner(words: Words) -> Picture:
    canvas = Canvas(seascape(_SIZE, Clan.RAIDING), words.rtl)
    ship = illustration("drakkar", _SHIP)
    facing = ship.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    berth = Box(30, 22, _SHIP, _SHIP)
    unmirrored = Canvas(canvas.image)
    unmirrored.put(ship, berth)
    unmirrored.put(facing, berth.mirrored(_SIZE[0]))

    plaque = canvas.box.centred(*_PLAQUE)
    canvas.plate(plaque, NIGHT, 24)
    canvas.ring(plaque.inset(6), BRASS, 18, 3)
    title, motto = plaque.inset(24, 12).stack(122)
    canvas.text(words("pic-title"), title, Style(124, GOLD, Face.TITLE))
    canvas.text(words("pic-motto"), motto, Style(32, CREAM))
    return save(indexed(canvas.image))
