"""Reading card sets from TOML."""

from functools import cache
from importlib.resources import files

import msgspec

from engine.cards import CardSet


@cache
def builtin_cards() -> CardSet:
    """The card set that ships with Nar."""
    return msgspec.toml.decode((files("engine") / "cards.toml").read_bytes(), type=CardSet)
