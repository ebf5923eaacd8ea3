"""The list of effects, for people who write card files."""

from typing import get_args

from msgspec import inspect

from engine.cards.effects import AnyEffect, Effect, Moment
from render.text.cardtext import effect_text
from render.text.words import Words

_EXAMPLE_AMOUNT = 2
_TIMINGS = {Moment.USE: "ability", Moment.LAID: "on laying"}


def effect_examples() -> list[Effect]:
    """One of each effect."""
    examples = []
    for kind in get_args(AnyEffect):
        values = {n: valid[0] if valid else _EXAMPLE_AMOUNT for n, valid in _fields(kind).items()}
        examples.append(kind(**values))
    return examples


def effect_rows(words: Words) -> list[tuple[str, str, str]]:
    """For each effect: how it is written, when it works, and what it does."""
    rows = []
    for effect in effect_examples():
        fields = "".join(
            f', {name} = "{valid[0]}"' if valid else f", {name} = {_EXAMPLE_AMOUNT}"
            for name, valid in _fields(type(effect)).items()
        )
        timing = _TIMINGS.get(effect.moment, "lasting")
        rows.append((f'{{ type = "{effect.type}"{fields} }}', timing, effect_text(words, effect)))
    return rows


def effect_keywords() -> dict[str, list[str]]:
    """The words that each keyword field of an effect accepts."""
    fields = (item for kind in get_args(AnyEffect) for item in _fields(kind).items())
    return {name: valid for name, valid in fields if valid}


def _fields(kind: type[Effect]) -> dict[str, list[str]]:
    """Each field's valid words; none for a number."""
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    fields: dict[str, list[str]] = {}
    for field in info.fields:
        match field.type:
            case inspect.EnumType(cls=cls):
                fields[field.name] = [member.value for member in cls]
            case inspect.LiteralType(values=values):
                fields[field.name] = [str(value) for value in values]
            case _:
                fields[field.name] = []
    return fields
