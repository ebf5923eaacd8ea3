"""From a card file's bytes to its card set."""

import json
import os
import re
from collections.abc import Collection
from pathlib import Path

from msgspec import Struct

from engine.cardfile.draft import Draft, card_set, toml_draft
from engine.cardfile.fields import Reader
from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError
from engine.cardfile.sheets.csv_files import looks_like_csv, read_csv
from engine.cardfile.sheets.reading import sheet_draft
from engine.cardfile.syntax import parse_toml
from engine.cards import CardSet

MOST_BYTES = 1_000_000

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOML_CARDS = re.compile(r"""^[ \t]*+(\[\[[ "']*+cards|["']?cards["' ]*+=)""", re.I | re.M)


class Findings(Struct, frozen=True):
    """A file's card set or else its problems, and either way notes on what was passed over."""

    cards: CardSet | None
    problems: tuple[Phrase, ...] = ()
    notes: tuple[Phrase, ...] = ()


def load_cards(path: str | os.PathLike[str]) -> CardSet:
    """The card set in a TOML, CSV or XLSX file. Raises `CardFileError` with every problem."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        problem = Phrase("unreadable", path=os.fspath(path), cause=str(error.strerror))
        raise CardFileError(problem) from error
    return read_cards(data, filename=os.fspath(path))


def read_cards(data: bytes, *, filename: str = "") -> CardSet:
    """Raises `CardFileError` with every problem at once."""
    found = examine_cards(data, filename=filename)
    if found.cards is None:
        raise CardFileError(*found.problems)
    return found.cards


def examine_cards(
    data: bytes, art: Collection[str] | None = None, *, filename: str = ""
) -> Findings:
    """Like `read_cards`, but it returns the problems and notes. `art` lists the illustrations."""
    reader = Reader()
    try:
        cards = card_set(reader, _draft(reader, data, filename.lower()), art)
    except CardFileError as error:
        return Findings(None, error.args, tuple(reader.notes))
    return Findings(cards, (), tuple(reader.notes))


def _draft(reader: Reader, data: bytes, filename: str) -> Draft:
    """What a file holds decides its format, and its name does only where that leaves doubt."""
    if len(data) > MOST_BYTES:
        raise CardFileError(Phrase("too-large", limit=MOST_BYTES))
    if data.startswith(_OLD_EXCEL):
        raise CardFileError(Phrase("old-excel"))
    if data.startswith(_ZIP):
        from engine.cardfile.sheets.workbooks import read_workbook  # openpyxl is slow to import

        return sheet_draft(reader, read_workbook(reader, data))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError as error:
        raise CardFileError(Phrase("not-text")) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    named_a_sheet = filename.endswith((".csv", ".tsv", ".xlsx"))
    if not _TOML_CARDS.search(text) and (named_a_sheet or looks_like_csv(text)):
        return sheet_draft(reader, read_csv(text))
    return toml_draft(reader, parse_toml(text))
