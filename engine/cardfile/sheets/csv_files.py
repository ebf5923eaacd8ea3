"""The cells of a CSV file, with whichever separator its spreadsheet uses."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError, FilePart
from engine.cardfile.sheets.grid import (
    LONGEST_CELL,
    MOST_COLUMNS,
    Cell,
    Grid,
    failed_formula,
    refuse_beyond_limits,
    row_label,
)
from engine.cardfile.sheets.headings import ROWS_SEARCHED, headings_found
from engine.text.csvtext import unmarked

_SEPARATORS = ",;\t|،؛"
# A formula's error, in any language of the menus, or a cell that was too narrow to show its number.
_ERROR = re.compile(r"#[¡¿]?[A-ZÀ-Ü][A-ZÀ-Ü/0]+[!?]|#N/?[ADV]|Err:5\d\d|#{3,}")


def read_csv(text: str) -> Grid:
    separator = max(_SEPARATORS, key=lambda each: _headings_with(text, each))
    grid: Grid = {}
    number = 0
    try:
        for number, cells in enumerate(_rows(text, separator, strict=True), start=1):
            if row := {n: _cell(cell) for n, cell in enumerate(cells, start=1) if cell.strip()}:
                grid[number] = row
                refuse_beyond_limits(number, max(row))
    except csv.Error as error:
        place = FilePart((row_label(number + 1),))
        raise CardFileError(place.describe(Phrase("open-quote"))) from error
    return grid


def looks_like_csv(text: str) -> bool:
    return any(_headings_with(text, separator) > 1 for separator in _SEPARATORS)


def _headings_with(text: str, separator: str) -> int:
    top: Grid = {}
    with suppress(csv.Error):
        rows = filter(any, _rows(text, separator, strict=False))
        for number, cells in enumerate(islice(rows, ROWS_SEARCHED), start=1):
            top[number] = dict(enumerate(cells[:MOST_COLUMNS], start=1))
    return headings_found(top)


def _rows(text: str, separator: str, *, strict: bool) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _cell(text: str) -> Cell:
    text = text.strip()[:LONGEST_CELL]
    return failed_formula(text) if _ERROR.fullmatch(text) else unmarked(text)
