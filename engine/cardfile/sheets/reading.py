"""From a sheet's cells to a draft of a card set. Whatever is not read gets a note."""

import re
from typing import Any, NamedTuple
from unicodedata import normalize

from engine.cardfile.draft import Draft, RawCard, refuse_newer_format, refuse_too_many
from engine.cardfile.fields import Reader
from engine.cardfile.keywords import keyword
from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError, FilePart, Label, named
from engine.cardfile.sheets import settings
from engine.cardfile.sheets.effect_cells import read_effects
from engine.cardfile.sheets.grid import Grid, Merged, NoValue, SheetRow, column_label, row_label
from engine.cardfile.sheets.headings import SETTING, VALUE, heading_row, read_headings
from engine.cardfile.sheets.totals import NUMBERS, rows_of_totals, was_a_total
from engine.cards import HARBOUR
from engine.text.spelling import without_marks

# What spreadsheets make of "007" or "March 1". A CSV file keeps no trace of what was typed.
_NUMBER_OR_DATE = re.compile(r"[\d\W]+(E[+-]\d+)?|\d+-[A-Z][a-z]{2}(-\d+)?|[A-Z][a-z]{2}-\d+")


class _ReadRow(NamedTuple):
    number: int
    names: dict[str, str]  # by language
    cells: dict[str, str]  # the others that are filled, by field

    @property
    def name(self) -> str:
        return next(iter(self.names.values()), "")

    @property
    def place(self) -> FilePart:
        return FilePart((named(row_label(self.number), self.name),))


def sheet_draft(reader: Reader, grid: Grid) -> Draft:
    top = heading_row(grid)
    if top is None:
        raise CardFileError(Phrase("no-headings"))
    for number in (number for number in grid if number < top):
        first = grid[number][min(grid[number])]
        reader.note(FilePart((named(row_label(number), first),)), Phrase("above-headings"))
    return _Sheet(reader, grid, top).draft()


def _meant_as_a_setting(row: _ReadRow) -> bool:
    """Whether it has a setting's name and a value. A card may well be called Starter, though."""
    path = settings.path_of(row.name) if VALUE in row.cells or len(row.cells) == 1 else None
    return path is not None and (VALUE in row.cells or path != "starter")


class _Sheet:
    def __init__(self, reader: Reader, grid: Grid, top: int) -> None:
        self._reader, self._grid, self._top = reader, grid, top
        self._headings: SheetRow = {
            n: cell for n, cell in grid[top].items() if not isinstance(cell, Merged)
        }
        self._columns = read_headings(reader, top, self._headings)  # by field
        self._settings: dict[str, Any] = {}
        self._setting_cells: dict[str, Label] = {}

    def draft(self) -> Draft:
        rows = self._card_rows()
        totals = rows_of_totals({row.number: row.cells for row in rows})
        totals |= {row.number for row in rows if was_a_total(row.name, row.cells)}
        harbours = [row.number for row in rows if keyword(row.cells.get("id", "")) == HARBOUR][:1]
        refuse_too_many(len(rows) - len(totals) - len(harbours))
        cards: list[RawCard | None] = []
        harbour = None
        for row in rows:
            if row.number in totals:
                self._reader.note(row.place, Phrase("totals"))
            elif row.number in harbours:
                harbour = self._card(row)
            else:
                cards.append(self._card(row))
        refuse_newer_format(self._settings)
        if not cards:
            self._reader.complain(FilePart(), Phrase("no-rows", row=row_label(self._top)))
        return Draft(self._settings, cards, harbour, FilePart(cells=self._setting_cells))

    def _card_rows(self) -> list[_ReadRow]:
        """The rows that may be cards. Settings are taken in on the way."""
        rows = []
        for number, cells in self._grid.items():
            if number <= self._top or cells == self._grid[self._top]:
                continue
            row = self._read(number, cells)
            if keyword(row.cells.get("kind", "")) == SETTING:
                self._add_setting(row)
            elif _meant_as_a_setting(row):
                self._reader.complain(row.place, Phrase("setting-as-card"))
            elif row.cells or 0 < len(row.names) == len(self._columns):
                rows.append(row)
            elif row.names:
                self._reader.note(row.place, Phrase("only-a-name"))
        return rows

    def _read(self, number: int, cells: SheetRow) -> _ReadRow:
        filled = (column for column, cell in cells.items() if not isinstance(cell, Merged))
        if stray := min((n for n in filled if n not in self._headings), default=None):
            problem = Phrase("no-heading", row=row_label(self._top))
            self._reader.complain(FilePart((row_label(number), self._column(stray))), problem)
        row = _ReadRow(number, {}, {})
        for field, column in self._columns.items():
            cell = cells.get(column, "")
            if isinstance(cell, NoValue):
                place = FilePart((row_label(number), self._column(column)))
                self._reader.complain(place, cell.cause)
            elif isinstance(cell, str) and without_marks(cell).strip():
                texts = row.names if field.startswith("name.") else row.cells
                texts[field.removeprefix("name.")] = normalize("NFC", cell)  # macOS parts accents
        return row

    def _card(self, row: _ReadRow) -> RawCard:
        places = {field: self._cell(row, field) for field in self._columns}
        name_column = f"name.{next(iter(row.names))}" if row.names else next(iter(places))
        place = FilePart(row.place.label, places | {"name": places[name_column]})
        for field, column in self._columns.items():
            if isinstance(self._grid[row.number].get(column), Merged):
                # A number that is lost becomes a default, which nobody would notice.
                report = self._reader.complain if field in NUMBERS else self._reader.note
                report(FilePart(places[field]), Phrase("merged"))
        if _NUMBER_OR_DATE.fullmatch(row.name):
            self._reader.note(place.within("name"), Phrase("name-may-have-changed"))
        fields: dict[str, Any] = row.cells | ({"name": row.names} if row.names else {})
        if fields.pop(VALUE, None):
            self._reader.complain(place.within(VALUE), Phrase("value-of-a-card"))
        if effects := fields.get("effects"):
            fields["effects"] = read_effects(self._reader, effects, place.within("effects"))
        return RawCard(fields, place)

    def _add_setting(self, row: _ReadRow) -> None:
        if (path := settings.path_of(row.name)) is None:
            advice = settings.suggestion_for(row.name)
            self._reader.complain(row.place, Phrase("unknown-setting", advice=advice))
        elif path in self._setting_cells:
            self._reader.complain(row.place, Phrase("setting-twice"))
        elif VALUE not in self._columns:
            self._reader.complain(row.place, Phrase("setting-without-column"))
        else:
            self._setting_cells[path] = self._cell(row, VALUE)
            settings.put(self._settings, path, row.cells.get(VALUE))
            for field in (field for field in row.cells if field not in ("kind", VALUE)):
                self._reader.note(FilePart(self._cell(row, field)), Phrase("beside-a-setting"))

    def _cell(self, row: _ReadRow, field: str) -> Label:
        return (*row.place.label, self._column(self._columns[field]))

    def _column(self, column: int) -> Phrase:
        return named(column_label(column), self._headings.get(column))
