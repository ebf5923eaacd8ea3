"""A screen as the arguments that discord.py sends. This is where Discord's limits are enforced.

Text that is too long is cut. Too many controls are a fault in the screen, and raise `ValueError`.
"""

import asyncio
import io
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import discord
from discord import ui

from bot.chat.screens import blocks, markup
from bot.chat.screens.blocks import Art, Form, Layout, Menu, Reply, Row, Screen, Text
from bot.chat.screens.controls import COPY_MARK, PREFIX
from render.text.plaintext import shorten

_CONTENT = 2000
_EMBED_TEXTS = (4000, 2000)  # a message's embeds share 6,000 characters
_ALT_TEXT = 1024
_BUTTON_LABEL = 80
_FORM_LABEL = 45
_CUSTOM_ID = 100

# One thread: the sprite caches are not shared between threads, and more would starve the loop.
_drawing_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


class _Upload(discord.File):
    """A file whose bytes are freed as soon as it has been sent."""

    def close(self) -> None:
        super().close()
        # discord.py leaves the buffer referring to itself, which only a full collection would free.
        vars(self.fp).pop("close", None)


async def for_sending(screen: Reply) -> dict[str, Any]:
    files = await _files(screen)
    payload = _text_and_controls(screen, files) | {"files": files}
    return {name: value for name, value in payload.items() if value}


async def for_editing(screen: Reply, *, keep_files: bool = False) -> dict[str, Any]:
    if keep_files and isinstance(screen, Screen):
        return _text_and_controls(screen, [])
    files = await _files(screen)
    return _text_and_controls(screen, files) | {"attachments": files}


def modal(form: Form) -> ui.Modal:
    dialogue = ui.Modal(title=markup.label(form.title, _FORM_LABEL), custom_id=form.control.id)
    line: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="text", max_length=form.longest)
    label, description = markup.label(form.label, _FORM_LABEL), markup.label(form.help)
    dialogue.add_item(ui.Label(text=label, description=description, component=line))
    dialogue.stop()  # like a view, it is routed by its id and need not be kept
    return dialogue


def _text_and_controls(screen: Reply, files: list[discord.File]) -> dict[str, Any]:
    if isinstance(screen, Layout):
        nobody = discord.AllowedMentions.none()
        view = _layout_view(screen, files)
        return {"content": None, "embeds": [], "view": view, "allowed_mentions": nobody}
    content, *overflow = _split(screen.text, (_CONTENT, *_EMBED_TEXTS))
    return {
        "content": content,
        "embeds": [discord.Embed(description=text) for text in overflow if text],
        "view": _classic_view([row for row in screen.rows if row]),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, users=[discord.Object(user) for user in screen.pings]
        ),
    }


def _split(text: str, sizes: tuple[int, ...]) -> list[str]:
    """Text in parts of these sizes, broken between lines; the last is cut if it must be."""
    parts = []
    for size in sizes[:-1]:
        part = shorten(text, size)
        if part != text:
            part = part.rpartition("\n")[0] or part[:-1]
        parts.append(part)
        text = text[len(part) :].lstrip("\n")
    return [*parts, shorten(text, sizes[-1])]


async def _files(screen: Reply) -> list[discord.File]:
    files: list[discord.File] = []
    for art in screen.blocks if isinstance(screen, Layout) else [screen.art]:
        if isinstance(art, Art):
            picture = await asyncio.get_running_loop().run_in_executor(_drawing_thread, art.draw)
            name, alt = f"{art.name}.{picture.extension}", shorten(art.alt, _ALT_TEXT)
            files.append(_Upload(io.BytesIO(picture.data), name, description=alt))
    documents = screen.documents if isinstance(screen, Screen) else ()
    return files + [_Upload(io.BytesIO(doc.data), doc.filename) for doc in documents]


def _classic_view(rows: list[Row]) -> ui.View | None:
    if not rows:
        return None
    _at_most(blocks.MOST_ROWS, len(rows), "rows")
    view, ids = ui.View(timeout=None), Counter[str]()
    for number, row in enumerate(rows):
        for item in _items(row, ids):
            item.row = number
            view.add_item(item)
    # Controls are routed by their ids. A stopped view is sent but never kept in memory.
    view.stop()
    return view


def _layout_view(layout: Layout, files: list[discord.File]) -> ui.LayoutView:
    _at_most(blocks.MOST_COMPONENTS, layout.components, "components")
    texts = iter(_fitted([block.text for block in layout.blocks if isinstance(block, Text)]))
    pictures, ids = iter(files), Counter[str]()
    view = ui.LayoutView(timeout=None)
    for block in filter(None, layout.blocks):
        if isinstance(block, Text):
            view.add_item(ui.TextDisplay(next(texts)))
        elif isinstance(block, Art):
            file = next(pictures)
            picture = discord.MediaGalleryItem(file.uri, description=file.description)
            view.add_item(ui.MediaGallery(picture))
        else:
            view.add_item(ui.ActionRow(*_items(block, ids)))
    view.stop()
    return view


def _fitted(texts: list[str]) -> list[str]:
    """The texts within their shared limit. The longest lines lose their ends, and none is lost."""
    longest = blocks.MOST_LAYOUT_TEXT
    while len("".join(texts).encode("utf-16-le")) > 2 * blocks.MOST_LAYOUT_TEXT:
        longest = longest * 7 // 8
        if longest < 2:
            raise ValueError("a message has too many lines")
        texts = ["\n".join(shorten(line, longest) for line in text.split("\n")) for text in texts]
    return texts


def _items(row: Row, ids: Counter[str]) -> list[ui.Item[Any]]:
    if isinstance(row, Menu):
        _at_most(blocks.MOST_OPTIONS, len(row.options), "options")
        options = [
            discord.SelectOption(
                label=markup.label(o.label), value=_unique(o.control.id, ids), default=o.chosen
            )
            for o in row.options
        ]
        custom_id, placeholder = _unique(f"{PREFIX}:menu", ids), markup.label(row.placeholder)
        return [ui.Select(custom_id=custom_id, placeholder=placeholder, options=options)]
    _at_most(blocks.MOST_BUTTONS_IN_A_ROW, len(row), "buttons in a row")
    return [
        ui.Button(
            label=markup.label(button.label, _BUTTON_LABEL),
            custom_id=_unique(button.control.id, ids),
            style=discord.ButtonStyle[button.style],
            disabled=button.disabled,
        )
        for button in row
    ]


def _unique(custom_id: str, ids: Counter[str]) -> str:
    ids[custom_id] += 1
    unique = custom_id if ids[custom_id] == 1 else f"{custom_id}{COPY_MARK}{ids[custom_id]}"
    _at_most(_CUSTOM_ID, len(unique), "characters in an id")
    return unique


def _at_most(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise ValueError(f"a message has {count} {what}, and Discord allows {limit}")
