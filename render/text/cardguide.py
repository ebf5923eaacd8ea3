"""The list of effects, for people who write card files."""

import json
from typing import get_args

from msgspec import convert, to_builtins

from engine.cardfile.sheets.effect_cells import effect_fields
from engine.cards.effects import AnyEffect, Effect, GainGold, GainVikings, Moment, OneOf
from render.text.cardtext import effect_text
from render.text.words import Words

_EXAMPLE_AMOUNT = 2
_TIMINGS = {Moment.USE: "ability", Moment.LAID: "on laying"}


def effect_examples() -> list[Effect]:
    """One of each effect."""
    return [_example(kind) for kind in get_args(AnyEffect)]


def effect_rows(words: Words) -> list[tuple[str, str, str]]:
    """For each effect: how it is written, when it works, and what it does."""
    return [
        (_toml(to_builtins(e)), _TIMINGS.get(e.moment, "lasting"), effect_text(words, e))
        for e in effect_examples()
    ]


def effect_keywords() -> dict[str, list[str]]:
    """The words that each keyword field of an effect accepts."""
    fields = (field for effect in effect_fields().values() for field in effect.items())
    return {name: list(valid) for name, valid in fields if valid}


def _example(kind: type[Effect]) -> Effect:
    if kind is OneOf:
        return OneOf((GainGold(_EXAMPLE_AMOUNT), GainVikings(1)))
    fields = effect_fields()[str(kind.__struct_config__.tag)]
    values = {name: valid[0] if valid else _EXAMPLE_AMOUNT for name, valid in fields.items()}
    return convert(values, kind)


def _toml(value: object) -> str:
    """On one line, as an inline table."""
    match value:
        case dict():
            return f"{{ {', '.join(f'{name} = {_toml(each)}' for name, each in value.items())} }}"
        case tuple():
            return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value)
