"""A message as plain data, so that it can be built, compared and tested without Discord."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from msgspec import Struct

from bot.chat.screens.markup import directed
from render.pictures import Picture
from render.text.words import Words

MOST_OPTIONS = 25


class Style(StrEnum):
    PLAIN = "secondary"
    MAIN = "primary"
    GO = "success"
    DANGER = "danger"


class Button(Struct, frozen=True):
    label: str
    control: str
    style: Style = Style.PLAIN
    disabled: bool = False


class Option(Struct, frozen=True):
    label: str
    value: str
    description: str = ""
    chosen: bool = False


class Menu(Struct, frozen=True):
    placeholder: str
    control: str
    options: Sequence[Option]


Row = Sequence[Button] | Menu


class Art(Struct, frozen=True):
    """A picture that is drawn only if it gets sent."""

    name: str
    alt: str
    draw: Callable[[], Picture]


class Document(Struct, frozen=True):
    filename: str
    data: bytes


class Screen(Struct, frozen=True):
    text: str
    rows: Sequence[Row] = ()
    art: Art | None = None
    documents: Sequence[Document] = ()
    pings: Sequence[int] = ()
    # It only confirms what the table is about to show, so a tapped control need not send it.
    receipt: bool = False


def control(verb: str, table_id: str = "", *arguments: object) -> str:
    """A custom id that holds all that its handler needs, and so outlives a restart."""
    return ":".join(["nar", verb, table_id, *map(str, arguments)])


def compose(words: Words, *lines: str | Iterable[str] | None) -> str:
    """Lines and lists of lines as the text of one message; None is left out."""
    flat: list[str] = []
    for item in lines:
        flat += [item] if isinstance(item, str) else item or []
    return directed(words, "\n".join(flat).strip())


def digest(*parts: object) -> str:
    return hashlib.blake2s(repr(parts).encode(), digest_size=8).hexdigest()
