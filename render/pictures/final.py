"""The final score: the winner at sunrise, and under it how everyone's points add up."""

from collections.abc import Sequence

from PIL import Image

from engine.cards import Card
from engine.scoring import Result, Score
from engine.views import View
from render.pictures import symbols
from render.pictures.art import card_art
from render.pictures.caches import pieces
from render.pictures.canvas import Align, Canvas
from render.pictures.counters import pawn
from render.pictures.geometry import Box
from render.pictures.icons import illustration
from render.pictures.names import cut_to_fit, player_name
from render.pictures.palette import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    indexed,
    shade,
    tint,
)
from render.pictures.scenery import seascape
from render.pictures.shaping import Face
from render.pictures.sheet import MARGIN, WIDTH, Picture, Sheet, save
from render.pictures.symbols import token
from render.pictures.text import Style
from render.text.words import Words

_SCENE_HEIGHT = 330
_HEADINGS_HEIGHT = 58
_ROW_HEIGHT, _ROW_GAP = 128, 8
_FOOTER_HEIGHT = 62
_PLACE_WIDTH, _PLAYER_WIDTH = 64, 450
_THUMBNAIL = 50
_PARTS = Score.__struct_fields__


def final(view: View, names: Sequence[str], words: Words) -> Picture:
    result = view.result
    if result is None:
        raise ValueError("the game is not over")
    names = [player_name(name, seat, words) for seat, name in enumerate(names)]
    top = _SCENE_HEIGHT + _HEADINGS_HEIGHT + _ROW_GAP
    sheet = Sheet(top + len(names) * (_ROW_HEIGHT + _ROW_GAP) + _FOOTER_HEIGHT, words.rtl)

    scene = sheet.box.stack(_SCENE_HEIGHT)[0]
    sheet.place(_scene(), scene, radius=0)
    with sheet.window(scene) as canvas:
        _winners(canvas, result, names, words)
    with sheet.bar(Box(0, _SCENE_HEIGHT, WIDTH, _HEADINGS_HEIGHT)) as canvas:
        _headings(canvas, words)
    for rank, seat in enumerate(sorted(range(len(names)), key=result.places.__getitem__)):
        row = Box(0, top + rank * (_ROW_HEIGHT + _ROW_GAP), WIDTH, _ROW_HEIGHT)
        with sheet.window(row) as canvas:
            _row(canvas, result, seat, names[seat], view.players[seat].front, words)
    with sheet.bar(sheet.box.stack(-_FOOTER_HEIGHT)[1]) as canvas:
        style = Style(32, GOLD if result.tie_broken else MUTED)
        canvas.text(_footnote(view, result, words), canvas.box.inset(MARGIN, 0).moved(0, 2), style)
    return save(sheet.image)


@pieces
def _scene() -> Image.Image:
    canvas = Canvas(seascape((WIDTH, _SCENE_HEIGHT)))
    berth = Box(12, 104, 190, 190)
    ship = illustration("drakkar", berth.size[0])
    canvas.put(ship, berth)
    canvas.put(ship.transpose(Image.Transpose.FLIP_LEFT_RIGHT), berth.mirrored(WIDTH))
    return indexed(canvas.image)


def _winners(canvas: Canvas, result: Result, names: Sequence[str], words: Words) -> None:
    canvas.text(words("pic-title"), Box(24, 8, 200, 76), Style(68, INK, Face.TITLE), Align.START)
    podium, plaque = canvas.box.inset(210, 12).stack(214)
    side = min(214, int(podium.width / len(result.winners)))
    spots = podium.centred(side * len(result.winners), side).columns(len(result.winners))
    for seat, spot in zip(result.winners, spots, strict=True):
        canvas.put(illustration("laurels", side), spot)
        canvas.put(pawn(seat, round(side * 0.54), words), spot.moved(0, -side * 0.04))
    canvas.plate(plaque, NIGHT, 18, BRASS, 3)
    style, room = Style(66, GOLD, Face.TITLE, smallest=0), plaque.inset(24, 0)
    if len(result.winners) > 1:
        canvas.text(words("pic-shared-win"), room, style)
    else:
        name = cut_to_fit(names[result.winners[0]], 66, room.width * 0.7, words.rtl)
        canvas.text(words("pic-wins", name=name), room, style)


def _columns(row: Box) -> tuple[Box, Box, list[Box], Box]:
    place, rest = row.inset(MARGIN + 8, 0).split(_PLACE_WIDTH)
    player, rest = rest.split(_PLAYER_WIDTH)
    *parts, total = rest.columns(len(_PARTS) + 1)
    return place, player, parts, total


def _headings(canvas: Canvas, words: Words) -> None:
    place, _, parts, total = _columns(canvas.box.moved(0, 2))
    title = place._replace(width=_PLAYER_WIDTH)
    canvas.text(words("pic-final-score"), title, Style(40, GOLD, Face.TITLE), Align.START)
    for box, part in zip(parts, _PARTS, strict=True):
        canvas.text(words(f"pic-score-{part}"), box.inset(5, 0), Style(30, MUTED))
    canvas.text(words("pic-score-total"), total, Style(32, GOLD))


def _row(
    canvas: Canvas, result: Result, seat: int, name: str, front: Sequence[Card], words: Words
) -> None:
    won, score = seat in result.winners, result.scores[seat]
    fill, rim, ink = (tint(GOLD, 0.4), CREAM, INK) if won else (PANEL, shade(BRASS, 0.67), CREAM)
    canvas.plate(canvas.box.inset(MARGIN, 0), fill, 16, rim)
    place, player, parts, total = _columns(canvas.box)
    if won:
        canvas.icon("crown", place.inset(6, 0), INK)
    else:
        canvas.text(words.number(result.places[seat]), place, Style(56, BRASS))

    who, cards = player.inset(6, 9).stack(-_THUMBNAIL)
    figure, label = who.stack(-6)[0].split(62)
    canvas.put(pawn(seat, 52, words), figure, Align.START)
    canvas.text(name, label, Style(42, ink, smallest=0.7), Align.START)
    for number, card in enumerate(front):
        spot = cards.split(_THUMBNAIL)[0].moved(number * (_THUMBNAIL + 4), 0)
        canvas.plate(spot.inset(-1), INK, 3)
        canvas.put(card_art(card, spot.inset(1).size, _THUMBNAIL - 4).image, spot)

    for box, part in zip(parts, _PARTS, strict=True):
        canvas.text(words.number(getattr(score, part)), box, Style(52, ink))
    canvas.put(token(symbols.SHIELD, 104, words.number(score.total)), total)


def _footnote(view: View, result: Result, words: Words) -> str:
    if not result.tie_broken:
        return words(f"pic-ended-{view.ending}", rounds=view.round)
    best = result.scores[result.winners[0]].total
    tied = [
        len(p.front) for p, s in zip(view.players, result.scores, strict=True) if s.total == best
    ]
    most, runner_up = sorted(set(tied), reverse=True)[:2]
    return words("pic-tie-break", most=most, fewer=runner_up)
