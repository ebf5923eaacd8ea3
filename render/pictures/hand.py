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
from render.pictures.art import LOWER_BADGE, add_badges
from render.pictures.bidi import left_to_right
from render.pictures.canvas import Align, Canvas
from render.pictures.counters import amount, labelled, notice, pawn
from render.pictures.geometry import Box
from render.pictures.names import player_name
from render.pictures.palette import (
    BRASS,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    WARNING,
)
from render.pictures.shaping import Face
from render.pictures.sheet import CORNER, MARGIN, WIDTH, Picture, Sheet, save
from render.pictures.symbols import token
from render.pictures.text import Style
from render.text.words import Words

_HEADER_HEIGHT = 84
_FOOTER_HEIGHT = 76
_EMPTY_HEIGHT = 220
_GAP = 10
_PILL_WIDTH = 150
_ROOM_FOR_A_SENTENCE = 300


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
        Box(0, 0, faces.FACE_WIDTH, faces.FACE_ART_HEIGHT + faces.FACE_BORDER).inset(
            faces.FACE_BORDER
        ),
        faces.FACE_BADGE,
    ),
    _Layout(
        48,
        faces.row_piece,
        faces.ROW_SIZE,
        CORNER,
        Box(0, 0, faces.ROW_ART_WIDTH + faces.BORDER, faces.ROW_SIZE[1]).inset(faces.BORDER),
        faces.ROW_BADGE,
    ),
    _Layout(
        math.inf,
        faces.small_piece,
        faces.SMALL_SIZE,
        CORNER,
        Box(0, 0, faces.SMALL_SIZE[0], faces.SMALL_ART_HEIGHT + faces.BORDER).inset(faces.BORDER),
        faces.SMALL_BADGE,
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
        art = layout.art.moved(box.x, box.y)
        if obstacle := obstacle_to_playing(player, card):
            _mark_unplayable(sheet, art, layout.badge, card, obstacle, words)
        if count > 1:
            _mark_copies(sheet, art, layout.badge, count, words)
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
    most_across = (WIDTH - _GAP) // (width + _GAP)
    across = math.ceil(count / math.ceil(count / most_across)) if count else 1
    start = (WIDTH - across * (width + _GAP) + _GAP) // 2
    first = Box(start, _HEADER_HEIGHT + _GAP, width, height)
    return [
        first.moved(number % across * (width + _GAP), number // across * (height + _GAP))
        for number in range(count)
    ]


def _mark_unplayable(
    sheet: Sheet, art: Box, badge: int, card: Card, obstacle: Refusal, words: Words
) -> None:
    """Put the illustration in shadow and say why. The card's numbers and text stay in the light."""
    count = MAX_FRONT if obstacle.reason is Reason.FRONT_FULL else obstacle.need - obstacle.have
    length = "" if art.width >= _ROOM_FOR_A_SENTENCE else "-short"
    reason = words(f"pic-{obstacle.reason}{length}", count=count)
    sheet.dim(art)
    with sheet.window(art) as canvas:
        add_badges(canvas.image, card, words, badge)
        height = round(badge * 0.74)
        ribbon = canvas.box.centred(art.width, height).moved(0, badge * 0.16)
        canvas.plate(ribbon, WARNING)
        canvas.plate(ribbon.inset(0, 2), NIGHT)
        lock = token(symbols.LOCKED, round(height * 0.7))
        notice(canvas, ribbon.inset(4, 0), lock, reason, Style(min(34, height * 0.8), smallest=0))


def _mark_copies(sheet: Sheet, art: Box, badge: int, copies: int, words: Words) -> None:
    height = round(badge * LOWER_BADGE)
    # Between the badges in the lower corners, which keep their sides in every language.
    nudge = height * 0.4 * (1 if words.rtl else -1)
    spot = art.stack(-height - 3)[1].stack(height)[0].centred(height * 1.6, height).moved(nudge, 0)
    with sheet.window(spot) as canvas:
        canvas.pill(canvas.box, INK, GOLD)
        label = left_to_right(f"×{words.number(copies)}")
        canvas.text(label, canvas.box.inset(6, 0), Style(height * 0.8, GOLD, smallest=0))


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
        points = words.number(getattr(score, part))
        labelled(canvas, box.inset(12, 0), words(f"pic-own-{part}"), points)
    canvas.text(words("pic-your-score"), label.inset(10, 0), Style(36, GOLD, Face.TITLE), Align.END)
    canvas.put(token(symbols.SHIELD, 66, words.number(score.total)), total, Align.END)
