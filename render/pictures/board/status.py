"""The board's top bar: whose turn it is, what is left of it, and how near the end is."""

from collections.abc import Sequence

from PIL import Image

from engine.game.state import MAX_FRONT, Ending
from engine.game.views import View
from render.pictures.drawing.caches import parts
from render.pictures.drawing.canvas import Align, Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import (
    BRASS,
    CHANGED,
    CREAM,
    FAINT,
    GOLD,
    INK,
    PANEL,
    RED,
    WARNING,
    tint,
)
from render.pictures.symbols import tokens as symbols
from render.pictures.symbols.counters import amount, labelled, notice, pawn
from render.pictures.symbols.tokens import token
from render.pictures.type.fitting import Style
from render.pictures.type.names import cut_to_fit
from render.text.words import Words

_RIBBON_WIDTH, _RIBBON_TIP = 440, 36
_DECK_WIDTH, _GAUGE_WIDTH = 136, 218
_NEARLY_OVER = 0.85  # a gauge turns red from here


def draw_status(
    canvas: Canvas, view: View, names: Sequence[str], words: Words, discarded: bool
) -> None:
    ribbon, rest = canvas.box.stack(-3)[0].split(_RIBBON_WIDTH)
    canvas.put(_ribbon(ribbon.size, words.rtl), ribbon)
    _turn(canvas, ribbon.split(-_RIBBON_TIP)[0].split(12)[1], view, names, words)

    deck, rest = rest.split(_DECK_WIDTH)
    drawn = sum(event.drawn + (event.slot is not None) for event in view.history)
    used_up = 1 - view.deck_size / max(1, drawn + view.deck_size)
    _gauge(canvas, deck, Ending.DECK, words.number(view.deck_size), used_up, words)

    front, rest = rest.split(_GAUGE_WIDTH)
    if view.ending and not view.over:
        canvas.pill(front.inset(6, 5), RED, CREAM)
        last_round = words("pic-last-round")
        notice(canvas, front.inset(16, 0), token(symbols.FLAG, 32), last_round, Style(30))
    else:
        most = max(len(player.front) for player in view.players)
        value = words("pic-of", count=most, limit=MAX_FRONT)
        _gauge(canvas, front, Ending.EIGHT_CARDS, value, most / MAX_FRONT, words)

    rounds, discards = rest.split(_GAUGE_WIDTH + 10)
    limit = view.cards.round_limit
    value = words("pic-of", count=view.round, limit=limit)
    _gauge(canvas, rounds, Ending.ROUND_LIMIT, value, view.round / limit, words)

    count, colour = words.number(len(view.discards)), CHANGED if discarded else CREAM
    labelled(canvas, discards.inset(10, 0).stack(44)[0], words("pic-discards"), count, colour)


def _turn(canvas: Canvas, box: Box, view: View, names: Sequence[str], words: Words) -> None:
    figure, box = box.split(56)
    style = Style(38, INK, smallest=0)
    if view.over:
        canvas.put(token(symbols.FLAG, 48), figure, Align.START)
        canvas.text(words("pic-game-over"), box, style, Align.START)
        return
    left = ((symbols.DISCARD, view.turn.extra_discards), (symbols.AGAIN, view.turn.actions))
    for symbol, count in left:
        if view.turn.begun and count:
            chip = amount(symbol, count, words, 40)
            canvas.put(chip, box, Align.END)
            box = box.split(-chip.width - 4)[0]
    canvas.put(pawn(view.to_move, 48, words), figure, Align.START)
    name = cut_to_fit(names[view.to_move], 38, box.width * 0.72, words.rtl)
    canvas.text(words("pic-turn", name=name), box, style, Align.START)


@parts
def _ribbon(size: tuple[int, int], rtl: bool) -> Image.Image:
    width, height = size
    canvas = Canvas.blank(size, rtl=rtl)
    for inset, colour in ((2, BRASS), (10, INK), (15, tint(GOLD, 0.4))):
        tip, shoulder = width - inset, width - inset - 20
        edge = [(shoulder, 0), (tip, height / 2), (shoulder, height)]
        canvas.polygon([(0, 0), *edge, (0, height)], colour)
    return canvas.image


def _gauge(
    canvas: Canvas, box: Box, ending: Ending, value: str, share: float, words: Words
) -> None:
    line, track = box.inset(8, 0).stack(44)
    track = track.moved(0, -2).stack(9)[0]
    near = share >= _NEARLY_OVER
    labelled(canvas, line, words(f"pic-ending-{ending}"), value, WARNING if near else CREAM)
    canvas.pill(track, PANEL, FAINT, 1)
    if share:
        filled = track.split(max(track.height, track.width * min(1, share)))[0]
        canvas.pill(filled, WARNING if near else BRASS)
