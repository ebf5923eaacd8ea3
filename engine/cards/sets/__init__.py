"""The card sets that ship with Nar: each is a card file in this folder."""

from functools import cache
from importlib.resources import files

import msgspec

from engine.cards import CardSet

CLASSIC = "classic"
DEFAULT_SET = "saga"  # for new tables and the tutorial


def builtin_names() -> tuple[str, ...]:
    """From the simplest set to the richest, as they are offered."""
    return CLASSIC, "saga", "jarls"


def builtin_toml(name: str = CLASSIC) -> str:
    if name not in builtin_names():
        raise ValueError(f"no built-in set is called {name!r}; try {', '.join(builtin_names())}")
    return (files(__name__) / f"{name}.toml").read_text(encoding="utf-8")


def builtin_cards(name: str = CLASSIC) -> CardSet:
    """A card set that ships with Nar."""
    return _load(name)


def builtin_name(cards: CardSet) -> str | None:
    """Which built-in set this is, if any."""
    return next((name for name in builtin_names() if builtin_cards(name) == cards), None)


@cache
def _load(name: str) -> CardSet:
    return msgspec.toml.decode(builtin_toml(name), type=CardSet)
