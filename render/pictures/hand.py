"""A player's hand. It shows their own affairs only, so that others' moves rarely change it."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from engine.cards import Card
from engine.game.legality import Reason, Refusal, obstacle_to_playing
from engine.game.state import MAX_FRONT
from engine.game.views import PlayerView, View
from engine.rules.scoring import Score
from render.pictures.cards import compact as small
from render.pictures.cards import full as faces
from render.pictures.cards.art import LOWER_BADGE
from render.pictures.drawing.canvas import Align, Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import (
    BRASS,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    WARNING,
)
from render.pictures.drawing.sheet import CORNER, MARGIN, Picture, Sheet, save
from render.pictures.symbols import tokens as symbols
from render.pictures.symbols.counters import amount, labelled, notice, pawn
from render.pictures.symbols.tokens import token
from render.pictures.type.bidi import left_to_right
from render.pictures.type.fitting import Style
from render.pictures.type.names import player_name
from render.pictures.type.shaping import Face
from render.text.words import Words

_HEADER_HEIGHT = 76
_FOOTER_HEIGHT = 68
_GAP = 8
_COPIES_WIDTH = 36
_ROOM_FOR_A_SENTENCE = 300


class _Held(NamedTuple):
    card: Card
    copies: int
    obstacle: Refusal | None  # to playing it


def _lay_whole(sheet: Sheet, cell: Box, held: _Held, words: Words) -> None:
    box = cell.centred(faces.FACE_WIDTH, faces.FACE_HEIGHT)
    sheet.place(faces.whole_piece(held.card, words), box)
    art = box.inset(faces.FACE_BORDER).stack(faces.FACE_ART_HEIGHT - faces.FACE_BORDER)[0]
    _mark_unplayable(sheet, art, faces.FACE_BADGE, held, words)
    _mark_copies(sheet, art, faces.FACE_BADGE, held.copies, words)


def _lay_row(sheet: Sheet, cell: Box, held: _Held, words: Words) -> None:
    sheet.place(faces.row_piece(held.card, words, cell.size), cell)
    art = cell.inset(faces.BORDER).split(faces.ROW_ART_WIDTH - faces.BORDER)[0]
    _mark_unplayable(sheet, art, faces.ROW_BADGE, held, words)
    _mark_copies(sheet, art, faces.ROW_BADGE, held.copies, words)


def _lay_small(sheet: Sheet, cell: Box, held: _Held, words: Words) -> None:
    indent = _COPIES_WIDTH if held.copies > 1 else 0
    sheet.place(small.small_piece(held.card, words, cell.size, indent), cell)
    art, name, _ = small.small_bands(cell)
    _mark_unplayable(sheet, art, small.small_badge(cell), held, words)
    if indent:
        tab = name.split(indent)[0]
        sheet.place(small.name_tab(_times(held.copies, words), tab.size), tab)


class _Layout(NamedTuple):
    across: int
    down: int
    lay: Callable[[Sheet, Box, _Held, Words], None]


# The first that holds all the different cards is used.
_LAYOUTS = (
    _Layout(3, 1, _lay_whole),
    _Layout(2, 3, _lay_row),
    _Layout(2, 4, _lay_row),
    _Layout(6, 2, _lay_small),
    _Layout(6, 3, _lay_small),
    _Layout(8, 4, _lay_small),
)


def hand(view: View, name: str, words: Words, *, cards_only: bool = False) -> Picture:
    if view.seat is None:
        raise ValueError("an onlooker's view has no hand to draw")
    player = None if cards_only else view.players[view.seat]
    sheet = Sheet(words.rtl)
    header, rest = sheet.box.stack(_HEADER_HEIGHT)
    body, footer = rest.stack(-_FOOTER_HEIGHT)
    if view.hand:
        _cards(sheet, body.inset(_GAP), Counter(view.hand), player, words)
    else:
        _note(sheet, body.centred(900, 180), words("pic-empty-hand"), 46)
    with sheet.bar(header) as canvas:
        _header(canvas, player, view.seat, player_name(name, view.seat, words), words)
    with sheet.bar(footer) as canvas:
        if cards_only:
            canvas.text(words("pic-see-panel"), canvas.box.inset(MARGIN, 0), Style(36, MUTED))
        else:
            _score(canvas, view.score(view.seat), words)
    return save(sheet.image)


def _cards(
    sheet: Sheet, box: Box, copies: Counter[Card], player: PlayerView | None, words: Words
) -> None:
    fitting = (layout for layout in _LAYOUTS if len(copies) <= layout.across * layout.down)
    layout = next(fitting, _LAYOUTS[-1])
    cells = _cells(box, layout, len(copies))
    shown = list(copies.items())
    if len(shown) > len(cells):
        shown = shown[: len(cells) - 1]
        hidden = copies.total() - sum(count for _, count in shown)
        _note(sheet, cells[-1], words("pic-more", count=hidden), 34)
    for (card, count), cell in zip(shown, cells, strict=False):
        obstacle = obstacle_to_playing(player, card) if player else None
        layout.lay(sheet, cell, _Held(card, count, obstacle), words)


def _cells(box: Box, layout: _Layout, count: int) -> list[Box]:
    """As many of the layout's cells as are needed, centred together."""
    cells = box.grid(layout.across, layout.down, _GAP)[:count]
    spare_across = layout.across - min(layout.across, count)
    spare_down = layout.down - math.ceil(len(cells) / layout.across)
    width, height = cells[0].size
    shift = spare_across * (width + _GAP) // 2, spare_down * (height + _GAP) // 2
    return [cell.moved(*shift) for cell in cells]


def _note(sheet: Sheet, box: Box, text: str, size: int) -> None:
    with sheet.window(box) as canvas:
        canvas.plate(canvas.box, PANEL, CORNER, BRASS)
        canvas.paragraph(text, canvas.box.inset(12, 8), Style(size))


def _mark_unplayable(sheet: Sheet, art: Box, badge: int, held: _Held, words: Words) -> None:
    """Put the illustration in shadow, and say why if there is room. The badges stay lit."""
    if not (obstacle := held.obstacle):
        return
    sheet.dim(art)
    with sheet.window(art) as canvas:
        small.draw_badges(canvas.image, held.card, words, badge)
        if small.is_low(art, badge):
            canvas.put(token(symbols.LOCKED, badge), canvas.box.stack(-badge * LOWER_BADGE)[0])
            return
        full = obstacle.reason is Reason.FRONT_FULL
        length = "" if art.width >= _ROOM_FOR_A_SENTENCE else "-short"
        count = MAX_FRONT if full else obstacle.need - obstacle.have
        reason = words(f"pic-{obstacle.reason}{length}", count=count)
        height = round(badge * 0.74)
        ribbon = canvas.box.centred(art.width, height).moved(0, badge * 0.16)
        canvas.plate(ribbon.inset(0, -2), WARNING)
        canvas.plate(ribbon, NIGHT)
        lock = token(symbols.LOCKED, round(height * 0.7))
        notice(canvas, ribbon.inset(4, 0), lock, reason, Style(min(34, height * 0.76), smallest=0))


def _mark_copies(sheet: Sheet, art: Box, badge: int, copies: int, words: Words) -> None:
    if copies == 1:
        return
    height = round(badge * LOWER_BADGE)
    # Between the badges in the lower corners, which keep their sides in every language.
    nudge = height * 0.4 * (1 if words.rtl else -1)
    spot = art.stack(-height - 3)[1].stack(height)[0].centred(height * 1.6, height).moved(nudge, 0)
    with sheet.window(spot) as canvas:
        canvas.pill(canvas.box, INK, GOLD)
        label = _times(copies, words)
        canvas.text(label, canvas.box.inset(6, 0), Style(height * 0.8, GOLD, smallest=0))


def _times(copies: int, words: Words) -> str:
    return left_to_right(f"×{words.number(copies)}")


def _header(canvas: Canvas, player: PlayerView | None, seat: int, name: str, words: Words) -> None:
    figure, rest = canvas.box.stack(-3)[0].inset(MARGIN + 6, 0).split(78)
    canvas.put(pawn(seat, 62, words), figure, Align.START)
    purse = [(symbols.VIKING, player.vikings), (symbols.GOLD_COIN, player.gold)] if player else []
    for symbol, value in purse:
        pill = amount(symbol, value, words, 56)
        rest, box = rest.split(-pill.width - 2 * _GAP)
        canvas.pill(box.centred(*pill.size).inset(-2), BRASS)
        canvas.put(pill, box)
    taken = canvas.text(words("pic-your-hand"), rest, Style(56, GOLD, Face.TITLE), Align.START)
    canvas.text(name, rest.split(taken + 24)[1], Style(36, MUTED, smallest=0.8), Align.START)


def _score(canvas: Canvas, score: Score, words: Words) -> None:
    """The player's whole score, as a sum."""
    rest, total = canvas.box.stack(3)[1].inset(MARGIN + 6, 0).split(-70)
    terms, label = rest.split(-200)
    for box, part in zip(terms.columns(4, _GAP), Score.__struct_fields__, strict=True):
        canvas.pill(box.inset(0, 10), PANEL)
        points = words.number(getattr(score, part))
        labelled(canvas, box.inset(12, 0), words(f"pic-own-{part}"), points)
    canvas.text(words("pic-your-score"), label.inset(10, 0), Style(36, GOLD, Face.TITLE), Align.END)
    canvas.put(token(symbols.SCORE, 60, words.number(score.total)), total, Align.END)
