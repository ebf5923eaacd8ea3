"""What a message is made of. `payloads` turns these into what Discord takes."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.screens.controls import Control
from bot.chat.screens.markup import directed
from render.pictures import Picture
from render.text.words import Words

MOST_OPTIONS = 25
MOST_BUTTONS_IN_A_ROW = 5
MOST_ROWS = 5  # in a classic message
MOST_COMPONENTS = 40  # in a V2 message
MOST_LAYOUT_TEXT = 4000


class Style(StrEnum):
    PLAIN = "secondary"
    MAIN = "primary"
    GO = "success"
    DANGER = "danger"


class Button(Struct, frozen=True):
    label: str
    control: Control
    style: Style = Style.PLAIN
    disabled: bool = False


class Option(Struct, frozen=True):
    label: str
    control: Control
    chosen: bool = False


class Menu(Struct, frozen=True):
    placeholder: str
    options: Sequence[Option]


Row = Sequence[Button] | Menu


class Text(Struct, frozen=True):
    text: str


class Art(Struct, frozen=True):
    """A picture that is drawn only if it gets sent."""

    name: str
    alt: str
    draw: Callable[[], Picture]


class Document(Struct, frozen=True):
    filename: str
    data: bytes


class Screen(Struct, frozen=True):
    """A classic message: text, then files, then controls. Only this kind can ping with its text."""

    text: str
    rows: Sequence[Row] = ()
    art: Art | None = None
    documents: Sequence[Document] = ()
    pings: Sequence[int] = ()
    # It only confirms what the table is about to show, so a tapped control need not send it.
    receipt: bool = False
    plainer: Callable[[], Screen] | None = None  # what to send if Discord refuses this


Block = Text | Art | Row


class Layout(Struct, frozen=True):
    """A Components V2 message, in which text, a picture and controls come in any order."""

    blocks: Sequence[Block]
    plainer: Callable[[], Layout] | None = None  # what to send if Discord refuses this

    @property
    def components(self) -> int:
        """How many Discord counts."""
        return sum(_components(block) for block in self.blocks if block)


Reply = Screen | Layout


class Form(Struct, frozen=True):
    """A dialogue with one line to fill in."""

    title: str
    control: Control
    label: str
    help: str
    longest: int


def compose(words: Words, *lines: str | Iterable[str] | None) -> str:
    """Lines and lists of lines as the text of one message; None is left out."""
    flat: list[str] = []
    for item in lines:
        flat += [item] if isinstance(item, str) else item or []
    return directed(words, "\n".join(flat).strip())


def with_heading(reply: Reply, text: str) -> Reply:
    """The reply and its plainer form with a line before their last text, above any buttons."""
    if plainer := reply.plainer:
        reply = replace(reply, plainer=lambda: with_heading(plainer(), text))
    if isinstance(reply, Screen):
        return replace(reply, text=f"{text}\n{reply.text}", receipt=False)
    blocks = list(reply.blocks)
    place, last = [(n, block) for n, block in enumerate(blocks) if isinstance(block, Text)][-1]
    blocks[place] = Text(f"{text}\n{last.text}")
    return replace(reply, blocks=blocks)


def digest(*parts: object) -> str:
    return hashlib.blake2s(repr(parts).encode(), digest_size=8).hexdigest()


def _components(block: Block) -> int:
    if isinstance(block, Text | Art):
        return 1
    return 2 if isinstance(block, Menu) else 1 + len(block)
