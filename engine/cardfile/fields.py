"""Reading plain data into the card types, and noting every field that does not fit.

It follows the types themselves, so a new effect or field needs nothing here.
"""

import re
from collections.abc import Collection
from functools import cache
from typing import Any, get_args

from msgspec import inspect

from engine.cardfile.keywords import keyword, suggestion
from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError, FilePart
from engine.cards.effects import AnyEffect
from engine.text.spelling import without_marks

_MOST_PROBLEMS, _MOST_NOTES = 500, 100

# Spreadsheets save a ticked box in the language of their menus.
_YES = "true yes y 1 1.0 x ✓ ✔ بله آری wahr vrai verdadero"
_NO = "false no n 0 0.0 _ خیر نه falsch faux falso"
_TRUTHS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
# Three digits after the mark may be thousands, so they are not taken for a fraction.
_NUMBER = re.compile(r"[+-]?\d{1,19}([.,٫](?!\d{3}\Z)\d{1,20})?([eE][+-]?\d{1,2})?")
_LANGUAGE_CODE = re.compile("[a-z]{2,3}")
_EFFECTS = {kind.__struct_config__.tag for kind in get_args(AnyEffect)}
_type_info = cache(inspect.type_info)


class _Unreadable:
    """Stands in for a value whose problem has been noted."""


class Reader:
    def __init__(self) -> None:
        self.problems: list[Phrase] = []
        self.notes: list[Phrase] = []  # on what is passed over, and keeps no set from loading

    def complain(self, place: FilePart, problem: Phrase) -> _Unreadable:
        if len(self.problems) >= _MOST_PROBLEMS:
            raise CardFileError(*self.problems, Phrase("more-problems"))
        self.problems.append(place.describe(problem))
        return _Unreadable()

    def note(self, place: FilePart, remark: Phrase) -> None:
        self.notes.append(place.describe(remark))
        if len(self.notes) > _MOST_NOTES:
            self.notes[_MOST_NOTES:] = [Phrase("more-notes")]

    def read(self, value: object, kind: type, place: FilePart) -> object:
        """The value as `kind`, or something that is not one if it cannot be read."""
        return self._read(value, _type_info(kind), place)

    def keyed(self, table: dict[str, Any], place: FilePart) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in table.items():
            if keyword(key) in fields:
                self.complain(place.within(key), Phrase("spelled-twice"))
            fields[keyword(key)] = value
        return fields

    def word(self, value: object, valid: Collection[str], place: FilePart) -> str | None:
        spelled = {keyword(word): word for word in valid}
        if isinstance(value, str) and keyword(value) in spelled:
            return spelled[keyword(value)]
        advice = suggestion(keyword(_plain(value)), valid)
        self.complain(place, Phrase("unknown-word", value=_shown(value), advice=advice))
        return None

    def _read(self, value: object, kind: inspect.Type, place: FilePart) -> object:
        match kind:
            case inspect.IntType():
                return self._number(value, kind, place)
            case inspect.StrType():
                return self._text(value, kind, place)
            case inspect.BoolType():
                truth = _TRUTHS.get(keyword(_plain(value)))
                if truth is None:
                    return self.complain(place, Phrase("not-a-truth", value=_shown(value)))
                return truth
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
        return self.complain(place, Phrase("not-a-table", value=_shown(value)))

    def _number(self, value: object, kind: inspect.IntType, place: FilePart) -> object:
        if isinstance(value, str) and (typed := typed_number(value)) is not None:
            value = typed
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        low, high = kind.ge or 0, kind.le or 999
        if type(value) is int and low <= value <= high:
            return value
        return self.complain(place, Phrase("not-a-number", low=low, high=high, value=_shown(value)))

    def _text(self, value: object, kind: inspect.StrType, place: FilePart) -> object:
        if not isinstance(value, str):
            return self.complain(place, Phrase("not-a-text", value=_shown(value)))
        if kind.pattern:
            if re.search(kind.pattern, keyword(value)):
                return keyword(value)
            return self.complain(place, Phrase("not-an-id"))
        text = " ".join(value.split())
        if not text:
            return self.complain(place, Phrase("empty"))
        if kind.max_length and len(text) > kind.max_length:
            return self.complain(place, Phrase("wrong-length", limit=kind.max_length))
        return text

    def _list(self, value: object, kind: inspect.VarTupleType, place: FilePart) -> object:
        items = [value] if isinstance(value, dict) else value
        if not isinstance(items, list):
            return self.complain(place, Phrase("not-a-list", value=_shown(value)))
        if kind.max_length and len(items) > kind.max_length:
            problem = Phrase("too-many-entries", count=len(items), limit=kind.max_length)
            return self.complain(place, problem)
        if kind.min_length and len(items) < kind.min_length:
            problem = Phrase("too-few-entries", count=len(items), least=kind.min_length)
            return self.complain(place, problem)
        read = [self._read(item, kind.item_type, place.entry(n)) for n, item in enumerate(items, 1)]
        return _Unreadable() if any(isinstance(item, _Unreadable) for item in read) else tuple(read)

    def _mapping(self, table: dict[str, Any], kind: inspect.DictType, place: FilePart) -> object:
        if kind.min_length and not table:
            return self.complain(place, Phrase("empty"))
        read = {}
        for key, value in self.keyed(table, place).items():
            here = place.within(key)
            if isinstance(kind.key_type, inspect.StrType) and not _LANGUAGE_CODE.fullmatch(key):
                self.complain(here, Phrase("not-a-language"))
            read[self._read(key, kind.key_type, here)] = self._read(value, kind.value_type, here)
        broken = any(isinstance(item, _Unreadable) for item in (*read, *read.values()))
        return _Unreadable() if broken else read

    def _tagged(self, value: object, options: list[inspect.Type], place: FilePart) -> object:
        kinds = {str(kind.tag): kind for kind in options if isinstance(kind, inspect.StructType)}
        fields = self.keyed(value, place) if isinstance(value, dict) else {}
        if "type" not in fields:
            return self.complain(place, Phrase("not-an-effect-table"))
        typed = fields.pop("type")
        if (named := keyword(_plain(typed))) in _EFFECTS and named not in kinds:
            return self.complain(place, Phrase("not-an-option", effect=named))
        tag = self.word(typed, kinds, place.within("type"))
        return _Unreadable() if tag is None else self._record(fields, kinds[tag], place)

    def _record(self, fields: dict[str, Any], kind: inspect.StructType, place: FilePart) -> object:
        known = {field.name: field for field in kind.fields}
        for name in (name for name in fields if name not in known):
            # A second `[[cards]]` adds to the first, but any other field can be given only once.
            unused = [other for other in known if other not in fields or other == "cards"]
            advice = suggestion(name, unused) if unused else Phrase("remove-it")
            self.complain(place.within(name), Phrase("unknown-field", advice=advice))
        read = {}
        for name, field in known.items():
            if name in fields:
                read[name] = self._read(fields[name], field.type, place.within(name))
            elif field.required:
                read[name] = self.complain(place.within(name), Phrase("missing"))
        if any(isinstance(value, _Unreadable) for value in read.values()):
            return _Unreadable()
        return kind.cls(**read)


def typed_number(text: str) -> float | None:
    """The number that the text is, in any script's digits, or None."""
    typed = re.sub("[−–]", "-", without_marks(text).strip())
    return float(re.sub("[,٫]", ".", typed)) if _NUMBER.fullmatch(typed) else None


def _shown(value: object) -> Phrase | str:
    match value:
        case str():
            return Phrase("quoted", text=value[:40])
        case dict():
            return Phrase("a-table")
        case list():
            return Phrase("a-list")
    return _plain(value) or Phrase("a-huge-number")


def _plain(value: object) -> str:
    """Empty for what may be, or may hold, a number too long to write out."""
    huge = isinstance(value, dict | list) or (isinstance(value, int) and abs(value) > 10**9)
    return "" if huge else str(value)[:200].lower()
