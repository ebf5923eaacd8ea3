"""Effects in one cell, as in "pay_gold 1 + take_gold 3 or draw_cards 1". It follows their types."""

import difflib
import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from itertools import product
from typing import get_args

from msgspec import inspect, to_builtins

from engine.cardfile.fields import Reader
from engine.cardfile.keywords import keyword
from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import FilePart
from engine.cards.effects import AnyEffect, Effect, OneOf
from engine.text.spelling import fold

_BETWEEN = re.compile(r"[+,،](?!\s*(?:\d|or\b|یا\b))|[;؛&\n]|\band\b", re.IGNORECASE)
_OR = re.compile(r"\b(?:or|یا)\b", re.IGNORECASE)
_CHOICE_OPENING = re.compile(r"^\s*(?:either|one[ _-]of|یا)\b", re.IGNORECASE)
_CHOICE_EXAMPLE = "gain_gold 2 or gain_vikings 1"
_CLOSE = 0.65
_WORD_OR_NUMBER = re.compile(r"[-−]?\d+(?:[.,٫]\d+)?|[^\W\d_]+")


def write_effects(effects: Iterable[Effect]) -> str:
    return " + ".join(map(_written, effects))


def _written(effect: Effect) -> str:
    if effect.options:
        return " or ".join(map(_written, effect.options))
    return " ".join(str(value) for value in to_builtins(effect).values() if value is not None)


def read_effects(reader: Reader, cell: str, place: FilePart) -> list[Mapping[str, object]]:
    """Each effect's fields, still as text."""
    effects: list[Mapping[str, object]] = []
    for text in _BETWEEN.split(cell):
        sides = _OR.split(_CHOICE_OPENING.sub("", text))
        if len(sides) == 1 and not _CHOICE_OPENING.match(text):
            effects += _plain_effects(reader, sides, place)
        elif len(sides) != 2 or not all(map(_WORD_OR_NUMBER.search, sides)):
            reader.complain(place, Phrase("not-two-options", text=text.strip()[:40]))
        elif len(options := _plain_effects(reader, sides, place)) == len(sides):
            effects.append({"type": OneOf.__struct_config__.tag, "options": options})
    return effects


def _plain_effects(reader: Reader, texts: list[str], place: FilePart) -> list[dict[str, str]]:
    """The effect that each text is. One that is none is left out, and noted unless it is empty."""
    effects = []
    for text in texts:
        words = [keyword(w) if w.isalpha() else w for w in _WORD_OR_NUMBER.findall(text)]
        if not words:
            continue
        left, text = list(words), text.strip()[:40]
        if (effect := _take_effect(left)) and not left:
            effects.append(effect)
        elif effect and _take_effect(left):
            reader.complain(place, Phrase("effects-run-on", text=text))
        else:
            reader.complain(place, Phrase("unknown-effect", text=text, advice=_suggestion(words)))
    return effects


def _take_effect(words: list[str]) -> dict[str, str] | None:
    """Remove the first words that make an effect, and return its fields. Some may be missing."""
    if (kind := _take(words, effect_fields())) is None:
        return None
    effect, unfilled = {"type": kind}, dict(effect_fields()[kind])
    while words:
        number = not words[0].isalpha()
        for name in (name for name, valid in unfilled.items() if number != bool(valid)):
            if value := (words.pop(0) if number else _take(words, unfilled[name])):
                effect[name] = value
                del unfilled[name]
                break
        else:
            if words[0] not in unfilled:  # a field's own name, as in "gold_per 1 per trade"
                break
            del words[0]
    return effect


def _suggestion(words: list[str]) -> Phrase:
    """The whole effect that is most like the words, with their amount, ready to be typed."""
    amount = next((w for w in map(fold, words) if re.fullmatch("[1-9]", w)), "1")
    written = {}  # by its letters
    for kind, fields in effect_fields().items():
        for values in product(*(valid or (amount,) for valid in fields.values())):
            text = " ".join((kind, *values))
            written["".join(filter(str.isalpha, text))] = text
    letters = "".join(filter(str.isalpha, words))[:40]
    if close := difflib.get_close_matches(letters, written, n=1, cutoff=_CLOSE):
        return Phrase("did-you-mean", word=written[close[0]])
    one_each = {text.split()[0]: text for text in written.values()}
    return Phrase("use-one-of", words=(*one_each.values(), _CHOICE_EXAMPLE))


def _take(words: list[str], valid: Collection[str]) -> str | None:
    """Remove the longest run of first words that spells a valid keyword, and return that."""
    for count in range(min(len(words), max(word.count("_") for word in valid) + 1), 0, -1):
        if (spelled := "_".join(words[:count])) in valid:
            del words[:count]
            return spelled
    return None


@cache
def effect_fields() -> dict[str, dict[str, tuple[str, ...]]]:
    """By each effect's name, its fields with the words that they accept; none for a number."""
    kinds = (inspect.type_info(kind) for kind in get_args(AnyEffect) if kind is not OneOf)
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
