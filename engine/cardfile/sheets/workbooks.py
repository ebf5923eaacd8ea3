"""The cells of an .xlsx workbook, and writing one."""

import io
import warnings
from collections.abc import Sequence
from typing import Any

import openpyxl
from defusedxml.ElementTree import iterparse
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from engine.cardfile.problems import CardFileError
from engine.cardfile.sheets.archive import unpacked
from engine.cardfile.sheets.grid import (
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_LARGE,
    Grid,
    NoValue,
    Rows,
    column_letters,
    failed_formula,
)
from engine.cardfile.sheets.headings import headings_found

NOT_A_WORKBOOK = "it is damaged, or is not an Excel workbook; save it again as .xlsx or as CSV"
_CARDS = "Cards"
_MOST_SHEETS = 30
_MOST_MERGED_CELLS = 100_000
_WIDEST = 50
_UNCALCULATED = NoValue("is a formula that was saved without its result; type the value itself")


def read_workbook(data: bytes) -> Grid:
    """The one sheet that has cards, or the one that is called Cards."""
    sheets = _visible_sheets(data)
    found = {title: headings_found(grid) for title, grid in sheets.items()}
    titles = [title for title in sheets if found[title] > 1] or sorted(
        found, key=found.__getitem__
    )[-1:]
    titles = [title for title in titles if title.strip().lower() == _CARDS.lower()] or titles
    if len(titles) > 1:
        listed = ", ".join(f'"{title[:40]}"' for title in titles)
        raise CardFileError(
            [f'the sheets {listed} all have cards; put them on one, and call it "{_CARDS}"']
        )
    return sheets[titles[0]] if titles else {}


def write_workbook(rows: Rows, guide: Sequence[str]) -> bytes:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = _CARDS, "B2"
    _fill(sheet, rows)
    for cell in sheet[1]:
        cell.font = Font(bold=True)
    for column, cells in enumerate(zip(*rows, strict=True), start=1):
        longest = max(len(str(cell or "")) for cell in cells)
        sheet.column_dimensions[column_letters(column)].width = min(longest + 3, _WIDEST)
    if guide:
        _fill(book.create_sheet("Guide"), [[line] for line in guide])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, rows: Rows) -> None:
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            if isinstance(value, str):
                cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("", value))
                cell.data_type, cell.quotePrefix = "s", True  # text, even once it is edited
            elif value is not None:
                sheet.cell(number, column, value)


def _visible_sheets(data: bytes) -> dict[str, Grid]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that it would not save
            book = openpyxl.load_workbook(
                unpacked(data), read_only=True, data_only=True, keep_links=False
            )
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(sheets) > _MOST_SHEETS:
                raise CardFileError([f"it has more than {_MOST_SHEETS} sheets"])
            return {str(sheet.title): _grid(sheet) for sheet in sheets}
    except CardFileError:
        raise
    except Exception as error:  # openpyxl has no one kind of error for a file that it cannot read
        raise CardFileError([NOT_A_WORKBOOK]) from error


def _grid(sheet: Any) -> Grid:
    grid: Grid = {}
    rows = sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS, values_only=True)
    for number, values in enumerate(rows, start=1):
        texts = {n: _text(value) for n, value in enumerate(values, start=1) if value is not None}
        if any(texts.values()):
            grid[number] = {column: text for column, text in texts.items() if text}
    _add_what_values_hide(sheet, grid)
    return dict(sorted(grid.items()))


def _text(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return (f"{value:.0f}" if whole else str(value))[:LONGEST_CELL].strip()


def _add_what_values_hide(sheet: Any, grid: Grid) -> None:
    """Merged cells and formulas without a result would pass for empty ones.

    openpyxl tells of them only in its other mode, which makes every cell of a merged range.
    """
    merged = 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            tag = element.tag.rpartition("}")[2]
            if tag == "c" and len(element) and "r" in element.attrib:
                _check_cell(element, grid)
            elif tag == "mergeCell":
                merged += _spread_down(element.attrib["ref"], grid)
                if merged > _MOST_MERGED_CELLS:
                    raise CardFileError(["it has too many merged cells; unmerge them"])
            elif tag == "row":
                element.clear()


def _check_cell(cell: Any, grid: Grid) -> None:
    row, column = coordinate_to_tuple(cell.get("r"))
    if row > MOST_ROWS or column > MOST_COLUMNS:
        raise CardFileError([f"row {row}, column {column_letters(column)}: {TOO_LARGE}"])
    result = cell.findtext("{*}v")
    if cell.get("t") == "e":
        grid.setdefault(row, {})[column] = failed_formula(result or "")
    elif cell.find("{*}f") is not None and not result and cell.get("t") != "str":
        grid.setdefault(row, {})[column] = _UNCALCULATED


def _spread_down(cells: str, grid: Grid) -> int:
    """One clan merged over five rows is the clan of all five. Returns the rows looked at."""
    column, top, _, bottom = range_boundaries(cells)
    if not (column and top and bottom) or column not in grid.get(top, {}):
        return 0
    rows = range(top + 1, min(bottom, MOST_ROWS) + 1)
    for row in rows:
        if row in grid:
            grid[row][column] = grid[top][column]
    return len(rows)
