"""Loading the card set that the host asks for."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from bot.problem import Problem
from bot.settings import Settings
from engine.cardfile import MOST_BYTES, Phrase, examine_cards
from engine.cards import CardSet
from engine.cards.sets import DEFAULT_SET, builtin_cards, builtin_names
from engine.text.spelling import printable


def configured_cards(settings: Settings) -> CardSet:
    """The default for new tables."""
    return named_cards(settings.cards) if settings.cards else builtin_cards(DEFAULT_SET)


def named_cards(name_or_file: str | Path) -> CardSet:
    name = builtin_named(name_or_file)
    return builtin_cards(name) if name else load_cards(Path(name_or_file))


def builtin_named(name_or_file: str | Path) -> str | None:
    """The built-in set that is meant. A file of the same name comes first."""
    name = str(name_or_file).lower()
    return name if name in builtin_names() and not Path(name_or_file).is_file() else None


def load_cards(path: Path) -> CardSet:
    """Raises `Problem`. What was passed over is noted on standard error."""
    from render.pictures import art_names  # here, because simulation workers import this module

    found = examine_cards(card_file(path), art_names(), filename=path.name)
    for note in found.notes:
        print(printable(f"{path}: note: {note}"), file=sys.stderr)
    if found.cards is None:
        raise problems_in(path, found.problems)
    return found.cards


def card_file(path: Path) -> bytes:
    if not (path.suffix or path.parent.name or os.path.lexists(path)):
        raise Problem(
            f"Cannot read {path}: No such file, nor such a built-in set. "
            f"Those are: {', '.join(builtin_names())}."
        )
    return read_up_to(path, MOST_BYTES + 1)


def problems_in(file: str | Path, problems: Iterable[Phrase]) -> Problem:
    return Problem("\n".join(f"{file}: {problem}" for problem in problems))


def read_up_to(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from error
