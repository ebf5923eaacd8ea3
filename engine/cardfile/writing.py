"""From a card set to a file of each format."""

from collections.abc import Sequence
from typing import Any
from unicodedata import normalize

import tomli_w
from msgspec import json, to_builtins

from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError
from engine.cardfile.reading import read_cards
from engine.cardfile.sheets.writing import sheet_rows
from engine.cards import CardSet
from engine.cards.sets import builtin_name, builtin_toml
from engine.text.csvtext import write_csv
from engine.text.spelling import printable


def write_cards(cards: CardSet, filename: str = "", guide: Sequence[str] = ()) -> bytes:
    """CSV or XLSX if the name says so, and otherwise TOML. CSV has no place for the guide."""
    if filename.lower().endswith(".csv"):
        data = write_csv(sheet_rows(cards))
    elif filename.lower().endswith(".xlsx"):
        from engine.cardfile.sheets.workbooks import write_workbook  # openpyxl is slow to import

        data = write_workbook(sheet_rows(cards), guide)
    else:
        comments = "".join(f"# {line}".rstrip() + "\n" for line in guide)
        data = f"{comments}\n{_toml(cards)}".lstrip().encode()
    if _meaning(read_cards(data, filename=filename)) != _meaning(cards):
        raise CardFileError(Phrase("cannot-hold-a-name"))
    return data


def _meaning(cards: CardSet) -> object:
    """The same however its accents are encoded, as spreadsheets are read."""
    return json.decode(normalize("NFC", json.encode(cards).decode()))


def _toml(cards: CardSet) -> str:
    if name := builtin_name(cards):
        return builtin_toml(name)  # with its comments
    text = tomli_w.dumps(_without_nones(to_builtins(cards, str_keys=True)), indent=2)
    return "\n".join(map(printable, text.split("\n")))  # its escapes are TOML's too


def _without_nones(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_nones(value) for key, value in data.items() if value is not None}
    return [_without_nones(item) for item in data] if isinstance(data, list | tuple) else data
