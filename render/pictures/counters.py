"""Small read-outs that several pictures share: pawns, amounts, notices and progress toward sets."""

from collections.abc import Sequence

from PIL import Image

from engine.cards import Card, CardSet, Clan
from engine.scoring import ONE_CLAN_SET, clan_counts
from render.pictures import symbols
from render.pictures.bidi import left_to_right
from render.pictures.caches import parts
from render.pictures.canvas import Align, Canvas
from render.pictures.geometry import Box
from render.pictures.palette import CHANGED, CREAM, FAINT, GOLD, INK, MUTED, NIGHT, WARNING, Colour
from render.pictures.shaping import line_width
from render.pictures.symbols import Symbol, token
from render.pictures.text import Style
from render.text.words import Words

_LABEL_GAP = 14
_CHANGE_WIDTH = 44
_PIP, _PIP_STEP = 29, 26
_BONUS_WIDTH = 40
_SET_PADDING = 7
_SET_GAP = 6
_SET_FRAME = _BONUS_WIDTH + 2 * _SET_PADDING
SETS_WIDTH = (ONE_CLAN_SET + len(Clan)) * _PIP_STEP + 2 * (_SET_FRAME + _SET_GAP)


def pawn(seat: int, height: int, words: Words) -> Image.Image:
    return token(symbols.SEAT_PAWNS[seat], height, words.number(seat + 1))


def amount(
    canvas: Canvas, box: Box, symbol: Symbol, value: int, words: Words, change: int = 0
) -> None:
    """How much of something a player has, and by how much the last move changed it."""
    canvas.pill(box, NIGHT)
    picture, number = box.inset(4).split(box.height - 6)
    canvas.put(token(symbol, picture.size[1]), picture)
    if change:
        number, chip = number.split(-_CHANGE_WIDTH)
        canvas.pill(chip, CHANGED if change > 0 else WARNING)
        canvas.text(_signed(change, words), chip.inset(3, 0), Style(28, INK, smallest=0))
    canvas.text(words.number(value), number.inset(2, 0), Style(box.height * 0.88, smallest=0))


def notice(canvas: Canvas, box: Box, picture: Image.Image, text: str, style: Style) -> None:
    """A picture and a line of text, centred together."""
    lead = picture.width + style.size / 4
    width = min(box.width, lead + line_width(text, style.face, canvas.rtl) * style.size + 1)
    picture_box, text_box = box.centred(width, box.height).split(lead)
    canvas.put(picture, picture_box, Align.START)
    canvas.text(text, text_box, style, Align.START)


def labelled(canvas: Canvas, box: Box, label: str, value: str, colour: Colour = CREAM) -> None:
    """A quiet label and its value, centred together."""
    label_style, value_style = Style(30, MUTED), Style(36, colour)
    value_width = line_width(value, value_style.face, canvas.rtl) * value_style.size + _LABEL_GAP
    label_width = line_width(label, label_style.face, canvas.rtl) * label_style.size + 1
    both = box.centred(min(box.width, label_width + value_width), box.height)
    label_box, value_box = both.split(-value_width)
    canvas.text(label, label_box, label_style, Align.START)
    canvas.text(value, value_box, value_style, Align.END)


def set_progress(
    canvas: Canvas, box: Box, cards: CardSet, front: Sequence[Card], words: Words
) -> None:
    """A pip for each card that a set needs, lit when it is in front. Unscored sets are left out."""
    counts = clan_counts(front)
    leader = max(Clan, key=counts.__getitem__)
    one_clan = tuple((leader, number < counts[leader]) for number in range(ONE_CLAN_SET))
    each_clan = tuple((clan, clan in counts) for clan in Clan)
    for pips, bonus in ((one_clan, cards.sets.one_clan), (each_clan, cards.sets.each_clan)):
        if bonus:
            image = set_pill(pips, bonus, words, box.size[1])
            canvas.put(image, box, Align.START)
            box = box.moved(image.width + _SET_GAP, 0)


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
    canvas.text(_signed(bonus, words), rest.inset(2, 0), Style(30, colour, smallest=0))
    return canvas.image


def _signed(value: int, words: Words) -> str:
    """The sign stays left of its number in Persian too."""
    return left_to_right(("+" if value > 0 else "−") + words.number(abs(value)))
