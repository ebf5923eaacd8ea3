"""The board's top bar, which says whose turn it is, and its bottom bar: how near the end is."""

from collections.abc import Sequence

from PIL import Image

from engine.state import MAX_FRONT, ActionKind, Ending
from engine.views import View
from render.pictures import symbols
from render.pictures.caches import parts
from render.pictures.canvas import Align, Canvas
from render.pictures.counters import labelled, notice, pawn
from render.pictures.geometry import Box
from render.pictures.names import cut_to_fit
from render.pictures.palette import (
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
from render.pictures.shaping import Face
from render.pictures.sheet import MARGIN
from render.pictures.symbols import token
from render.pictures.text import Style
from render.text.words import Words

HEADER_HEIGHT = 70
FOOTER_HEIGHT = 62
_RIBBON_WIDTH = 600
_GAUGE_WIDTH = 262
_NEARLY_OVER = 0.85  # a gauge turns red from here


def draw_header(canvas: Canvas, view: View, names: Sequence[str], words: Words) -> None:
    bar = canvas.box.stack(-3)[0].inset(MARGIN, 0)
    side = (bar.width - _RIBBON_WIDTH) / 2 - MARGIN
    start, end = bar.split(side)[0], bar.split(-side)[1]
    if view.ending and not view.over:
        canvas.pill(start.inset(0, 7), RED, CREAM)
        last_round = words("pic-last-round")
        notice(canvas, start.inset(16, 0), token(symbols.FLAG, 40), last_round, Style(36))
    else:
        ship, title = start.split(66)
        canvas.icon("drakkar", ship.split(56)[0], BRASS)
        canvas.text(words("pic-title"), title, Style(54, GOLD, Face.TITLE), Align.START)
    _ribbon_text(canvas, bar.centred(_RIBBON_WIDTH, bar.height), view, names, words)
    if not _extras(canvas, end, view, words):
        round_style = Style(42, CREAM, Face.TITLE)
        canvas.text(words("pic-round", number=view.round), end, round_style, Align.END)


def draw_footer(canvas: Canvas, view: View, words: Words, discarded: bool) -> None:
    rest = canvas.box.stack(4)[1].inset(MARGIN + 4, 0)
    most = max(len(player.front) for player in view.players)
    drawn = sum(event.drawn + (event.deed is ActionKind.BUY) for event in view.history)
    limit = view.cards.round_limit
    gauges = (
        (
            Ending.DECK,
            words.number(view.deck_size),
            1 - view.deck_size / max(1, drawn + view.deck_size),
        ),
        (Ending.EIGHT_CARDS, words("pic-of", count=most, limit=MAX_FRONT), most / MAX_FRONT),
        (Ending.ROUND_LIMIT, words("pic-of", count=view.round, limit=limit), view.round / limit),
    )
    for ending, value, share in gauges:
        box, rest = rest.split(_GAUGE_WIDTH + 28)
        _gauge(canvas, box.split(_GAUGE_WIDTH)[0], words(f"pic-ending-{ending}"), value, share)

    picture, rest = rest.split(42)
    canvas.put(token(symbols.DISCARD, 42), picture, Align.START)
    count = words.number(len(view.discards))
    labelled(canvas, rest, words("pic-discards"), count, CHANGED if discarded else CREAM)


def _ribbon_text(canvas: Canvas, box: Box, view: View, names: Sequence[str], words: Words) -> None:
    canvas.put(_ribbon(box.size), box)
    style, room = Style(44, INK, smallest=0), box.inset(46, 0)
    if view.over:
        notice(canvas, room, token(symbols.FLAG, 50), words("pic-game-over"), style)
        return
    name = cut_to_fit(names[view.to_move], 44, room.width * 0.64, words.rtl)
    notice(canvas, room, pawn(view.to_move, 54, words), words("pic-turn", name=name), style)


@parts
def _ribbon(size: tuple[int, int]) -> Image.Image:
    width, height = size
    canvas = Canvas.blank(size)
    for inset, colour in ((0, BRASS), (9, INK), (14, tint(GOLD, 0.4))):
        left, right, tip = inset, width - inset, 26
        top = [(left, height / 2), (left + tip, 4), (right - tip, 4), (right, height / 2)]
        canvas.polygon([*top, (right - tip, height - 4), (left + tip, height - 4)], colour)
    return canvas.image


def _extras(canvas: Canvas, box: Box, view: View, words: Words) -> bool:
    """Show what is left of a turn that has begun, if anything is."""
    left = (
        (symbols.AGAIN, "pic-actions-left", view.turn.actions),
        (symbols.DISCARD, "pic-discards-left", view.turn.extra_discards),
    )
    lines = [(symbol, words(key, count=count)) for symbol, key, count in left if count]
    if not (view.turn.begun and lines):
        return False
    height = min(44, box.height // len(lines) - 2)
    for number, (symbol, text) in enumerate(lines):
        line = box.moved(0, (number - (len(lines) - 1) / 2) * (height + 1))
        notice(canvas, line, token(symbol, int(height)), text, Style(min(32, height - 4), CHANGED))
    return True


def _gauge(canvas: Canvas, box: Box, label: str, value: str, share: float) -> None:
    line, track = box.stack(42)
    track = track.stack(10)[0]
    near = share >= _NEARLY_OVER
    labelled(canvas, line, label, value, WARNING if near else CREAM)
    canvas.pill(track, PANEL, FAINT, 1)
    if share:
        filled = track.split(max(track.height, track.width * min(1, share)))[0]
        canvas.pill(filled, WARNING if near else BRASS)
