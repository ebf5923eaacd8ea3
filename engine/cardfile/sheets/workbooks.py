"""The cells of an .xlsx workbook, and writing one.

python-calamine would be less code, but it gives errors and uncalculated formulas as empty cells,
and copies a shared string into every cell, so that a file of 70 kB can take gigabytes.
"""

import io
import re
import sys
import warnings
from collections.abc import Sequence
from typing import IO, Any

import openpyxl
from defusedxml.ElementTree import iterparse
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet

from engine.cardfile.fields import Reader
from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError, FilePart
from engine.cardfile.sheets.archive import unpacked
from engine.cardfile.sheets.grid import (
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_ROWS,
    Cell,
    Grid,
    Merged,
    NoValue,
    Rows,
    column_letters,
    failed_formula,
    refuse_beyond_limits,
)
from engine.cardfile.sheets.headings import headings_found

_CARDS, _GUIDE = "Cards", "Guide"
_MOST_SHEETS = 30
_MOST_MERGED_CELLS = 100_000
_WIDEST = 50
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def read_workbook(reader: Reader, data: bytes) -> Grid:
    """The one visible sheet that has cards, or the one called Cards. The others get a note."""
    sheets, hidden = _sheets(data)
    for title in hidden:
        reader.note(FilePart((_label(title),)), Phrase("hidden-sheet"))
    found = {title: headings_found(grid) for title, grid in sheets.items()}
    titles = [t for t in sheets if found[t] > 1] or sorted(found, key=found.__getitem__)[-1:]
    titles = [title for title in titles if title.strip().lower() == _CARDS.lower()] or titles
    if len(titles) > 1:
        raise CardFileError(Phrase("several-sheets", sheets=tuple(map(_label, titles))))
    for title, grid in sheets.items():
        our_guide = title == _GUIDE and all(row.keys() == {1} for row in grid.values())
        if grid and title not in titles and not our_guide:
            reader.note(FilePart((_label(title),)), Phrase("other-sheet", sheet=_label(titles[0])))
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
        _fill(book.create_sheet(_GUIDE), [[line] for line in guide])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, rows: Rows) -> None:
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            if isinstance(value, str):
                text = _LIKE_AN_ESCAPE.sub("_x005F_", ILLEGAL_CHARACTERS_RE.sub("", value))
                cell = sheet.cell(number, column, text)
                cell.data_type, cell.quotePrefix = "s", True  # text, even once it is edited
            elif value is not None:
                sheet.cell(number, column, value)


def _label(title: str) -> Phrase:
    return Phrase("sheet", title=title[:40])


def _sheets(data: bytes) -> tuple[dict[str, Grid], list[str]]:
    """The cells of the visible sheets by their titles, and the titles of the hidden ones."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that it would not save
            book = ExcelReader(unpacked(data), read_only=True, data_only=True, keep_links=False)
            book.read()
            parts = {sheet.name: link.target for sheet, link in book.parser.find_sheets()}
            sheets = [sheet for sheet in book.wb.worksheets if sheet.sheet_state == "visible"]
            if len(sheets) > _MOST_SHEETS:
                raise CardFileError(Phrase("too-many-sheets", limit=_MOST_SHEETS))
            grids = {s.title: _grid(s, book.archive.open(parts[s.title])) for s in sheets}
            return grids, [s.title for s in book.wb.worksheets if s.title not in grids]
    except CardFileError:
        raise
    except Exception as error:  # openpyxl has no one kind of error for a file that it cannot read
        raise CardFileError(Phrase("not-a-workbook")) from error


def _grid(sheet: Worksheet, xml: IO[bytes]) -> Grid:
    grid: Grid = {}
    rows = sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS)
    for number, cells in enumerate(rows, start=1):
        read = {n: _as_typed(cell) for n, cell in enumerate(cells, 1) if cell.value is not None}
        if any(read.values()):
            grid[number] = {column: cell for column, cell in read.items() if cell}
    _add_what_values_hide(xml, grid)
    return dict(sorted(grid.items()))


def _as_typed(cell: Any) -> Cell:
    """The text that was typed into the cell, or the reason that it cannot be known."""
    value = cell.value
    if cell.data_type == "e":
        return failed_formula(str(value))
    if cell.data_type == "d":
        return NoValue(Phrase("made-a-date"))
    if isinstance(value, str):
        # A line break is saved as _x000D_, and an emoji may be saved as two such escapes.
        halves = unescape(value[:LONGEST_CELL]).encode("utf-16", "surrogatepass")
        return sys.intern(halves.decode("utf-16", "replace").strip())  # many cells can share one
    if cell.data_type == "n" and cell.number_format.endswith("%"):
        return f"{100 * value:g}%"
    return f"{value:.0f}" if isinstance(value, float) and value.is_integer() else str(value)


def _add_what_values_hide(xml: IO[bytes], grid: Grid) -> None:
    """Merged cells and formulas without a result would pass for empty ones.

    openpyxl tells of them only in its other mode, which makes every cell of a merged range.
    """
    merged = 0
    for _, element in iterparse(xml):
        tag = element.tag.rpartition("}")[2]
        if tag == "c" and len(element) and "r" in element.attrib:
            _check_cell(element, grid)
        elif tag == "mergeCell":
            merged += _mark_merged(element.attrib["ref"], grid)
            if merged > _MOST_MERGED_CELLS:
                raise CardFileError(Phrase("too-many-merged"))
        elif tag == "row":
            element.clear()


def _check_cell(cell: Any, grid: Grid) -> None:
    row, column = coordinate_to_tuple(cell.get("r"))
    refuse_beyond_limits(row, column)
    if cell.find("{*}f") is not None and not cell.findtext("{*}v") and cell.get("t") != "str":
        grid.setdefault(row, {})[column] = NoValue(Phrase("uncalculated"))


def _mark_merged(cells: str, grid: Grid) -> int:
    """One clan merged over five rows is the clan of all five. Returns the cells looked at."""
    left, top, right, bottom = range_boundaries(cells)
    if not (left and top and right and bottom) or left not in grid.get(top, {}):
        return 0
    rows = range(top, min(bottom, MOST_ROWS) + 1)
    beside = dict.fromkeys(range(left + 1, min(right, MOST_COLUMNS) + 1), Merged())
    filled = [row for row in rows if row in grid]
    for row in filled:
        grid[row] = beside | grid[row] | {left: grid[top][left]}
    return len(rows) + len(filled) * len(beside)
