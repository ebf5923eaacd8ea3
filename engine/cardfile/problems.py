"""What is wrong with a card file, and where."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from engine.cardfile.phrases import Phrase

Label = tuple[Phrase | str, ...]  # from the whole to the part, as in: row 2, column B


class CardFileError(ValueError):
    """Its arguments are phrases, and `problems` has each as a line of English."""

    @property
    def problems(self) -> list[str]:
        return [str(phrase) for phrase in self.args]

    def __str__(self) -> str:
        return "\n".join(self.problems)


class FilePart(Struct, frozen=True):
    """A part of a file, in the words by which its author would find it."""

    label: Label = ()
    # In a spreadsheet, the cell that holds each field, by its path from here, as in "name.fa".
    cells: Mapping[str, Label] = {}
    path: str = ""

    def within(self, key: str) -> FilePart:
        key = key[:40]
        path = f"{self.path}.{key}" if self.path else key
        return FilePart(self.cells.get(path) or (*self.label, key), self.cells, path)

    def entry(self, number: int) -> FilePart:
        if self.cells:
            return FilePart((*self.label, Phrase("entry", number=number)))
        return FilePart((*self.label[:-1], f"{self.label[-1]} {number}"))

    def describe(self, problem: Phrase) -> Phrase:
        return Phrase("at", place=self.label, problem=problem) if self.label else problem


def named(part: Phrase, name: object) -> Phrase:
    """A row, column or card with its name after it, if it has one."""
    return Phrase("named", part=part, name=name[:40]) if name and isinstance(name, str) else part
