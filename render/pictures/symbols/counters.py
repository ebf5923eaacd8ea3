"""Small read-outs that several pictures share: pawns, tags, places and sets."""

from collections.abc import Sequence

from PIL import Image

from engine.cards import Card, Clan, SetBonuses
from engine.rules.pieces import ONE_CLAN_SET
from engine.rules.scoring import clan_counts
from render.pictures.drawing.caches import parts
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box
from render.pictures.drawing.palette import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    WARNING,
    Colour,
    shade,
    tint,
)
from render.pictures.drawing.sheet import SMALLEST_TYPE, Sheet
from render.pictures.symbols import tokens
from render.pictures.symbols.tokens import token, token_stamp
from render.pictures.type.fitting import TextStyle
from render.pictures.type.shaping import Face, line_width
from render.pictures.type.writing import label, write
from render.text.plaintext import left_to_right
from render.text.words import Words

SET_HEIGHT = 42
_PIP, _PIP_STEP, _SET_PADDING = 27, 24, 5


def pawn(seat: int, height: int, words: Words) -> Image.Image:
    """The seat's pawn with its number, which must not stand where a place could be meant."""
    return token(tokens.SEAT_PAWNS[seat], height, words.number(seat + 1))


@parts
def tag(text: str, height: int, rtl: bool) -> Image.Image:
    """A word that sets someone apart from those who played on."""
    style = TextStyle(height * 0.7, INK)
    width = line_width(text, style.face, rtl) * style.size + height * 0.6
    canvas = Canvas.blank((round(width), height), rtl=rtl)
    canvas.pill(canvas.box, WARNING)
    write(canvas, text, canvas.box, style)
    return canvas.image


def ranked_row(canvas: Canvas, box: Box, place: int, won: bool, words: Words) -> Colour:
    """Fill the canvas as a row of a ranking, with its place in `box`. Returns its text's colour."""
    if won:
        canvas.plate(canvas.box, tint(GOLD, 0.4), 14, CREAM)
        canvas.icon("crown", box.inset(8), INK)
        return INK
    canvas.plate(canvas.box, PANEL, 14, shade(BRASS, 0.67))
    write(
        canvas, words.number(place), box, TextStyle(min(56, box.height * 0.56), BRASS, smallest=0)
    )
    return CREAM


def set_pills(
    bonuses: SetBonuses, front: Sequence[Card], words: Words, *, captioned: bool = True
) -> list[Image.Image]:
    """A pip for each card that a set needs, lit when it is in front. Unscored sets are left out."""
    counts = clan_counts(front)
    leader = max(Clan, key=counts.__getitem__)
    one_clan = tuple((leader, number < counts[leader]) for number in range(ONE_CLAN_SET))
    each_clan = tuple((clan, clan in counts) for clan in Clan)
    sets = ((one_clan, bonuses.one_clan), (each_clan, bonuses.each_clan))
    scored = [(pips, bonus) for pips, bonus in sets if bonus]
    captions = (words("pic-sets") if captioned else "", "")
    return [_set_pill(text, *each, words) for text, each in zip(captions, scored, strict=False)]


@parts
def _set_pill(
    caption: str, pips: tuple[tuple[Clan, bool], ...], bonus: int, words: Words
) -> Image.Image:
    complete = all(lit for _, lit in pips)
    style = TextStyle(SMALLEST_TYPE, GOLD if complete else MUTED, Face.PLAIN)
    before, after = (
        label(text, style, NIGHT, words.rtl) for text in (caption, signed(bonus, words))
    )
    width = before.pixels.width + len(pips) * _PIP_STEP + after.pixels.width + 4 * _SET_PADDING
    sheet = Sheet.plain(words.rtl, (width, SET_HEIGHT), PANEL)
    sheet.fill(sheet.box, NIGHT, 10)
    rest = sheet.box.inset(_SET_PADDING, 0)
    rest = rest.split(sheet.stamp(before, rest, Align.START) + _SET_PADDING)[1]
    undecided = len({clan for clan, _ in pips}) == 1 and not any(lit for _, lit in pips)
    for clan, lit in pips:
        box, rest = rest.split(_PIP_STEP)
        if undecided:
            sheet.fill(box.centred(16, 4), MUTED, 2)  # a dot would be a Persian zero
        else:
            sheet.stamp(
                token_stamp((tokens.LIT_PIPS if lit else tokens.UNLIT_PIPS)[clan], _PIP), box
            )
    sheet.stamp(after, rest, Align.END)
    return sheet.image


def signed(value: int, words: Words) -> str:
    """The number with a plus or a minus, which is on its left in Persian too."""
    return left_to_right(("−" if value < 0 else "+") + words.number(abs(value)))
