"""Writing CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# A cell begins after a semicolon too, where that is the separator of lists.
_FORMULA = r"['\s]{0,40}+[-=+@#＝＋－＠'\s]|['\s]{0,40}?[\t\r]"
_NEEDS_MARK = re.compile(rf"(?:^|(?<=;))(?={_FORMULA})")
_MARK = re.compile(rf"(?:^|(?<=;))'(?={_FORMULA})")


def write_csv(rows: Iterable[Sequence[str | int | float | None]]) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs. Text that could be a formula gets a '."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_NEEDS_MARK.sub("'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def unmarked(cell: str) -> str:
    """The text that `write_csv` was given."""
    return _MARK.sub("", cell)
