"""A table's log, which only ever grows: each event of its game, and each takeback."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import Struct

from engine.rules.events import Event


class Author(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    CLOCK = "clock"  # a time-out
    RULES = "rules"  # what follows a move by itself, such as a rest


class LogEntry(Struct, frozen=True, omit_defaults=True):
    number: int
    place: int  # of the event in the game's history
    author: Author
    event: Event
    takeback: bool = False  # the event is undone, with all that followed it


def without_undone(entries: Sequence[LogEntry]) -> list[LogEntry]:
    """The takebacks among these consecutive entries, and the events that stand."""

    def newest_first() -> Iterator[LogEntry]:
        undone_from = float("inf")
        for entry in reversed(entries):
            if entry.takeback:
                undone_from = min(undone_from, entry.place)
            if entry.takeback or entry.place < undone_from:
                yield entry

    return list(newest_first())[::-1]


def place_from(entries: Sequence[LogEntry], number: int, otherwise: int) -> int:
    """The place in the history of the first event that stands, from that entry on."""
    standing = (e for e in without_undone(entries) if e.number >= number and not e.takeback)
    return next((entry.place for entry in standing), otherwise)


def standing_moves(entries: Sequence[LogEntry]) -> list[LogEntry]:
    return [e for e in without_undone(entries) if e.event.action and not e.takeback]
