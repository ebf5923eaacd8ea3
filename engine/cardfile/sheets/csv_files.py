"""The cells of a CSV file, with whichever separator its spreadsheet uses."""

import csv
import io
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from engine.cardfile.problems import CardFileError
from engine.cardfile.sheets.grid import (
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_LARGE,
    Cell,
    Grid,
    column_letters,
    failed_formula,
)
from engine.cardfile.sheets.headings import ROWS_SEARCHED, headings_found
from engine.text.csvtext import unmarked

_SEPARATORS = ",;\t|،؛"
_ERRORS = ("#NAME?", "#VALUE!", "#REF!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!")


def read_csv(text: str) -> Grid:
    separator = max(_SEPARATORS, key=lambda each: _headings_with(text, each))
    grid: Grid = {}
    number = 0
    try:
        for number, cells in enumerate(_rows(text, separator, strict=True), start=1):
            if row := {n: _cell(cell) for n, cell in enumerate(cells, start=1) if cell.strip()}:
                grid[number] = row
                if number > MOST_ROWS or max(row) > MOST_COLUMNS:
                    place = f"row {number}, column {column_letters(max(row))}"
                    raise CardFileError([f"{place}: {TOO_LARGE}"])
    except csv.Error as error:
        raise CardFileError(
            [f'row {number + 1}: a " opens a cell, and no " closes it just before the next cell']
        ) from error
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
    return failed_formula(text) if text in _ERRORS else unmarked(text)
