"""Laying cards out in rows, however many there are."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from PIL import Image

from engine.cards import Card
from render.pictures.cards.chips import CHIP_CORNER, CHIP_HEIGHT, chip, chip_width
from render.pictures.cards.compact import (
    ACROSS,
    ART_HEIGHT,
    GAP,
    WIDTH,
    CardState,
    compact_card,
    row_height,
)
from render.pictures.drawing.caches import lettering
from render.pictures.drawing.geometry import Box, flow
from render.pictures.drawing.palette import NIGHT, PARCHMENT, Colour
from render.pictures.drawing.sheet import CORNER, SMALLEST_TYPE, Sheet
from render.pictures.drawing.stack import Stack
from render.pictures.type.fitting import TextStyle
from render.pictures.type.writing import label
from render.text.words import Words

_MOST_NAMED = 12  # beyond those that are shown in full
_FLOW_GAP = 3
ROW_GAP = 4


class Item(NamedTuple):
    piece: Image.Image
    radius: int = 0
    changed: bool = False


def card_rows(
    stack: Stack,
    cards: Sequence[CardState | None],
    words: Words,
    *,
    most: int = 6,
    art: int = ART_HEIGHT,
    most_lines: int = 5,
    centred: bool = False,
) -> Box | None:
    """Add the first `most` cards in full, name some more, and count the rest. None is a gap.

    Returns the room beside the last card, if its row has any.
    """
    beside = None
    for start in range(0, min(most, len(cards)), ACROSS):
        row = cards[start : start + ACROSS]
        height = row_height(row, words, art, most_lines)
        rest = stack.skip(height).inset(GAP, 0)
        rest = rest.moved(centred * (ACROSS - len(row)) * (WIDTH + GAP) // 2, 0)
        for state in row:
            spot, rest = rest.split(WIDTH)
            rest = rest.split(GAP)[1]
            if state:
                stack.place(compact_card(state, words, art, height), spot, CORNER, state.new)
            else:
                stack.fill(spot, NIGHT, CORNER)
        stack.skip(ROW_GAP)
        beside = rest if len(row) < ACROSS else None
    if others := [state for state in cards[most:] if state]:
        more = words("pic-more", count=sum(state.copies for state in others))
        named = chips([state.card for state in others[:_MOST_NAMED]], words)
        cut = [caption("…", stack.ground, words.rtl)] * (len(others) > _MOST_NAMED)
        add_flowing(stack, [caption(more, stack.ground, words.rtl), *named, *cut])
    return beside


def add_flowing(stack: Stack, items: Sequence[Item]) -> None:
    """Add items one after another, on as many lines as they need."""
    if items:
        room = stack.skip(0).inset(GAP, 0)
        stack.skip(round(_spots(items, room)[-1].bottom - room.y) + ROW_GAP)
        place_flowing(stack, items, room)


def fitting_within(items: Sequence[Item], room: Box) -> int:
    """Return how many of the first items have a place in the room."""
    inside = (spot.end <= room.end and spot.bottom <= room.bottom for spot in _spots(items, room))
    return sum(takewhile(bool, inside))


def place_flowing(stack: Stack, items: Sequence[Item], room: Box) -> None:
    for (piece, radius, changed), spot in zip(items, _spots(items, room), strict=True):
        stack.place(piece, spot.centred(*piece.size), radius, changed)


def _spots(items: Sequence[Item], room: Box) -> list[Box]:
    return flow((item.piece.width for item in items), room, CHIP_HEIGHT, _FLOW_GAP)


def chips(cards: Sequence[Card], words: Words, changed: Collection[int] = ()) -> list[Item]:
    """A chip for each card, with a ring on those whose places have `changed`."""
    return [
        Item(chip(card, words, (chip_width(card, words), CHIP_HEIGHT)), CHIP_CORNER, at in changed)
        for at, card in enumerate(cards)
    ]


def caption(text: str, ground: Colour, rtl: bool) -> Item:
    return Item(_caption(text, ground, rtl))


@lettering
def _caption(text: str, ground: Colour, rtl: bool) -> Image.Image:
    written = label(text, TextStyle(SMALLEST_TYPE, PARCHMENT), ground, rtl)
    sheet = Sheet.plain(rtl, (written.pixels.width + 2 * GAP, CHIP_HEIGHT), ground)
    sheet.stamp(written, sheet.box)
    return sheet.image
