"""The winner at sunrise, above a final score or a tournament's last standings."""

from collections.abc import Sequence

from PIL import Image

from render.pictures.cards.scenery import seascape
from render.pictures.drawing.caches import pieces
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.icons import illustration
from render.pictures.drawing.palette import BRASS, GOLD, NIGHT, indexed
from render.pictures.drawing.sheet import Sheet
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import cut_to_fit
from render.pictures.type.shaping import Face
from render.pictures.type.writing import write
from render.text.words import Words

_PLAQUE_HEIGHT = 92
_LARGEST_SHIP = 190
_LOWEST_STACKED = 300  # a lower scene has the wreath beside the plaque


def draw_victory(sheet: Sheet, box: Box, winners: Sequence[str], words: Words) -> None:
    """Fill the box with the scene, and name the winner or say that there are several, or none."""
    sheet.place(_scene(box.size), box)
    with sheet.window(box.inset(_LARGEST_SHIP + 14, 10)) as canvas:
        plaque = canvas.box
        if winners:
            if box.height >= _LOWEST_STACKED:
                podium, plaque = plaque.stack(-_PLAQUE_HEIGHT)
            else:
                podium, plaque = plaque.split(box.height)
            side = min(podium.size)
            canvas.put(illustration("laurels", side), podium)
            canvas.put(illustration("crown", side // 2), podium.moved(0, -side * 0.04))
        _plaque(canvas, plaque.centred(plaque.width, _PLAQUE_HEIGHT), winners, words)


def _plaque(canvas: Canvas, box: Box, winners: Sequence[str], words: Words) -> None:
    canvas.plate(box, NIGHT, 18, BRASS, 3)
    room = box.inset(24, 0)
    if len(winners) == 1:
        text = words("pic-wins", name=cut_to_fit(winners[0], 40, room.width * 0.8, words.rtl))
    else:
        text = words("pic-shared-win" if winners else "pic-no-winner")
    write(canvas, text, room, TextStyle(66, GOLD, Face.TITLE, smallest=0))


@pieces
def _scene(size: tuple[int, int]) -> Image.Image:
    side = min(_LARGEST_SHIP, round(size[1] * 0.86))
    berth = Box(12, size[1] * 0.92 - side, side, side)
    return indexed(two_ships(seascape(size), berth))


def two_ships(sea: Image.Image, berth: Box) -> Image.Image:
    """The sea with a ship in the berth, and another that faces it from the far side."""
    canvas, ship = Canvas(sea), illustration("drakkar", round(berth.width))
    canvas.put(ship, berth)
    canvas.put(ship.transpose(Image.Transpose.FLIP_LEFT_RIGHT), berth.mirrored(sea.width))
    return sea
