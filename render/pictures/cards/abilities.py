"""A card in symbols. Like its words, they are made from its effects."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PIL import Image

from engine.cards import Card, Clan, effects
from engine.cards.effects import Effect, PayGold, Per
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import INK, RED, STEEL
from render.pictures.symbols import signs
from render.pictures.symbols import tokens as s
from render.pictures.symbols.shapes import SIDE
from render.pictures.symbols.tokens import Symbol, token
from render.pictures.type.fitting import Style
from render.text.words import Words


class Mark(NamedTuple):
    symbol: Symbol
    amount: int | None = None
    scale: float = 1
    taken: bool = False  # from an opponent


_COUNTED = {
    **{Per(clan): Mark(s.CLAN_SHAPES[clan], scale=0.85) for clan in Clan},
    Per.LOCATION: Mark(s.LOCATION, scale=0.85),
    Per.CLAN: Mark(s.EVERY_CLAN),
}
_DEEDS = {"buy": s.BUY, "play": s.PLAY, "discard": s.DISCARD, "activate": signs.ACTIVATE}
_THINGS = {"gold": s.COIN, "vikings": s.VIKING, "cards": s.CARD, "actions": s.AGAIN}
_HELD = _THINGS | {"cards": s.CARD_BACK}


def _when(moment: Symbol, *marks: Mark) -> list[Mark]:
    return [Mark(moment, scale=0.9), Mark(s.THEN), *marks]


def _per(gain: Mark, *counted: Mark) -> list[Mark]:
    return [gain, Mark(s.PER), *counted]


# A new effect needs one line here. It then shows on cards, and in the key.
EFFECT_MARKS: dict[type[Effect], Callable[[Any], list[Mark]]] = {
    effects.PayGold: lambda e: [Mark(s.COIN, e.amount)],
    effects.GainGold: lambda e: [Mark(s.COIN, e.amount)],
    effects.GoldPer: lambda e: _per(Mark(s.COIN, e.amount), _COUNTED[e.per]),
    effects.GainVikings: lambda e: [Mark(s.VIKING, e.amount)],
    effects.DrawCards: lambda e: [Mark(s.CARD, e.amount)],
    effects.TakeGold: lambda e: [Mark(s.COIN, e.amount, taken=True)],
    effects.TakeGoldPer: lambda e: _per(Mark(s.COIN, e.amount, taken=True), _COUNTED[e.per]),
    effects.TakeVikings: lambda e: [Mark(s.VIKING, e.amount, taken=True)],
    effects.ExtraActions: lambda e: [Mark(s.AGAIN, e.amount)],
    effects.ExtraDiscards: lambda e: [Mark(s.DISCARD, e.amount)],
    effects.ClearMarket: lambda e: [Mark(signs.CLEAR)],
    effects.WhenLaid: lambda e: _when(s.ONE_SHOT, Mark(_THINGS[e.gain], e.amount)),
    effects.Plunder: lambda e: _when(s.ONE_SHOT, Mark(_THINGS[e.loot], e.amount, taken=True)),
    effects.Income: lambda e: _when(signs.EACH_TURN, Mark(s.COIN, e.amount)),
    effects.GoldWhen: lambda e: _when(_DEEDS[e.when], Mark(s.COIN, e.amount)),
    effects.VikingsWhen: lambda e: _when(_DEEDS[e.when], Mark(s.VIKING, e.amount)),
    effects.WhenRobbed: lambda e: _when(signs.ROBBED, Mark(_THINGS[e.loot], e.amount)),
    effects.Guard: lambda e: [Mark(s.GUARD)],
    effects.Discount: lambda e: [_COUNTED[e.on], Mark(signs.MINUS), Mark(s.COIN, e.amount)],
    effects.PointsPer: lambda e: _per(Mark(s.SHIELD, e.amount), _COUNTED[e.per]),
    effects.PointFor: lambda e: _per(Mark(s.SHIELD, 1), Mark(_HELD[e.held], e.amount)),
    effects.PointsPerRival: lambda e: _per(
        Mark(s.SHIELD, e.amount), Mark(signs.RIVAL, scale=0.85), _COUNTED[e.per]
    ),
    effects.PointsBehind: lambda e: _per(
        Mark(s.SHIELD, e.amount), Mark(signs.RIVAL, scale=0.85), Mark(s.PLUS), Mark(s.CARD)
    ),
}

# As shares of a mark's height.
_SPACING = 0.05
_NUMBER_WIDTH = 0.5
_AXE_WIDTH = 0.56
_PLATE_PADDING = 0.1
_SCALE_ON_PLATE = 0.84


def effect_marks(effect: Effect) -> list[Mark]:
    return EFFECT_MARKS[type(effect)](effect)


def card_marks(card: Card) -> list[Mark]:
    """The price of a card's ability, what it yields, and then its lasting effects."""
    price = [Mark(s.VIKING)] if card.needs_viking and card.abilities else []
    gains: list[Mark] = []
    for effect in card.abilities:
        (price if isinstance(effect, PayGold) else gains).extend(effect_marks(effect))
    if price:
        gains.insert(0, Mark(s.YIELDS))
    elif gains and not gains[0].taken:
        gains.insert(0, Mark(s.PLUS))
    marks = price + gains
    for effect in card.lasting:
        marks += [Mark(signs.DIVIDER)] * bool(marks) + effect_marks(effect)
    return marks


def marks_image(marks: Sequence[Mark], room: Box, words: Words) -> Image.Image:
    """Marks side by side in reading order, as large as `room` allows."""
    units = sum(_width(mark) + _SPACING for mark in marks) or 1
    height = max(1, int(min(room.height, room.width / units)))
    canvas = Canvas.blank((max(1, round(units * height)), height), rtl=words.rtl)
    rest = canvas.box
    for mark in marks:
        box, rest = rest.split((_width(mark) + _SPACING) * height)
        _draw(canvas, box.inset(_SPACING * height / 2, 0), mark, words)
    return canvas.image


def _draw(canvas: Canvas, box: Box, mark: Mark, words: Words) -> None:
    height, scale = box.height, mark.scale
    number = "" if mark.amount is None else words.number(mark.amount)
    if _on_plate(mark):
        canvas.plate(box, RED if mark.taken else STEEL, height / 4, INK, 1)
        box, scale = box.inset(_PLATE_PADDING * height, 0), _SCALE_ON_PLATE
    side = max(1, round(height * scale))
    if mark.taken:
        axe, box = box.split(_AXE_WIDTH * height)
        canvas.put(token(s.AXE, side), axe)
    if _number_beside(mark):
        beside, box = box.split(_NUMBER_WIDTH * height)
        canvas.text(number, beside, Style(height * 0.8, smallest=0))
    canvas.put(token(mark.symbol, side, number, words.rtl), box)


def _number_beside(mark: Mark) -> bool:
    return mark.symbol.ink is None and (mark.amount or 0) > 1


def _on_plate(mark: Mark) -> bool:
    """A plate holds a mark's parts together, so that none is read with its neighbour."""
    return mark.taken or _number_beside(mark)


def _width(mark: Mark) -> float:
    symbol = mark.symbol.width / SIDE
    if not _on_plate(mark):
        return symbol * mark.scale
    beside = _AXE_WIDTH * mark.taken + _NUMBER_WIDTH * _number_beside(mark)
    return symbol * _SCALE_ON_PLATE + beside + 2 * _PLATE_PADDING
