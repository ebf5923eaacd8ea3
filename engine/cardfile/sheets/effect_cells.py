"""Effects in one cell, as in "take_gold 2 + gold_per 1 trade". It follows the effects' types."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import get_args

from msgspec import inspect, to_builtins

from engine.cardfile.fields import Reader
from engine.cardfile.keywords import keyword, suggestion
from engine.cardfile.problems import Place
from engine.cards.effects import AnyEffect, Effect

_BETWEEN = re.compile(r"[+,،](?!\s*\d)|[;؛&\n]|\band\b", re.IGNORECASE)
_WORD_OR_NUMBER = re.compile(r"[-−]?\d+(?:[.,٫]\d+)?|[^\W\d_]+")


def write_effects(effects: Iterable[Effect]) -> str:
    return " + ".join(
        " ".join(str(value) for value in to_builtins(effect).values() if value is not None)
        for effect in effects
    )


def read_effects(reader: Reader, cell: str, place: Place) -> list[dict[str, str]]:
    """Each effect's fields, still as text."""
    written = (_WORD_OR_NUMBER.findall(part) for part in _BETWEEN.split(cell))
    effects = (_effect(reader, [_plain(w) for w in words], place) for words in written if words)
    return [effect for effect in effects if effect]


def _plain(word: str) -> str:
    return keyword(word) if word.isalpha() else word


def _effect(reader: Reader, words: list[str], place: Place) -> dict[str, str] | None:
    kind = _take(words, _kinds())
    if kind is None:
        typed = "_".join(word for word in words if word.isalpha()) or words[0]
        reader.complain(place, f'"{typed[:40]}" is not an effect; {suggestion(typed, _kinds())}')
        return None
    effect, unfilled = {"type": kind}, dict(_kinds()[kind])
    while words:
        number = not words[0].isalpha()
        fitting = [name for name, valid in unfilled.items() if number != bool(valid)]
        for name in fitting:
            if value := (words.pop(0) if number else _take(words, unfilled[name])):
                effect[name] = value
                del unfilled[name]
                break
        else:
            word = words.pop(0)
            if word in unfilled:  # a field's own name, as in "gold_per 1 per trade"
                continue
            advice = suggestion(word, unfilled[fitting[0]]) if fitting else "put + between effects"
            reader.complain(place, f'"{word[:40]}" does not belong to {kind}; {advice}')
            return None
    return effect


def _take(words: list[str], valid: Collection[str]) -> str | None:
    """Remove the longest run of first words that spells a valid keyword, and return that."""
    for count in range(min(len(words), max(word.count("_") for word in valid) + 1), 0, -1):
        if (spelled := "_".join(words[:count])) in valid:
            del words[:count]
            return spelled
    return None


@cache
def _kinds() -> dict[str, dict[str, tuple[str, ...]]]:
    """Each effect's fields, with the words that they accept; none for a number."""
    kinds = (inspect.type_info(kind) for kind in get_args(AnyEffect))
    return {
        str(kind.tag): {field.name: _keywords(field.type) for field in kind.fields}
        for kind in kinds
        if isinstance(kind, inspect.StructType)
    }


def _keywords(kind: inspect.Type) -> tuple[str, ...]:
    match kind:
        case inspect.EnumType(cls=cls):
            return tuple(member.value for member in cls)
        case inspect.LiteralType(values=values):
            return tuple(map(str, values))
        case inspect.UnionType(types=types):
            return tuple(word for option in types for word in _keywords(option))
    return ()
