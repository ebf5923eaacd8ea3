"""From a sheet's cells to a draft of a card set."""

from typing import Any
from unicodedata import normalize

from engine.cardfile.draft import Draft, Entry, refuse_newer_format, refuse_too_many
from engine.cardfile.fields import Reader
from engine.cardfile.keywords import keyword, suggestion
from engine.cardfile.problems import CardFileError, Place
from engine.cardfile.sheets import settings
from engine.cardfile.sheets.effect_cells import read_effects
from engine.cardfile.sheets.grid import Grid, NoValue, Row, column_letters
from engine.cardfile.sheets.headings import SETTING, VALUE, field_of, heading_row, probably_meant
from engine.cards import HARBOUR
from engine.text.spelling import fold, without_marks

NO_HEADINGS = "no row has the headings of the columns; begin with one such as name, cost, points"
_TOTALS = ("total", "totals", "grandtotal", "sum", "جمع", "جمعکل", "مجموع")


def sheet_draft(reader: Reader, grid: Grid) -> Draft:
    top = heading_row(grid)
    if top is None:
        raise CardFileError([NO_HEADINGS])
    sheet = _Sheet(reader, top, grid[top])
    for number, row in grid.items():
        if number > top and row != grid[top]:
            sheet.add(number, row)
    return sheet.draft()


class _Sheet:
    def __init__(self, reader: Reader, top: int, headings: Row) -> None:
        self._reader = reader
        self._top = top
        self._headings = headings
        self._columns: dict[str, int] = {}  # by field
        self._cards: list[Entry | None] = []
        self._harbour: Entry | None = None
        self._settings: dict[str, Any] = {}
        self._setting_cells: dict[str, str] = {}
        self._notes: list[str] = []
        self._read_headings()

    def add(self, number: int, row: Row) -> None:
        cells = self._texts(number, row)
        names = {field[5:]: cells[field] for field in cells if field.startswith("name.")}
        name = next(iter(names.values()), "")
        label = f"row {number} ({name[:40]})" if name else f"row {number}"
        if keyword(cells.get("kind", "")) == SETTING:
            self._add_setting(number, name, cells.get(VALUE))
        elif fold(name) in _TOTALS and not cells.keys() & {"id", "kind", "clan", "effects"}:
            self._notes.append(f"{label} is taken for a row of totals, and is not a card")
        elif names and len(names) == len(cells) < len(self._columns):
            self._reader.complain(
                Place(label),
                "has a name and nothing else; remove it, or if it is a card give it a cost",
            )
        elif cells:
            self._add_card(label, names, cells)

    def draft(self) -> Draft:
        refuse_newer_format(self._settings)
        refuse_too_many(len(self._cards))
        if not self._cards:
            self._reader.complain(Place(), f"there are no cards below row {self._top}'s headings")
        place = Place(cells=self._setting_cells)
        return Draft(self._settings, self._cards, self._harbour, place, notes=tuple(self._notes))

    def _read_headings(self) -> None:
        unknown = {}
        for column, heading in self._headings.items():
            if (field := field_of(heading)) is None:
                unknown[column] = heading if isinstance(heading, str) else "an error"
            elif (first := self._columns.setdefault(field, column)) != column:
                self._complain(self._top, column, f"repeats column {column_letters(first)}")
        # English leads wherever its column is, since the first name stands in for missing ones.
        self._columns = dict(sorted(self._columns.items(), key=lambda item: item[0] != "name.en"))
        for column, heading in unknown.items():
            meant = probably_meant(heading)
            if meant and field_of(meant) not in self._columns:
                advice = f'did you mean "{meant}"? If not, head it "notes"'
                self._complain(self._top, column, f"there is no such column; {advice}")
            else:
                self._notes.append(f"{self._column(column)} is not one of Nar's, and is not read")
        if not any(field.startswith("name.") for field in self._columns):
            self._reader.complain(Place(f"row {self._top}"), 'no column is headed "name"')
            raise CardFileError(self._reader.problems)

    def _texts(self, number: int, row: Row) -> dict[str, str]:
        for column in sorted(row.keys() - self._headings.keys())[:1]:
            advice = f"give it one in row {self._top}, or in CSV put quotes around a cell with a ,"
            self._complain(number, column, f"is filled, in a column with no heading; {advice}")
        texts = {}
        for field, column in self._columns.items():
            cell = row.get(column, "")
            if isinstance(cell, NoValue):
                self._complain(number, column, cell.cause)
            elif without_marks(cell).strip():
                texts[field] = normalize("NFC", cell)  # macOS may keep accents apart
        return texts

    def _add_card(self, label: str, names: dict[str, str], cells: dict[str, str]) -> None:
        places = {field: f"{label}, {self._column(n)}" for field, n in self._columns.items()}
        name_column = f"name.{next(iter(names))}" if names else next(iter(places))
        place = Place(label, places | {"name": places[name_column]})
        fields: dict[str, Any] = {f: text for f, text in cells.items() if "." not in f}
        if names:
            fields["name"] = names
        if fields.pop(VALUE, None):
            self._reader.complain(place.within(VALUE), f'is only for a row of the kind "{SETTING}"')
        if "effects" in fields:
            fields["effects"] = read_effects(
                self._reader, fields["effects"], place.within("effects")
            )
        if keyword(fields.get("id", "")) == HARBOUR and self._harbour is None:
            self._harbour = Entry(fields, place)
        else:
            self._cards.append(Entry(fields, place))

    def _add_setting(self, number: int, name: str, value: str | None) -> None:
        row = Place(f"row {number} ({name[:40]})")
        if (path := settings.path_of(name)) is None:
            advice = suggestion(keyword(name), settings.defaults())
            self._reader.complain(row, f"there is no such setting; {advice}")
        elif path in self._setting_cells:
            self._reader.complain(row, "this setting is given twice")
        elif VALUE not in self._columns:
            self._reader.complain(row, f'a setting needs a column headed "{VALUE}"')
        else:
            self._setting_cells[path] = f"{row.label}, {self._column(self._columns[VALUE])}"
            settings.put(self._settings, path, value)

    def _column(self, column: int) -> str:
        heading = self._headings.get(column)
        named = f" ({heading[:40]})" if isinstance(heading, str) else ""
        return f"column {column_letters(column)}{named}"

    def _complain(self, row: int, column: int, problem: str) -> None:
        self._reader.complain(Place(f"row {row}, {self._column(column)}"), problem)
