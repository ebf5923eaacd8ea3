"""What is wrong with a card file, and where."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from engine.text.spelling import printable


class CardFileError(ValueError):
    """Each problem is one line, and whatever it quotes from the file is harmless to print."""

    def __init__(self, problems: list[str]) -> None:
        self.problems = [printable(problem) for problem in problems]
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)


class Place(Struct, frozen=True):
    """A part of a file, in the words by which its author would find it."""

    label: str = ""
    # In a spreadsheet, the cell that holds each field, by its path from here, as in "name.fa".
    cells: Mapping[str, str] = {}
    path: str = ""

    def within(self, key: str) -> Place:
        key = key[:40]
        path = f"{self.path}.{key}" if self.path else key
        label = self.cells.get(path) or (f"{self.label}, {key}" if self.label else key)
        return Place(label, self.cells, path)

    def entry(self, number: int) -> Place:
        if self.cells:
            return Place(f"{self.label}, entry {number}")
        return Place(f"{self.label} {number}")

    def describe(self, problem: str) -> str:
        return f"{self.label}: {problem}" if self.label else problem
