"""From a card file's bytes to its card set."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from engine.cardfile.draft import Draft, card_set, toml_draft
from engine.cardfile.fields import Reader
from engine.cardfile.problems import CardFileError
from engine.cardfile.sheets.csv_files import looks_like_csv, read_csv
from engine.cardfile.sheets.reading import sheet_draft
from engine.cardfile.syntax import parse_toml
from engine.cards import CardSet
from engine.text.spelling import decode, printable

MOST_BYTES = 1_000_000

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOML_CARDS = re.compile(r"""^[ \t]*+(\[\[[ "']*+cards|["']?cards["' ]*+=)""", re.I | re.M)
_NOT_TEXT = 'it is not UTF-8 text; save it again with the encoding UTF-8 (in Excel, "CSV UTF-8")'


def load_cards(path: str | os.PathLike[str]) -> CardSet:
    """The card set in a TOML, CSV or XLSX file. Raises `CardFileError` with every problem."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CardFileError([f"cannot read {path}: {error.strerror}"]) from error
    return read_cards(data, filename=os.fspath(path))


def read_cards(data: bytes, art: Collection[str] | None = None, *, filename: str = "") -> CardSet:
    """Raises `CardFileError` with every problem at once. `art` lists the illustrations."""
    return read_with_notes(data, art, filename=filename)[0]


def read_with_notes(
    data: bytes, art: Collection[str] | None = None, *, filename: str = ""
) -> tuple[CardSet, list[str]]:
    """Also says which rows and columns of a spreadsheet were passed over."""
    reader = Reader()
    draft = _draft(reader, data, filename.lower())
    return card_set(reader, draft, art), [printable(note) for note in draft.notes]


def _draft(reader: Reader, data: bytes, filename: str) -> Draft:
    """What a file holds decides its format, and its name does only where that leaves doubt."""
    if len(data) > MOST_BYTES:
        raise CardFileError([f"it is larger than the limit of {MOST_BYTES:,} bytes"])
    if data.startswith(_OLD_EXCEL):
        raise CardFileError(["it is an old .xls file, or has a password; save it as plain .xlsx"])
    text = decode(data)
    if data.startswith(_ZIP) or (text is None and filename.endswith(".xlsx")):
        from engine.cardfile.sheets.workbooks import read_workbook  # openpyxl is slow to import

        return sheet_draft(reader, read_workbook(data))
    if text is None:
        raise CardFileError([_NOT_TEXT])
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    named_a_sheet = filename.endswith((".csv", ".tsv", ".xlsx"))
    if not _TOML_CARDS.search(text) and (named_a_sheet or looks_like_csv(text)):
        return sheet_draft(reader, read_csv(text))
    return toml_draft(reader, parse_toml(text))
