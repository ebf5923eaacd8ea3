"""Telling the rows that sum a sheet up from its cards, by their numbers and not by their words."""

from collections import Counter
from collections.abc import Mapping

from engine.cardfile.fields import typed_number
from engine.text.spelling import fold

NUMBERS = ("cost", "points", "hand_points", "copies")
_LARGEST = 99  # that a card can have
# A total that was typed goes stale. One card can be as near to the sum of a few, though, and its
# cost and points to the sums of a dozen.
_STALE_BY, _FEW, _MANY = 0.25, 5, 15
_CARDS = "cards"  # beside the sums, how many cards they are of
_TOTALS_IN_1_1 = ("total", "totals", "grandtotal", "sum", "جمع", "جمعکل", "مجموع")

Cells = Mapping[str, str]  # a row's, by field, without its names
Sums = Counter[str]


def rows_of_totals(rows: Mapping[int, Cells]) -> set[int]:
    """The rows that hold only numbers, and whose numbers sum up or count other rows.

    Those may be all the rows above, the rows since the last total, or all the rows below.
    """
    numbers = {row: _numbers(cells) for row, cells in rows.items()}
    above, section, below = Sums(), Sums(), Sums()
    for own in numbers.values():
        below.update(own)
    totals = set()
    for row, own in numbers.items():
        below.subtract(own)
        if _only_numbers(rows[row]) and any(_sums_up(own, s) for s in (above, section, below)):
            totals.add(row)
            section = Sums()
        else:
            above.update(own)
            section.update(own)
    return totals | _counts({row: rows[row] for row in rows if row not in totals})


def was_a_total(name: str, cells: Cells) -> bool:
    """Whether Nar 1.1 passed this row over by its name. Its sheets have to read the same."""
    return fold(name) in _TOTALS_IN_1_1 and not cells.keys() & {"id", "kind", "clan", "effects"}


def _numbers(cells: Cells) -> Sums:
    """In hundredths, so that an average can be told from a whole number."""
    typed = {field: typed_number(cells.get(field, "")) for field in NUMBERS}
    return Sums({f: round(100 * n) for f, n in typed.items() if n is not None} | {_CARDS: 1})


def _only_numbers(cells: Cells) -> bool:
    """Dashes for empty cells do not count against that."""
    words = (cell for cell in cells.values() if cell.strip("-–—") and typed_number(cell) is None)
    return "id" not in cells and not any(words)


def _sums_up(own: Sums, sums: Sums) -> bool:
    """Whether too many of a row's numbers are their columns' sums for that to be chance."""
    cards, fields = sums[_CARDS], own.keys() - {_CARDS}
    exact = {field for field in fields if 0 < own[field] == sums[field]}
    others = (own[field] for field in fields if own[field] != sums[field])
    if cards > 1 and exact and all(n % 100 or n > 100 * _LARGEST for n in others):
        return True  # and its other numbers, such as averages, can be no card's
    near = {f for f in fields if own[f] > 0 and abs(own[f] - sums[f]) <= _STALE_BY * sums[f]}
    mostly = 2 * len(near) > len(fields) and ("copies" in near or cards >= _MANY)
    return cards >= _FEW and (len(exact) > 1 or mostly)


def _counts(rows: Mapping[int, Cells]) -> set[int]:
    """Where every card has a cost or points, the rows with only a large number of copies."""
    alone = {row for row, cells in rows.items() if cells.keys() == {"copies"}}
    cards = [cells for row, cells in rows.items() if row not in alone]
    if not cards or not all(cells.keys() & {"cost", "points"} for cells in cards):
        return set()
    most = max(typed_number(cells.get("copies", "")) or 1 for cells in cards)
    least = min(len(cards), most + 1)
    return {row for row in alone if (typed_number(rows[row]["copies"]) or 0) >= least}
