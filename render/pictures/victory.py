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
from render.pictures.symbols.counters import pawn
from render.pictures.type.fitting import Style
from render.pictures.type.names import cut_to_fit
from render.pictures.type.shaping import Face
from render.text.words import Words

_PLAQUE_HEIGHT = 92
_LARGEST_SHIP = 190
_LOWEST_STACKED = 300  # a lower scene has the wreaths beside the plaque


def draw_victory(
    sheet: Sheet, box: Box, winners: Sequence[str], words: Words, seats: Sequence[int] = ()
) -> None:
    """Each of `seats` has its pawn in a wreath. Winners who have no seats share a crown."""
    sheet.place(_scene(box.size), box)
    with sheet.window(box.inset(_LARGEST_SHIP + 14, 10)) as canvas:
        wreaths = len(seats) or min(1, len(winners))
        if box.height >= _LOWEST_STACKED:
            podium, plaque = canvas.box.stack(-_PLAQUE_HEIGHT)
        else:
            podium, plaque = canvas.box.split(min(box.height * wreaths, canvas.box.width / 2))
        side = int(min(podium.height, podium.width / max(1, wreaths)))
        for number in range(wreaths):
            spot = podium.centred(side * wreaths, side).columns(wreaths)[number]
            inner = round(side * 0.52)
            figure = (
                pawn(seats[number], inner, words) if seats else illustration("crown", inner, GOLD)
            )
            canvas.put(illustration("laurels", side), spot)
            canvas.put(figure, spot.moved(0, -side * 0.04))
        _plaque(canvas, plaque.centred(plaque.width, _PLAQUE_HEIGHT), winners, words)


def _plaque(canvas: Canvas, box: Box, winners: Sequence[str], words: Words) -> None:
    canvas.plate(box, NIGHT, 18, BRASS, 3)
    room = box.inset(24, 0)
    if len(winners) == 1:
        text = words("pic-wins", name=cut_to_fit(winners[0], 66, room.width * 0.8, words.rtl))
    else:
        text = words("pic-shared-win" if winners else "pic-no-winner")
    canvas.text(text, room, Style(66, GOLD, Face.TITLE, smallest=0))


@pieces
def _scene(size: tuple[int, int]) -> Image.Image:
    canvas = Canvas(seascape(size))
    side = min(_LARGEST_SHIP, round(size[1] * 0.86))
    berth = Box(12, size[1] * 0.92 - side, side, side)
    ship = illustration("drakkar", side)
    canvas.put(ship, berth)
    canvas.put(ship.transpose(Image.Transpose.FLIP_LEFT_RIGHT), berth.mirrored(size[0]))
    return indexed(canvas.image)
