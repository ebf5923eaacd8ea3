"""The final score: the winner, and how everyone's points add up."""

from collections.abc import Sequence

from engine.cards import Card
from engine.game.views import View
from engine.rules.scoring import Result, Score
from render.pictures.cards.art import card_art
from render.pictures.drawing.canvas import Align, Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import GOLD, INK, MUTED, Colour
from render.pictures.drawing.sheet import MARGIN, Picture, Sheet, save
from render.pictures.symbols import tokens as symbols
from render.pictures.symbols.counters import pawn, ranked_row, tag
from render.pictures.symbols.tokens import token
from render.pictures.type.fitting import Style
from render.pictures.type.names import player_name
from render.pictures.type.shaping import Face
from render.pictures.victory import draw_victory
from render.text.words import Words

_HEADINGS_HEIGHT, _FOOTER_HEIGHT = 56, 56
_ROW_HEIGHTS = {2: 140, 3: 134, 4: 116}  # by the number of players, with the gap between rows
_ROW_GAP = 6
_PLACE_WIDTH, _PLAYER_WIDTH = 72, 450
_THUMBNAIL = 48
_PARTS = Score.__struct_fields__


def final(view: View, names: Sequence[str], words: Words, forfeited: Sequence[int]) -> Picture:
    if view.result is None:
        raise ValueError("the game is not over")
    seats = range(len(view.players))
    if strangers := set(forfeited) - set(seats):
        raise ValueError(f"there is no seat {min(strangers)} in a game of {len(seats)}")
    names = [player_name(name, seat, words) for seat, name in enumerate(names)]
    result = _after_forfeits(view.result, forfeited)

    sheet = Sheet(words.rtl)
    rest, footer = sheet.box.stack(-_FOOTER_HEIGHT)
    rest, rows = rest.stack(-len(seats) * _ROW_HEIGHTS[len(seats)] - _ROW_GAP)
    scene, headings = rest.stack(-_HEADINGS_HEIGHT)
    draw_victory(sheet, scene, [names[seat] for seat in result.winners], words, result.winners)
    with sheet.bar(headings) as canvas:
        _headings(canvas, words)
    ranked = sorted(seats, key=result.places.__getitem__)
    boxes = rows.inset(MARGIN, _ROW_GAP).grid(1, len(seats), _ROW_GAP)
    for seat, box in zip(ranked, boxes, strict=True):
        with sheet.window(box) as canvas:
            place, player, _ = _columns(canvas.box)
            ink = ranked_row(canvas, place, result.places[seat], seat in result.winners, words)
            who, below = player.inset(6, 7).stack(-_THUMBNAIL)
            _player(canvas, who, seat, names[seat], ink, words)
            if seat in forfeited:
                canvas.put(tag(words("pic-forfeited"), 44, words.rtl), below, Align.START)
            else:
                _thumbnails(canvas, below, view.players[seat].front)
            _points(canvas, result.scores[seat], ink, words)
    with sheet.bar(footer) as canvas:
        note, decisive = _footnote(view, result, forfeited, words)
        style = Style(32, GOLD if decisive else MUTED)
        canvas.text(note, canvas.box.inset(MARGIN, 0).moved(0, 2), style)
    return save(sheet.image)


def _after_forfeits(result: Result, forfeited: Sequence[int]) -> Result:
    """Those who forfeited share the last place, and the others close up."""
    stayed = [place for seat, place in enumerate(result.places) if seat not in forfeited]
    places = tuple(
        len(result.places) if seat in forfeited else 1 + sum(other < place for other in stayed)
        for seat, place in enumerate(result.places)
    )
    return Result(result.scores, places)


def _columns(row: Box) -> tuple[Box, Box, list[Box]]:
    """The place, the player, and each part of the score followed by the total."""
    place, rest = row.inset(4, 0).split(_PLACE_WIDTH)
    player, rest = rest.split(_PLAYER_WIDTH)
    return place, player, rest.columns(len(_PARTS) + 1)


def _headings(canvas: Canvas, words: Words) -> None:
    place, _, (*parts, total) = _columns(canvas.box.inset(MARGIN, 0).moved(0, 2))
    title = place._replace(width=_PLAYER_WIDTH)
    canvas.text(words("pic-final-score"), title, Style(40, GOLD, Face.TITLE), Align.START)
    for box, part in zip(parts, _PARTS, strict=True):
        canvas.text(words(f"pic-score-{part}"), box.inset(5, 0), Style(30, MUTED))
    canvas.text(words("pic-score-total"), total, Style(32, GOLD))


def _player(canvas: Canvas, box: Box, seat: int, name: str, ink: Colour, words: Words) -> None:
    figure, label = box.stack(-3)[0].split(58)
    canvas.put(pawn(seat, 48, words), figure, Align.START)
    canvas.text(name, label, Style(42, ink, smallest=0.7), Align.START)


def _thumbnails(canvas: Canvas, box: Box, front: Sequence[Card]) -> None:
    for number, card in enumerate(front):
        spot = box.split(_THUMBNAIL)[0].moved(number * (_THUMBNAIL + 4), 0)
        canvas.plate(spot.inset(-1), INK, 3)
        canvas.put(card_art(card, spot.inset(1).size, _THUMBNAIL - 4).image, spot)


def _points(canvas: Canvas, score: Score, ink: Colour, words: Words) -> None:
    *parts, total = _columns(canvas.box)[2]
    for box, part in zip(parts, _PARTS, strict=True):
        canvas.text(words.number(getattr(score, part)), box, Style(52, ink))
    canvas.put(token(symbols.SHIELD, 98, words.number(score.total)), total)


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
