"""A card a third of a phone wide, with what it does in words: for the panel and the hand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.cards import Card, Kind
from engine.rules.refusals import Refusal
from render.pictures.cards.art import card_art
from render.pictures.cards.wording import LINE_HEIGHT, lines_needed, write_wording
from render.pictures.drawing.caches import assembled, parts, pieces
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box
from render.pictures.drawing.icons import THUMBNAIL
from render.pictures.drawing.palette import (
    CREAM,
    GOLD,
    INK,
    PARCHMENT,
    RED,
    SILVER,
    STEEL,
    WHITE,
    indexed,
    shade,
)
from render.pictures.drawing.sheet import SMALLEST_TYPE, Sheet, Stamp, stamp_of
from render.pictures.symbols import tokens
from render.pictures.symbols.counters import signed
from render.pictures.symbols.inline import write_inline
from render.pictures.symbols.scoreboard import put_tag
from render.pictures.symbols.tokens import token_stamp
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import card_name
from render.pictures.type.shaping import Face
from render.pictures.type.writing import label
from render.text.cardtext import short_parts
from render.text.plaintext import left_to_right
from render.text.words import Words

WIDTH, GAP, ACROSS = 264, 6, 3
ART_HEIGHT = 64
_NAME_HEIGHT, _MARK, _COIN = 37, 32, 56
_TEXT_WIDTH, _TEXT_PADDING = WIDTH - 6, 4
_PENNANT = (80, ART_HEIGHT + 2)


class CardState(NamedTuple):
    """A card as one player has to weigh it at one moment."""

    card: Card
    wording: tuple[str, ...]  # its sentences
    price: int
    worth: int | None = None  # the points that playing it would add; without, its printed ones
    copies: int = 1
    obstacle: str = ""  # why it is out of reach
    warning: str = ""
    new: bool = False


@lru_cache(maxsize=512)
def short_wording(card: Card, words: Words) -> tuple[str, ...]:
    return tuple(short_parts(words, card))


def obstacle_text(refusal: Refusal | None, words: Words) -> str:
    """Say what `obstacle_to_playing` found, if anything, in words that fit on a card."""
    return words(f"pic-{refusal.reason}", count=refusal.need - refusal.have) if refusal else ""


def row_height(row: Sequence[CardState | None], words: Words, art: int, most_lines: int) -> int:
    """Return the height at which every card of a row has room for its words, up to a limit."""
    needs = (
        min(most_lines, lines_needed(state.wording, _TEXT_WIDTH, words.rtl))
        + bool(state.obstacle or state.warning)
        for state in row
        if state
    )
    return art + _NAME_HEIGHT + max([2, *needs]) * LINE_HEIGHT + _TEXT_PADDING


@assembled
def compact_card(state: CardState, words: Words, art: int, height: int) -> Image.Image:
    """Return the card with `art` pixels of picture. Its cost is top left, as in the rulebook."""
    sheet, card = Sheet.plain(False, (WIDTH, height), PARCHMENT), state.card
    head, body = sheet.box.stack(art + _NAME_HEIGHT)
    picture, name = head.stack(art)
    sheet.place(_art(card, art), picture)
    sheet.place(_name_band(card, state.copies, words), name)
    if state.obstacle:
        sheet.dim(picture)
    badges = head.stack(ART_HEIGHT)[0].inset(5, 0)
    coin = tokens.COIN if state.price >= card.cost else tokens.DISCOUNTED_COIN
    sheet.stamp(token_stamp(coin, _COIN, words.number(state.price)), badges, Align.START)
    if card.one_shot:  # it never lies in front to score
        sheet.stamp(token_stamp(tokens.ONE_SHOT, _COIN), badges, Align.END)
    elif state.worth is None:
        points = token_stamp(tokens.SHIELD, _COIN, words.number(card.points))
        sheet.stamp(points, badges, Align.END)
    else:
        sheet.stamp(pennant(state.worth, words), badges.inset(-7, 0), Align.END)

    if note := state.obstacle or state.warning:
        body, foot = body.stack(-LINE_HEIGHT)
        sheet.place(_note(note, bool(state.obstacle), words.rtl), foot)
    sheet.place(_body(state.wording, words.rtl, body.size), body)
    return sheet.image


@pieces
def _art(card: Card, height: int) -> Image.Image:
    """A low picture has its figure between the badges, and a tall one has it under them."""
    figure, shift = (height + 2, (-8, 0)) if height <= ART_HEIGHT else (THUMBNAIL, (0, 7))
    return indexed(card_art(card, (WIDTH, height), figure, shift).image)


@pieces
def _name_band(card: Card, copies: int, words: Words) -> Image.Image:
    sheet = Sheet.plain(words.rtl, (WIDTH, _NAME_HEIGHT), CREAM)
    room = sheet.box.inset(4, 0)
    if card.clan:
        mark, room = room.split(_MARK)
        sheet.stamp(token_stamp(tokens.CLAN_SHAPES[card.clan], _MARK, ground=CREAM), mark)
    if card.kind is Kind.LOCATION:
        room, mark = room.split(-_MARK)
        sheet.stamp(token_stamp(tokens.LOCATION, _MARK, ground=CREAM), mark)
    if copies > 1:
        times = left_to_right(f"×{words.number(copies)}")
        room = room.split(-put_tag(sheet, times, room, INK, GOLD, Align.END) - 2)[0]
    style = TextStyle(36, INK, Face.TITLE, smallest=SMALLEST_TYPE / 36)
    written = label(card_name(card, words), style, CREAM, words.rtl, room.width)
    centred = copies == 1 and written.pixels.width <= WIDTH - 2 * (_MARK + 6)
    sheet.stamp(written, (sheet.box if centred else room).moved(0, -1))
    return sheet.image


@pieces
def _body(wording: tuple[str, ...], rtl: bool, size: tuple[int, int]) -> Image.Image:
    sheet = Sheet.plain(rtl, size, PARCHMENT)
    write_wording(sheet, wording, sheet.box.centred(_TEXT_WIDTH, size[1]), INK, PARCHMENT)
    return sheet.image


@pieces
def _note(text: str, obstacle: bool, rtl: bool) -> Image.Image:
    ground, ink = (shade(RED, 0.3), WHITE) if obstacle else (GOLD, INK)
    sheet = Sheet.plain(rtl, (WIDTH, LINE_HEIGHT), ground)
    write_inline(sheet, text, sheet.box, TextStyle(SMALLEST_TYPE, ink), ground)
    return sheet.image


@parts
def pennant(worth: int, words: Words) -> Stamp:
    """It is signed and says "now", so that nobody takes it for the card's printed points."""
    width, _ = _PENNANT
    sheet = Sheet.plain(words.rtl, _PENNANT, STEEL)
    sheet.place(_blank_pennant().pixels, sheet.box)
    number, caption = sheet.box.stack(36)
    style = TextStyle(40, WHITE, smallest=0)
    sheet.stamp(label(signed(worth, words), style, STEEL, words.rtl, width - 8), number)
    now = label(words("pic-now"), TextStyle(SMALLEST_TYPE, SILVER, Face.PLAIN), STEEL, words.rtl)
    sheet.stamp(now, caption.stack(24)[0])
    return Stamp(sheet.image, _blank_pennant().mask)


@parts
def _blank_pennant() -> Stamp:
    canvas = Canvas.blank(_PENNANT)
    canvas.plate(Box(0, -20, _PENNANT[0] + 20, _PENNANT[1] + 18), STEEL, 18, INK)
    return stamp_of(canvas.image)
