"""The set's own fields, each under a flat name such as "players.2.deck"."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import to_builtins

from engine.cardfile.keywords import keyword, nearest
from engine.cardfile.phrases import Phrase
from engine.cards import HARBOUR, CardSet, TableSize
from engine.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from engine.text.spelling import fold

_LIST_ITEM = re.compile(r"[^\s,،;؛+/\[\]]+")


def settings_of(cards: CardSet) -> dict[str, Any]:
    whole = to_builtins(cards, str_keys=True)
    return dict(_flattened({k: v for k, v in whole.items() if k not in ("cards", HARBOUR)}))


@cache
def defaults() -> dict[str, Any]:
    sizes = dict.fromkeys(range(MIN_PLAYERS, MAX_PLAYERS + 1), TableSize())
    return settings_of(CardSet(cards=(), players=sizes))


def path_of(name: str) -> str | None:
    """The setting that is meant, whether its parts are joined by dots, spaces or underscores."""
    return _paths().get(_words(name))


def suggestion_for(name: str) -> Phrase:
    """For a name that is no setting's. It never offers one table size for another."""
    typed = _words(name)
    numbers = {word for word in typed if word.isdecimal()}
    sized = [path for path in defaults() if numbers == set(re.findall(r"\d+", path))]
    holding = [path for path in sized if set(typed) <= set(_words(path))]
    if meant := holding[0] if len(holding) == 1 else nearest(".".join(typed), sized):
        return Phrase("did-you-mean", word=meant)
    return Phrase("use-one-of", words=tuple(defaults()))


@cache
def _paths() -> dict[tuple[str, ...], str]:
    return {_words(path): path for path in defaults()}


def _words(name: str) -> tuple[str, ...]:
    return tuple(map(fold, re.findall(r"\d+|[^\W\d_]+", keyword(name))))


def put(settings: dict[str, Any], path: str, cell: str | None) -> None:
    *parents, last = path.split(".")
    for parent in parents:
        settings = settings.setdefault(parent, {})
    if cell is not None:
        is_list = isinstance(defaults()[path], tuple | list)
        settings[last] = _LIST_ITEM.findall(cell) if is_list else cell


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
