"""The title banner."""

from functools import lru_cache

from engine.cards import Clan
from render.pictures.cards.scenery import seascape
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import BRASS, CREAM, GOLD, NIGHT, indexed
from render.pictures.drawing.sheet import Picture, save
from render.pictures.type.fitting import TextStyle
from render.pictures.type.shaping import Face
from render.pictures.type.writing import write
from render.pictures.victory import two_ships
from render.text.words import Words

_SIZE = (960, 260)
_BERTH = Box(30, 22, 210, 210)
_PLAQUE = (420, 196)


@lru_cache(maxsize=16)
def draw_banner(words: Words) -> Picture:
    """Return the game's title as a wide, low picture."""
    canvas = Canvas(two_ships(seascape(_SIZE, Clan.RAIDING), _BERTH), words.rtl)

    plaque = canvas.box.centred(*_PLAQUE)
    canvas.plate(plaque, NIGHT, 24)
    canvas.ring(plaque.inset(6), BRASS, 18, 3)
    title, motto = plaque.inset(24, 12).stack(122)
    write(canvas, words("pic-title"), title, TextStyle(124, GOLD, Face.TITLE))
    write(canvas, words("pic-motto"), motto, TextStyle(32, CREAM))
    return save(indexed(canvas.image))
