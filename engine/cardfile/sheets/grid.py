"""A sheet's cells, whichever format they came from."""

from collections.abc import Sequence

from msgspec import Struct

MOST_ROWS = 10_000
MOST_COLUMNS = 100
LONGEST_CELL = 1000  # the rest of a longer one is not looked at; no field is nearly so long
TOO_LARGE = f"is beyond a card sheet's {MOST_ROWS:,} rows and {MOST_COLUMNS} columns; clear it"


class NoValue(Struct, frozen=True):
    """A cell that is not empty, and has nothing to read."""

    cause: str


Cell = str | NoValue
Row = dict[int, Cell]  # the cells that are filled, by column from 1
Grid = dict[int, Row]  # the rows that have any, in order, by number from 1
Rows = Sequence[Sequence[str | int | None]]  # for writing


def failed_formula(shown: str) -> NoValue:
    return NoValue(f"holds the error {shown[:20]}; type the value itself")


def column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)
