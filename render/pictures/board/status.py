"""The board's top bar: whose turn it is, and how near the end is."""

from collections.abc import Sequence

from PIL import Image

from engine.game.views import View
from render.pictures.drawing.caches import assembled, pieces
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align
from render.pictures.drawing.palette import BRASS, CREAM, INK, NIGHT, RED, WARNING, WHITE, indexed
from render.pictures.drawing.sheet import PHONE_WIDTH, SMALLEST_TYPE, Sheet
from render.pictures.symbols.scoreboard import LIT, put_tag
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import cut_to_fit, row_names
from render.pictures.type.shaping import Face, line_width
from render.pictures.type.writing import label
from render.text.words import Words

_HEIGHT, _EDGE = 60, 12
_RIBBON_WIDTH, _RIBBON_TIP = 570, 36
_LAST_ROUNDS = 5  # from this near, the round limit is shown


def status_bar(view: View, names: Sequence[str], words: Words) -> Image.Image:
    sheet = Sheet.plain(words.rtl, (PHONE_WIDTH, _HEIGHT), NIGHT)
    ribbon, rest = sheet.box.split(_RIBBON_WIDTH)
    ended = view.over or view.called_off
    name = row_names(names, [0] * len(names), words)[view.to_move]  # as short as it can be
    sheet.place(_turn(None if ended else name, words), ribbon)
    rest = rest.inset(_EDGE, 0)
    if view.ending and not ended:
        put_tag(sheet, words("pic-last-round"), rest, RED, WHITE, Align.END)
        return sheet.image
    limit = view.cards.round_limit
    near = limit - view.round < _LAST_ROUNDS
    text = words("pic-round-of" if near else "pic-round", round=view.round, limit=limit)
    style = TextStyle(34, WARNING if near else CREAM, smallest=0)
    sheet.stamp(label(text, style, NIGHT, words.rtl, rest.width), rest, Align.END)
    return sheet.image


@assembled
def _turn(name: str | None, words: Words) -> Image.Image:
    sheet = Sheet.plain(words.rtl, (_RIBBON_WIDTH, _HEIGHT), LIT)
    sheet.place(_ribbon(words.rtl), sheet.box)
    room, text = sheet.box.split(-_RIBBON_TIP)[0].split(_EDGE)[1], words("pic-game-over")
    if name is not None:
        rest = line_width(words("pic-turn", name=""), Face.BOLD, words.rtl) * SMALLEST_TYPE
        shown = cut_to_fit(name, SMALLEST_TYPE, room.width - rest - 2, words.rtl)
        text = words("pic-turn", name=shown)
    sheet.stamp(label(text, TextStyle(42, INK), LIT, words.rtl, room.width), room, Align.START)
    return sheet.image


@pieces
def _ribbon(rtl: bool) -> Image.Image:
    canvas = Canvas.blank((_RIBBON_WIDTH, _HEIGHT), NIGHT, rtl)
    for inset, colour in ((2, BRASS), (10, INK), (15, LIT)):
        tip, shoulder = _RIBBON_WIDTH - inset, _RIBBON_WIDTH - inset - 20
        edge = [(shoulder, 0), (tip, _HEIGHT / 2), (shoulder, _HEIGHT)]
        canvas.polygon([(0, 0), *edge, (0, _HEIGHT)], colour)
    return indexed(canvas.image)
