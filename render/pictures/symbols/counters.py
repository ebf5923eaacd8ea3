"""Small read-outs that several pictures share: pawns, amounts, notices, places and sets."""

from collections.abc import Sequence

from PIL import Image

from engine.cards import Card, CardSet, Clan
from engine.rules.scoring import ONE_CLAN_SET, clan_counts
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
    MUTED,
    NIGHT,
    PANEL,
    WARNING,
    Colour,
    shade,
    tint,
)
from render.pictures.symbols import tokens as symbols
from render.pictures.symbols.tokens import Symbol, token
from render.pictures.type.bidi import left_to_right
from render.pictures.type.fitting import Style
from render.pictures.type.shaping import line_width
from render.text.words import Words

_LABEL_GAP = 9
_CHANGE_WIDTH = 42
_PIP, _PIP_STEP = 28, 26
_BONUS_WIDTH = 40
_SET_PADDING = 7
_SET_FRAME = _BONUS_WIDTH + 2 * _SET_PADDING
SETS_WIDTH = (ONE_CLAN_SET + len(Clan)) * _PIP_STEP + 2 * _SET_FRAME + 10


def pawn(seat: int, height: int, words: Words) -> Image.Image:
    return token(symbols.SEAT_PAWNS[seat], height, words.number(seat + 1))


@parts
def amount(
    symbol: Symbol, value: int, words: Words, height: int, change: int = 0, least_width: int = 0
) -> Image.Image:
    """How much of something a player has, and by how much the last move changed it."""
    digits = round(height * (0.24 + 0.54 * len(str(value))))
    width = max(least_width, height + digits + _CHANGE_WIDTH * bool(change))
    canvas = Canvas.blank((width, height), rtl=words.rtl)
    canvas.pill(canvas.box, NIGHT)
    picture, rest = canvas.box.inset(3).split(height - 6)
    canvas.put(token(symbol, picture.size[1]), picture)
    number = rest.split(digits)[0].inset(2, 0)
    canvas.text(words.number(value), number, Style(height * 0.92, smallest=0))
    if change:
        chip = rest.split(digits)[1].split(_CHANGE_WIDTH)[0]
        canvas.pill(chip, CHANGED if change > 0 else WARNING)
        canvas.text(_signed(change, words), chip.inset(3, 0), Style(28, INK, smallest=0))
    return canvas.image


@parts
def tag(text: str, height: int, rtl: bool) -> Image.Image:
    """A word that sets someone apart from those who played on."""
    style = Style(height * 0.7, INK)
    width = line_width(text, style.face, rtl) * style.size + height * 0.6
    canvas = Canvas.blank((round(width), height), rtl=rtl)
    canvas.pill(canvas.box, WARNING)
    canvas.text(text, canvas.box, style)
    return canvas.image


def ranked_row(canvas: Canvas, box: Box, place: int, won: bool, words: Words) -> Colour:
    """Fill the canvas as a row of a ranking, with its place in `box`. Returns its text's colour."""
    if won:
        canvas.plate(canvas.box, tint(GOLD, 0.4), 14, CREAM)
        canvas.icon("crown", box.inset(8), INK)
        return INK
    canvas.plate(canvas.box, PANEL, 14, shade(BRASS, 0.67))
    canvas.text(words.number(place), box, Style(min(56, box.height * 0.56), BRASS, smallest=0))
    return CREAM


def notice(canvas: Canvas, box: Box, picture: Image.Image, text: str, style: Style) -> None:
    """A picture and a line of text, centred together."""
    lead = picture.width + style.size / 4
    width = min(box.width, lead + line_width(text, style.face, canvas.rtl) * style.size + 1)
    picture_box, text_box = box.centred(width, box.height).split(lead)
    canvas.put(picture, picture_box, Align.START)
    canvas.text(text, text_box, style, Align.START)


def labelled(canvas: Canvas, box: Box, label: str, value: str, colour: Colour = CREAM) -> None:
    """A quiet label and its value, centred together."""
    label_style, value_style = Style(27, MUTED), Style(32, colour)
    value_width = line_width(value, value_style.face, canvas.rtl) * value_style.size + _LABEL_GAP
    label_width = line_width(label, label_style.face, canvas.rtl) * label_style.size + 1
    both = box.centred(min(box.width, label_width + value_width), box.height)
    label_box, value_box = both.split(-value_width)
    canvas.text(label, label_box, label_style, Align.START)
    canvas.text(value, value_box, value_style, Align.END)


def set_pills(
    cards: CardSet, front: Sequence[Card], words: Words, height: int
) -> list[Image.Image]:
    """A pip for each card that a set needs, lit when it is in front. Unscored sets are left out."""
    counts = clan_counts(front)
    leader = max(Clan, key=counts.__getitem__)
    one_clan = tuple((leader, number < counts[leader]) for number in range(ONE_CLAN_SET))
    each_clan = tuple((clan, clan in counts) for clan in Clan)
    sets = ((one_clan, cards.sets.one_clan), (each_clan, cards.sets.each_clan))
    return [set_pill(pips, bonus, words, height) for pips, bonus in sets if bonus]


@parts
def set_pill(
    pips: tuple[tuple[Clan, bool], ...], bonus: int, words: Words, height: int
) -> Image.Image:
    complete = all(lit for _, lit in pips)
    width = len(pips) * _PIP_STEP + _SET_FRAME
    canvas = Canvas.blank((width, height), rtl=words.rtl)
    canvas.pill(canvas.box, NIGHT, GOLD if complete else None, 3)
    rest = canvas.box.inset(_SET_PADDING, 0)
    undecided = len({clan for clan, _ in pips}) == 1 and not any(lit for _, lit in pips)
    for clan, lit in pips:
        box, rest = rest.split(_PIP_STEP)
        if undecided:
            canvas.pill(box.centred(10, 10), FAINT)
        else:
            shapes = symbols.LIT_PIPS if lit else symbols.UNLIT_PIPS
            canvas.put(token(shapes[clan], _PIP), box)
    colour = GOLD if complete else MUTED
    canvas.text(_signed(bonus, words), rest.inset(2, 0), Style(28, colour, smallest=0))
    return canvas.image


def _signed(value: int, words: Words) -> str:
    """The sign stays left of its number in Persian too."""
    return left_to_right(("+" if value > 0 else "−") + words.number(abs(value)))
