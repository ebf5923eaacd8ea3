"""Reading plain data into the card types, and noting every field that does not fit.

It follows the types themselves, so a new effect or field needs nothing here.
"""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

from msgspec import inspect

from engine.cardfile.keywords import keyword, suggestion
from engine.cardfile.problems import CardFileError, Place
from engine.text.spelling import without_marks

MOST_PROBLEMS = 500

# Spreadsheets save a ticked box in the language of their menus.
_YES = "true yes y 1 1.0 x ✓ ✔ بله آری wahr vrai verdadero"
_NO = "false no n 0 0.0 _ خیر نه falsch faux falso"
_TRUTHS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
# Three digits after the mark may be thousands, so they are not taken for a fraction.
_NUMBER = re.compile(r"\+?\d{1,19}([.,٫](?!\d{3}\Z)\d{1,20})?([eE][+-]?\d{1,2})?")
_LANGUAGE_CODE = re.compile("[a-z]{2,3}")
_type_info = cache(inspect.type_info)


class _Unreadable:
    """Stands in for a value whose problem has been noted."""


class Reader:
    def __init__(self) -> None:
        self.problems: list[str] = []

    def complain(self, place: Place, problem: str) -> _Unreadable:
        if len(self.problems) >= MOST_PROBLEMS:
            raise CardFileError([*self.problems, "there are more problems; mend these first"])
        self.problems.append(place.describe(problem))
        return _Unreadable()

    def read(self, value: object, kind: type, place: Place) -> object:
        """The value as `kind`, or something that is not one if it cannot be read."""
        return self._read(value, _type_info(kind), place)

    def keyed(self, table: dict[str, Any], place: Place) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in table.items():
            if keyword(key) in fields:
                self.complain(place.within(key), "is given twice, in different spellings")
            fields[keyword(key)] = value
        return fields

    def word(self, value: object, valid: Collection[str], place: Place) -> str | None:
        spelled = {keyword(word): word for word in valid}
        if isinstance(value, str) and keyword(value) in spelled:
            return spelled[keyword(value)]
        self.complain(
            place, f"{_shown(value)} is not known; {suggestion(keyword(_plain(value)), valid)}"
        )
        return None

    def _read(self, value: object, kind: inspect.Type, place: Place) -> object:
        match kind:
            case inspect.IntType():
                return self._number(value, kind, place)
            case inspect.StrType():
                return self._text(value, kind, place)
            case inspect.BoolType():
                truth = _TRUTHS.get(keyword(_plain(value)))
                return self.complain(place, _not_a_truth(value)) if truth is None else truth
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

    def _number(self, value: object, kind: inspect.IntType, place: Place) -> object:
        if isinstance(value, str) and _NUMBER.fullmatch(typed := without_marks(value).strip()):
            value = float(re.sub("[,٫]", ".", typed))
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        low, high = kind.ge or 0, kind.le or 999
        if type(value) is int and low <= value <= high:
            return value
        return self.complain(
            place, f"should be a whole number from {low} to {high}, not {_shown(value)}"
        )

    def _text(self, value: object, kind: inspect.StrType, place: Place) -> object:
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

    def _list(self, value: object, kind: inspect.VarTupleType, place: Place) -> object:
        items = [value] if isinstance(value, dict) else value
        if not isinstance(items, list):
            return self.complain(place, f"should be a list in square brackets, not {_shown(value)}")
        if len(items) > (kind.max_length or len(items)):
            return self.complain(place, f"has {len(items)} entries; the limit is {kind.max_length}")
        read = [self._read(item, kind.item_type, place.entry(n)) for n, item in enumerate(items, 1)]
        return _Unreadable() if any(isinstance(item, _Unreadable) for item in read) else tuple(read)

    def _mapping(self, table: dict[str, Any], kind: inspect.DictType, place: Place) -> object:
        if kind.min_length and not table:
            return self.complain(place, "should not be empty")
        read = {}
        for key, value in self.keyed(table, place).items():
            here = place.within(key)
            if isinstance(kind.key_type, inspect.StrType) and not _LANGUAGE_CODE.fullmatch(key):
                self.complain(here, 'is not a language code; use "en" or "fa"')
            read[self._read(key, kind.key_type, here)] = self._read(value, kind.value_type, here)
        broken = any(isinstance(item, _Unreadable) for item in (*read, *read.values()))
        return _Unreadable() if broken else read

    def _tagged(self, value: object, options: list[inspect.Type], place: Place) -> object:
        kinds = {str(kind.tag): kind for kind in options if isinstance(kind, inspect.StructType)}
        fields = self.keyed(value, place) if isinstance(value, dict) else {}
        if "type" not in fields:
            return self.complain(place, 'should look like { type = "gain_gold", amount = 1 }')
        tag = self.word(fields.pop("type"), kinds, place.within("type"))
        return _Unreadable() if tag is None else self._record(fields, kinds[tag], place)

    def _record(self, fields: dict[str, Any], kind: inspect.StructType, place: Place) -> object:
        known = {field.name: field for field in kind.fields}
        for name in (name for name in fields if name not in known):
            advice = suggestion(name, known) if known else "remove it"
            self.complain(place.within(name), f"there is no such field; {advice}")
        read = {}
        for name, field in known.items():
            if name in fields:
                read[name] = self._read(fields[name], field.type, place.within(name))
            elif field.required:
                read[name] = self.complain(place.within(name), "is missing")
        if any(isinstance(value, _Unreadable) for value in read.values()):
            return _Unreadable()
        return kind.cls(**read)


def _not_a_truth(value: object) -> str:
    return f"should be true or false (or yes or no), not {_shown(value)}"


def _shown(value: object) -> str:
    return f'"{value[:40]}"' if isinstance(value, str) else _plain(value)


def _plain(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**9:
        return "so large a number"
    return str(value)[:200].lower()
