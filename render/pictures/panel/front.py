"""A player's own cards in front: their names, what they go on doing, and the sets."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec.structs import replace
from PIL import Image

from engine.cards import Card, SetBonuses
from engine.cards.effects import MIXED_FRONT, Effect, Moment
from render.pictures.cards.chips import CHIP_HEIGHT
from render.pictures.cards.compact import WIDTH
from render.pictures.cards.rows import (
    Item,
    add_flowing,
    caption,
    chips,
    fitting_within,
    place_flowing,
)
from render.pictures.cards.wording import LINE_HEIGHT, lines_needed, write_wording
from render.pictures.drawing.caches import assembled
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import CREAM, PANEL
from render.pictures.drawing.sheet import SMALLEST_TYPE, Sheet
from render.pictures.drawing.stack import Stack
from render.pictures.symbols.counters import SET_HEIGHT, set_pills
from render.pictures.symbols.inline import inline_width, write_inline
from render.pictures.type.fitting import TextStyle
from render.pictures.type.shaping import Face
from render.text.cardtext import capitalised, effect_text
from render.text.words import Words

_MOST_EFFECTS_IN_LINE = 4
_EFFECT = TextStyle(SMALLEST_TYPE, CREAM, Face.PLAIN)
_GAP = 4


def add_front(
    stack: Stack,
    beside: Box | None,
    front: tuple[Card, ...],
    changed: Collection[int],
    bonuses: SetBonuses,
    words: Words,
) -> None:
    """It starts `beside` the hand, and whatever has no room there goes on underneath."""
    cards = [caption(words("pic-in-front"), PANEL, words.rtl)] if front else []
    cards += chips(front, words, changed)
    effects, sets = _lasting(front, words), set_pills(bonuses, front, words)
    items = [*cards, *_in_line(effects, words), *map(Item, sets)]
    placed = fitting_within(items, beside) if beside else 0
    if beside and placed < len(items) and beside.width < 2 * WIDTH:
        # One card's width holds few names, and is better spent on the sets and the effects.
        reminder, told = _reminder(effects, front, bonuses, words, beside.size)
        stack.place(reminder, beside)
        add_flowing(stack, [*cards, *_in_line(effects[told:], words)])
        return
    if beside:
        place_flowing(stack, items[:placed], beside)
    add_flowing(stack, items[placed:])


def _in_line(effects: tuple[str, ...], words: Words) -> list[Item]:
    shown = effects[:_MOST_EFFECTS_IN_LINE] + ("…",) * (len(effects) > _MOST_EFFECTS_IN_LINE)
    return [Item(_effect(text, words.rtl)) for text in shown]


def _reminder(
    effects: tuple[str, ...],
    front: tuple[Card, ...],
    bonuses: SetBonuses,
    words: Words,
    size: tuple[int, int],
) -> tuple[Image.Image, int]:
    """Return the sets above as many of the effects as fit, and how many those are."""
    width, height = size
    sets = len(set_pills(bonuses, front, words))
    room = (height - sets * (SET_HEIGHT + _GAP)) // LINE_HEIGHT
    counts = range(len(effects), 0, -1)
    told = next((n for n in counts if lines_needed(effects[:n], width, words.rtl) <= room), 0)
    return _sets_and_effects(effects[:told], front, bonuses, words, size), told


@assembled
def _sets_and_effects(
    effects: tuple[str, ...],
    front: tuple[Card, ...],
    bonuses: SetBonuses,
    words: Words,
    size: tuple[int, int],
) -> Image.Image:
    sheet, sets = Sheet.plain(words.rtl, size, PANEL), set_pills(bonuses, front, words)
    if sets and sets[0].width > sheet.box.width:
        sets = set_pills(bonuses, front, words, captioned=False)
    rest = sheet.box
    for pill in sets:
        line, rest = rest.stack(SET_HEIGHT + _GAP)
        sheet.place(pill, Box(line.x, line.y, *pill.size))
    if effects:
        write_wording(sheet, effects, rest, CREAM, PANEL)
    return sheet.image


@assembled
def _effect(text: str, rtl: bool) -> Image.Image:
    width = round(inline_width(text, _EFFECT.face, rtl) * _EFFECT.size) + 4 * _GAP
    sheet = Sheet.plain(rtl, (width, CHIP_HEIGHT), PANEL)
    write_inline(sheet, text, sheet.box, _EFFECT, PANEL)
    return sheet.image


@lru_cache(maxsize=512)
def _lasting(front: Sequence[Card], words: Words) -> tuple[str, ...]:
    """What the cards go on doing by themselves, with effects that differ only in amount summed."""
    summed: Counter[Effect] = Counter()
    others: dict[Effect, None] = {}
    for effect in filter(_goes_on, (effect for card in front for effect in card.lasting)):
        if amount := getattr(effect, "amount", 0):
            summed[replace(effect, amount=1)] += amount
        else:
            others[effect] = None
    effects = [*(replace(effect, amount=total) for effect, total in summed.items()), *others]
    return tuple(capitalised(effect_text(words, effect, "short")) for effect in effects)


def _goes_on(effect: Effect) -> bool:
    """Points are left out, as they are in the score and in what each card would add to it."""
    if effect.moment is Moment.NEVER:
        return effect.guards() or any(map(effect.discount, MIXED_FRONT))
    return effect.moment is not Moment.LAID
