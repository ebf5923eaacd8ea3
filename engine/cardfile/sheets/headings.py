"""Finding the row of headings, and what each column holds."""

import re
from itertools import islice

from engine.cardfile.fields import Reader
from engine.cardfile.keywords import keyword, nearest
from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError, FilePart, named
from engine.cardfile.sheets.grid import Cell, Grid, SheetRow, column_label, row_label
from engine.cards import Card

VALUE = "value"  # of a row whose kind is SETTING
SETTING = "setting"
FIELDS = (*Card.__struct_fields__, VALUE)
ROWS_SEARCHED = 50

_NAME = re.compile(r"name(?:[_.(]+([a-z]{2,3})\)?)?")
# Passing over one of these would give every card a default without a word.
_OTHER_WORDS = {
    "name": "title card card_name نام اسم",
    "name_fa": "fa persian farsi persian_name farsi_name name_(persian) name_persian فارسی",
    "cost": "price gold gold_cost قیمت هزینه بها",
    "points": "vp score pts victory_points امتیاز",
    "copies": "count quantity qty number amount تعداد",
    "clan": "faction suit colour color tribe خاندان قبیله",
    "kind": "type card_type نوع",
    "effects": "ability abilities power اثر توانایی",
}
_MEANT = {word: field for field, words in _OTHER_WORDS.items() for word in words.split()}


def read_headings(reader: Reader, top: int, headings: SheetRow) -> dict[str, int]:
    """Each field's column. Raises `CardFileError` if no column holds names."""
    labels = {column: named(column_label(column), cell) for column, cell in headings.items()}
    columns: dict[str, int] = {}
    for column, heading in headings.items():
        if (field := field_of(heading)) and columns.setdefault(field, column) != column:
            problem = Phrase("repeated-column", column=column_label(columns[field]))
            reader.complain(FilePart((row_label(top), labels[column])), problem)
    for column in (column for column in headings if not field_of(headings[column])):
        meant = _probably_meant(headings[column])
        if meant and field_of(meant) not in columns:
            problem = Phrase("misspelt-column", word=meant)
            reader.complain(FilePart((row_label(top), labels[column])), problem)
        else:
            reader.note(FilePart((labels[column],)), Phrase("own-column"))
    if not any(field.startswith("name.") for field in columns):
        reader.complain(FilePart((row_label(top),)), Phrase("no-name-column"))
        raise CardFileError(*reader.problems)
    # English leads wherever its column is, since the first name stands in for missing ones.
    return dict(sorted(columns.items(), key=lambda item: item[0] != "name.en"))


def field_of(heading: Cell) -> str | None:
    """The path of the field that a column holds, such as "cost" or "name.fa"."""
    word = keyword(heading).strip(":*_") if isinstance(heading, str) else ""
    if name := _NAME.fullmatch(word):
        return f"name.{name[1] or 'en'}"
    return word if word in FIELDS else None


def _probably_meant(heading: Cell) -> str | None:
    word = keyword(heading) if isinstance(heading, str) else ""
    return _MEANT.get(word) or nearest(word, FIELDS)


def known_headings(row: SheetRow) -> int:
    return len({field_of(cell) for cell in row.values()} - {None})


def heading_row(grid: Grid) -> int | None:
    """The first of the rows that name the most fields, since a title may stand above it."""
    best = max(islice(grid, ROWS_SEARCHED), key=lambda n: known_headings(grid[n]), default=None)
    return best if best and known_headings(grid[best]) else None


def headings_found(grid: Grid) -> int:
    row = heading_row(grid)
    return known_headings(grid[row]) if row else 0
