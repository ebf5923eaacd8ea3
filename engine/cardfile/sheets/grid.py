"""A sheet's cells, whichever format they came from."""

from collections.abc import Sequence

from msgspec import Struct

from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError, FilePart

MOST_ROWS = 10_000
MOST_COLUMNS = 100
LONGEST_CELL = 1000  # the rest of a longer one is not looked at; no field is nearly so long


class NoValue(Struct, frozen=True):
    """A cell that is not empty, and has nothing to read."""

    cause: Phrase


class Merged(Struct, frozen=True):
    """A cell that is merged with the one before it in its row."""


Cell = str | NoValue | Merged
SheetRow = dict[int, Cell]  # the cells that are filled, by column from 1
Grid = dict[int, SheetRow]  # the rows that have any, in order, by number from 1
Rows = Sequence[Sequence[str | int | None]]  # for writing


def failed_formula(shown: str) -> NoValue:
    return NoValue(Phrase("failed-formula", error=shown[:20]))


def refuse_beyond_limits(row: int, column: int) -> None:
    if row > MOST_ROWS or column > MOST_COLUMNS:
        problem = Phrase("beyond-the-sheet", rows=MOST_ROWS, columns=MOST_COLUMNS)
        raise CardFileError(FilePart((row_label(row), column_label(column))).describe(problem))


def row_label(row: int) -> Phrase:
    return Phrase("row", number=row)


def column_label(column: int) -> Phrase:
    return Phrase("column", letters=column_letters(column))


def column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)
