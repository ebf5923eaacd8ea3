"""A player's hand. It shows their own affairs only, so that others' moves rarely change it."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from engine.cards import Card
from engine.legality import Reason, Refusal, obstacle_to_playing
from engine.scoring import Score, tally
from engine.state import MAX_FRONT
from engine.views import PlayerView, View
from render.pictures import faces, symbols
from render.pictures.caches import pieces
from render.pictures.canvas import Align, Canvas
from render.pictures.counters import amount, notice, pawn
from render.pictures.geometry import Box
from render.pictures.names import player_name
from render.pictures.palette import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    WARNING,
    indexed,
)
from render.pictures.shaping import Face
from render.pictures.sheet import CORNER, MARGIN, WIDTH, Picture, Sheet, save
from render.pictures.symbols import token
from render.pictures.text import Style
from render.words import Words

_HEADER_HEIGHT = 84
_FOOTER_HEIGHT = 76
_EMPTY_HEIGHT = 220
_GAP = 12
_PILL_WIDTH = 150


class _Layout(NamedTuple):
    most: float  # different cards
    piece: Callable[[Card, Words], Image.Image]
    size: tuple[int, int]
    radius: int
    art: Box  # within a card
    badge: int  # the height of the cost and points, at the top of the art


_LAYOUTS = (
    _Layout(
        6,
        faces.whole_piece,
        (faces.FACE_WIDTH, faces.FACE_HEIGHT),
        faces.FACE_CORNER,
        Box(9, 9, faces.FACE_WIDTH - 18, faces.FACE_ART_HEIGHT - 9),
        76,
    ),
    _Layout(
        48,
        faces.row_piece,
        faces.ROW_SIZE,
        CORNER,
        Box(0, 0, faces.ROW_ART_WIDTH + faces.BORDER, faces.ROW_SIZE[1]).inset(faces.BORDER),
        52,
    ),
    _Layout(
        math.inf,
        faces.small_piece,
        faces.SMALL_SIZE,
        CORNER,
        Box(0, 0, faces.SMALL_SIZE[0], faces.SMALL_ART_HEIGHT + faces.BORDER).inset(faces.BORDER),
        50,
    ),
)


def hand(view: View, name: str, words: Words) -> Picture:
    if view.seat is None:
        raise ValueError("an onlooker's view has no hand to draw")
    player = view.players[view.seat]
    copies = Counter(view.hand)
    layout = next(layout for layout in _LAYOUTS if len(copies) <= layout.most)
    boxes = _grid(len(copies), layout.size)
    bottom = round(boxes[-1].bottom) + _GAP if boxes else _HEADER_HEIGHT + _EMPTY_HEIGHT
    sheet = Sheet(bottom + _FOOTER_HEIGHT, words.rtl)

    for (card, count), box in zip(copies.items(), boxes, strict=True):
        sheet.place(layout.piece(card, words), box, layout.radius)
        _mark(sheet, box, layout, count, obstacle_to_playing(player, card), words)
    if not copies:
        with sheet.window(Box(0, _HEADER_HEIGHT, WIDTH, _EMPTY_HEIGHT).inset(120, 40)) as canvas:
            canvas.plate(canvas.box, PANEL, 20, BRASS)
            canvas.paragraph(words("pic-empty-hand"), canvas.box.inset(24, 8), Style(40))
    with sheet.bar(sheet.box.stack(_HEADER_HEIGHT)[0]) as canvas:
        _header(canvas, player, view.seat, player_name(name, view.seat, words), words)
    with sheet.bar(sheet.box.stack(-_FOOTER_HEIGHT)[1]) as canvas:
        _score(canvas, tally(view.cards, player.front, view.hand, player.vikings), words)
    return save(sheet.image)


def _grid(count: int, size: tuple[int, int]) -> list[Box]:
    width, height = size
    most_across = (WIDTH - 2 * MARGIN + _GAP) // (width + _GAP)
    across = math.ceil(count / math.ceil(count / most_across)) if count else 1
    start = (WIDTH - across * (width + _GAP) + _GAP) // 2
    first = Box(start, _HEADER_HEIGHT + _GAP, width, height)
    return [
        first.moved(number % across * (width + _GAP), number // across * (height + _GAP))
        for number in range(count)
    ]


def _mark(
    sheet: Sheet, card: Box, layout: _Layout, copies: int, obstacle: Refusal | None, words: Words
) -> None:
    """Say on a card's art how many the player holds, and why it cannot be played."""
    art = layout.art.moved(card.x, card.y)
    height = round(layout.badge * 0.66)
    above_badges, _ = art.stack(-height - 4)
    if obstacle:
        sheet.dim(art.stack(layout.badge + 6)[1])
        ribbon = above_badges.stack(-height - 2)[1].stack(height)[0]
        sheet.place(_ribbon(*_reason(obstacle, words), ribbon.size, words.rtl), ribbon, radius=0)
    if copies > 1:
        spot = art.stack(-height - 2)[1].centred(height * 1.6, height)
        with sheet.window(spot) as canvas:
            canvas.pill(canvas.box, CREAM, INK)
            label = f"\u2066×{words.number(copies)}\u2069"
            canvas.text(label, canvas.box.inset(6, 0), Style(height * 0.8, INK, smallest=0))


def _reason(obstacle: Refusal, words: Words) -> tuple[str, str]:
    """Why a card cannot be played: in full, and in a word or two."""
    key = f"pic-{obstacle.reason}"
    count = MAX_FRONT if obstacle.reason is Reason.FRONT_FULL else obstacle.need - obstacle.have
    return words(key, count=count), words(f"{key}-short", count=count)


@pieces
def _ribbon(text: str, short_text: str, size: tuple[int, int], rtl: bool) -> Image.Image:
    canvas = Canvas.blank(size, WARNING, rtl)
    canvas.plate(canvas.box.inset(0, 2), NIGHT)
    width, height = size
    label = text if width > 6 * height else short_text
    lock = token(symbols.LOCKED, round(height * 0.68))
    notice(canvas, canvas.box.inset(4, 0), lock, label, Style(min(32, height * 0.8), smallest=0))
    return indexed(canvas.image)


def _header(canvas: Canvas, player: PlayerView, seat: int, name: str, words: Words) -> None:
    figure, rest = canvas.box.stack(-3)[0].inset(MARGIN + 6, 0).split(78)
    canvas.put(pawn(seat, 66, words), figure, Align.START)
    for symbol, value in ((symbols.VIKING, player.vikings), (symbols.GOLD_COIN, player.gold)):
        rest, box = rest.split(-_PILL_WIDTH - _GAP)
        pill = box.split(_GAP)[1].centred(_PILL_WIDTH, 56)
        canvas.pill(pill.inset(-2), BRASS)
        amount(canvas, pill, symbol, value, words)
    taken = canvas.text(words("pic-your-hand"), rest, Style(56, GOLD, Face.TITLE), Align.START)
    canvas.text(name, rest.split(taken + 24)[1], Style(36, MUTED, smallest=0.8), Align.START)


def _score(canvas: Canvas, score: Score, words: Words) -> None:
    """The player's whole score, as a sum."""
    rest, total = canvas.box.stack(3)[1].inset(MARGIN + 6, 0).split(-64)
    terms, label = rest.split(-200)
    for box, part in zip(terms.columns(4, _GAP), Score.__struct_fields__, strict=True):
        canvas.pill(box.inset(0, 10), PANEL)
        name, value = box.inset(18, 0).split(-58)
        canvas.text(words(f"pic-score-{part}"), name, Style(32, MUTED), Align.START)
        canvas.text(words.number(getattr(score, part)), value, Style(40, smallest=0), Align.END)
    canvas.text(words("pic-your-score"), label.inset(10, 0), Style(36, GOLD, Face.TITLE), Align.END)
    canvas.put(token(symbols.SHIELD, 66, words.number(score.total)), total, Align.END)
