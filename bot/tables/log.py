"""A table's log, which only ever grows: each event of its game, and each takeback."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import Struct

from engine.game.state import Event


class Author(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    CLOCK = "clock"  # a time-out
    RULES = "rules"  # what follows a move by itself, such as a rest


class Entry(Struct, frozen=True, omit_defaults=True):
    number: int
    place: int  # of the event in the game's history
    author: Author
    event: Event
    takeback: bool = False  # the event is undone, with all that followed it


def without_undone(entries: Sequence[Entry]) -> list[Entry]:
    """The takebacks among these consecutive entries, and the events that stand."""

    def newest_first() -> Iterator[Entry]:
        undone_from = float("inf")
        for entry in reversed(entries):
            if entry.takeback:
                undone_from = min(undone_from, entry.place)
            if entry.takeback or entry.place < undone_from:
                yield entry

    return list(newest_first())[::-1]


def standing_moves(entries: Sequence[Entry]) -> list[Entry]:
    return [e for e in without_undone(entries) if e.event.action and not e.takeback]
