"""The final score: the winner, and how everyone's points add up."""

from collections.abc import Sequence

from engine.cards import Card
from engine.game.views import View
from engine.rules.scoring import Result, Score
from render.pictures.cards.art import card_art
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box
from render.pictures.drawing.palette import GOLD, INK, MUTED, Colour
from render.pictures.drawing.sheet import MARGIN, Picture, Sheet, save
from render.pictures.symbols import tokens
from render.pictures.symbols.counters import ranked_row, tag
from render.pictures.symbols.tokens import token
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import player_name
from render.pictures.type.shaping import Face
from render.pictures.type.writing import write
from render.pictures.victory import draw_victory
from render.text.words import Words

_HEADINGS_HEIGHT, _FOOTER_HEIGHT = 56, 56
_ROW_HEIGHTS = {2: 140, 3: 134, 4: 116}  # by the number of players, with the gap between rows
_ROW_GAP = 6
_PLACE_WIDTH, _PLAYER_WIDTH = 64, 424
_THUMBNAIL = 48
_PARTS = Score.__struct_fields__


def draw_final(
    view: View, names: Sequence[str], words: Words, forfeited: Sequence[int] = ()
) -> Picture:
    """Return the winner and every score, with the seats that `forfeited` last.

    Raises `ValueError` if the game is not over, or has no such seat.
    """
    if view.result is None:
        raise ValueError("the game is not over")
    seats = range(len(view.players))
    if strangers := set(forfeited) - set(seats):
        raise ValueError(f"there is no seat {min(strangers)} in a game of {len(seats)}")
    names = [player_name(name, seat, words) for seat, name in enumerate(names)]
    result = view.result.after_forfeits(forfeited)

    sheet = Sheet.wooden(words.rtl)
    rest, footer = sheet.box.stack(-_FOOTER_HEIGHT)
    rest, rows = rest.stack(-len(seats) * _ROW_HEIGHTS[len(seats)] - _ROW_GAP)
    scene, headings = rest.stack(-_HEADINGS_HEIGHT)
    draw_victory(sheet, scene, [names[seat] for seat in result.winners], words)
    with sheet.bar(headings) as canvas:
        _headings(canvas, words)
    ranked = sorted(seats, key=result.places.__getitem__)
    boxes = rows.inset(MARGIN, _ROW_GAP).grid(1, len(seats), _ROW_GAP)
    for seat, box in zip(ranked, boxes, strict=True):
        with sheet.window(box) as canvas:
            place, player, _ = _columns(canvas.box)
            ink = ranked_row(canvas, place, result.places[seat], seat in result.winners, words)
            who, below = player.inset(6, 7).stack(-_THUMBNAIL)
            _player(canvas, who, seat, names[seat], ink)
            if seat in forfeited:
                canvas.put(tag(words("pic-forfeited"), 44, words.rtl), below, Align.START)
            else:
                _thumbnails(canvas, below, view.players[seat].front)
            _points(canvas, result.scores[seat], ink, words)
    with sheet.bar(footer) as canvas:
        note, decisive = _footnote(view, result, forfeited, words)
        style = TextStyle(40, GOLD if decisive else MUTED)
        write(canvas, note, canvas.box.inset(MARGIN, 0).moved(0, 2), style)
    return save(sheet.image)


def _columns(row: Box) -> tuple[Box, Box, list[Box]]:
    """The place, the player, and each part of the score followed by the total."""
    place, rest = row.inset(4, 0).split(_PLACE_WIDTH)
    player, rest = rest.split(_PLAYER_WIDTH)
    return place, player, rest.columns(len(_PARTS) + 1)


def _headings(canvas: Canvas, words: Words) -> None:
    place, _, (*parts, total) = _columns(canvas.box.inset(MARGIN, 0).moved(0, 2))
    title = place._replace(width=_PLAYER_WIDTH)
    write(canvas, words("pic-final-score"), title, TextStyle(46, GOLD, Face.TITLE), Align.START)
    for box, part in zip(parts, _PARTS, strict=True):
        write(canvas, words(f"pic-score-{part}"), box.inset(3, 0), TextStyle(38, MUTED, Face.PLAIN))
    write(canvas, words("pic-score-total"), total, TextStyle(40, GOLD))


def _player(canvas: Canvas, box: Box, seat: int, name: str, ink: Colour) -> None:
    pawn, label = box.stack(-3)[0].split(58)
    canvas.put(token(tokens.SEAT_PAWNS[seat], 48), pawn, Align.START)
    write(canvas, name, label, TextStyle(46, ink, smallest=0.65), Align.START)


def _thumbnails(canvas: Canvas, box: Box, front: Sequence[Card]) -> None:
    for number, card in enumerate(front):
        spot = box.split(_THUMBNAIL)[0].moved(number * (_THUMBNAIL + 4), 0)
        canvas.plate(spot.inset(-1), INK, 3)
        canvas.put(card_art(card, spot.inset(1).size, _THUMBNAIL - 4).image, spot)


def _points(canvas: Canvas, score: Score, ink: Colour, words: Words) -> None:
    *parts, total = _columns(canvas.box)[2]
    for box, part in zip(parts, _PARTS, strict=True):
        write(canvas, words.number(getattr(score, part)), box, TextStyle(58, ink))
    canvas.put(token(tokens.SHIELD, 98, words.number(score.total)), total)


def _footnote(
    view: View, result: Result, forfeited: Sequence[int], words: Words
) -> tuple[str, bool]:
    """How the game ended, and whether it took more than points to decide it."""
    best = max((result.scores[seat].total for seat in result.winners), default=0)
    rivals = [seat for seat, score in enumerate(result.scores) if score.total >= best]
    fronts = {len(view.players[seat].front) for seat in rivals if seat not in forfeited}
    if len(fronts) > 1:
        most, runner_up = sorted(fronts, reverse=True)[:2]
        return words("pic-tie-break", most=most, fewer=runner_up), True
    if any(seat in forfeited for seat in rivals):
        return words("pic-forfeit-rule"), True
    return words(f"pic-ended-{view.ending}", rounds=view.round), False
