"""Loading the card set that the host asks for."""

from pathlib import Path

from bot.problem import Problem
from bot.settings import Settings
from engine.cardfile import MOST_BYTES, CardFileError, read_cards
from engine.cards import CardSet
from engine.sets import builtin_cards


def configured_cards(settings: Settings) -> CardSet:
    return load_cards(settings.cards) if settings.cards else builtin_cards()


def load_cards(path: Path) -> CardSet:
    from render.pictures import art_names  # here, because simulation workers import this module

    try:
        return read_cards(read_up_to(path, MOST_BYTES + 1), art_names())
    except CardFileError as error:
        raise Problem("\n".join(f"{path}: {problem}" for problem in error.problems)) from error


def read_up_to(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from error
