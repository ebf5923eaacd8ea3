"""Reading TOML data into the card types, and noting every field that does not fit.

It follows the types themselves, so a new effect or field needs nothing here.
"""

import difflib
import re
from collections.abc import Collection
from functools import cache
from typing import Any

from msgspec import inspect

_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_LANGUAGE_CODE = re.compile("[a-z]{2,3}")
_type_info = cache(inspect.type_info)


class _Unreadable:
    """Stands in for a value whose problem has been noted."""


def keyword(text: str) -> str:
    """'One-Shot', 'one shot' and 'one_shot' are the same word."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def suggestion(word: str, valid: Collection[str]) -> str:
    nearest = difflib.get_close_matches(word[:40], valid, n=1, cutoff=0.5)
    if nearest:
        return f'did you mean "{nearest[0]}"?'
    return "use one of: " + ", ".join(sorted(valid))


class Reader:
    def __init__(self) -> None:
        self.problems: list[str] = []

    def complain(self, place: str, problem: str) -> _Unreadable:
        self.problems.append(f"{place}: {problem}" if place else problem)
        return _Unreadable()

    def read(self, value: object, kind: type, place: str) -> object:
        """The value as `kind`, or something that is not one if it cannot be read."""
        return self._read(value, _type_info(kind), place)

    def keyed(self, table: dict[str, Any], place: str) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in table.items():
            if keyword(key) in fields:
                self.complain(_within(place, key), "is given twice, in different spellings")
            fields[keyword(key)] = value
        return fields

    def word(self, value: object, valid: Collection[str], place: str) -> str | None:
        spelled = {keyword(word): word for word in valid}
        if isinstance(value, str) and keyword(value) in spelled:
            return spelled[keyword(value)]
        self.complain(
            place, f"{_shown(value)} is not known; {suggestion(keyword(_plain(value)), valid)}"
        )
        return None

    def _read(self, value: object, kind: inspect.Type, place: str) -> object:
        match kind:
            case inspect.IntType():
                return self._number(value, kind, place)
            case inspect.StrType():
                return self._text(value, kind, place)
            case inspect.BoolType():
                truth = _TRUTHS.get(keyword(_plain(value)))
                return self.complain(place, "should be true or false") if truth is None else truth
            case inspect.EnumType(cls=cls):
                word = self.word(value, [member.value for member in cls], place)
                return _Unreadable() if word is None else cls(word)
            case inspect.LiteralType(values=values):
                return self.word(value, [str(v) for v in values], place) or _Unreadable()
            case inspect.VarTupleType():
                return self._list(value, kind, place)
            case inspect.UnionType(types=types):
                options = [option for option in types if not isinstance(option, inspect.NoneType)]
                if len(options) == 1:
                    return self._read(value, options[0], place)
                return self._tagged(value, options, place)
            case inspect.DictType() if isinstance(value, dict):
                return self._mapping(value, kind, place)
            case inspect.StructType() if isinstance(value, dict):
                return self._record(self.keyed(value, place), kind, place)
        return self.complain(place, f"should be a table in braces, not {_shown(value)}")

    def _number(self, value: object, kind: inspect.IntType, place: str) -> object:
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        low, high = kind.ge or 0, kind.le or 999
        if type(value) is int and low <= value <= high:
            return value
        return self.complain(
            place, f"should be a whole number from {low} to {high}, not {_shown(value)}"
        )

    def _text(self, value: object, kind: inspect.StrType, place: str) -> object:
        if not isinstance(value, str):
            return self.complain(place, f"should be text in quotes, not {_shown(value)}")
        if kind.pattern:
            if re.search(kind.pattern, keyword(value)):
                return keyword(value)
            return self.complain(place, "should be 1 to 32 Latin letters, digits or underscores")
        text = " ".join(value.split())
        if not text or len(text) > (kind.max_length or len(text)):
            return self.complain(place, f"should have 1 to {kind.max_length} characters")
        return text

    def _list(self, value: object, kind: inspect.VarTupleType, place: str) -> object:
        items = [value] if isinstance(value, dict) else value
        if not isinstance(items, list):
            return self.complain(place, f"should be a list in square brackets, not {_shown(value)}")
        if len(items) > (kind.max_length or len(items)):
            return self.complain(place, f"has {len(items)} entries; the limit is {kind.max_length}")
        read = [self._read(item, kind.item_type, f"{place} {n}") for n, item in enumerate(items, 1)]
        return _Unreadable() if any(isinstance(item, _Unreadable) for item in read) else tuple(read)

    def _mapping(self, table: dict[str, Any], kind: inspect.DictType, place: str) -> object:
        if kind.min_length and not table:
            return self.complain(place, "should not be empty")
        read = {}
        for key, value in self.keyed(table, place).items():
            here = _within(place, key)
            if isinstance(kind.key_type, inspect.StrType) and not _LANGUAGE_CODE.fullmatch(key):
                self.complain(here, 'is not a language code; use "en" or "fa"')
            read[self._read(key, kind.key_type, here)] = self._read(value, kind.value_type, here)
        broken = any(isinstance(item, _Unreadable) for item in (*read, *read.values()))
        return _Unreadable() if broken else read

    def _tagged(self, value: object, options: list[inspect.Type], place: str) -> object:
        kinds = {str(kind.tag): kind for kind in options if isinstance(kind, inspect.StructType)}
        fields = self.keyed(value, place) if isinstance(value, dict) else {}
        if "type" not in fields:
            return self.complain(place, 'should look like { type = "gain_gold", amount = 1 }')
        tag = self.word(fields.pop("type"), kinds, _within(place, "type"))
        return _Unreadable() if tag is None else self._record(fields, kinds[tag], place)

    def _record(self, fields: dict[str, Any], kind: inspect.StructType, place: str) -> object:
        known = {field.name: field for field in kind.fields}
        for name in (name for name in fields if name not in known):
            advice = suggestion(name, known) if known else "remove it"
            self.complain(_within(place, name), f"there is no such field; {advice}")
        read = {}
        for name, field in known.items():
            if name in fields:
                read[name] = self._read(fields[name], field.type, _within(place, name))
            elif field.required:
                read[name] = self.complain(_within(place, name), "is missing")
        if any(isinstance(value, _Unreadable) for value in read.values()):
            return _Unreadable()
        return kind.cls(**read)


def _within(place: str, key: str) -> str:
    return f"{place}, {key[:40]}" if place else key[:40]


def _shown(value: object) -> str:
    return f'"{value[:40]}"' if isinstance(value, str) else _plain(value)


def _plain(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**9:
        return "so large a number"
    return str(value).lower()
