"""A `Screen` as the arguments that discord.py sends, within Discord's limits."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import discord

from bot.chat.screens.blocks import Button, Menu, Row, Screen
from render.text.plaintext import shorten

_CONTENT = 2000
_EMBED_TEXTS = (4000, 2000)  # a message's embeds share 6,000 characters
_ALT_TEXT = 1024
_BUTTON_LABEL = 80
_OPTION_TEXT = 100

# One thread: the sprite caches are not shared between threads, and more would starve the loop.
_easel = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


async def for_sending(screen: Screen) -> dict[str, Any]:
    payload = _text_and_controls(screen) | {"files": await _files(screen)}
    return {name: value for name, value in payload.items() if value}


async def for_editing(screen: Screen, *, keep_files: bool = False) -> dict[str, Any]:
    payload = _text_and_controls(screen)
    return payload if keep_files else payload | {"attachments": await _files(screen)}


def _text_and_controls(screen: Screen) -> dict[str, Any]:
    content, *overflow = _split(screen.text, (_CONTENT, *_EMBED_TEXTS))
    return {
        "content": content,
        "embeds": [discord.Embed(description=text) for text in overflow if text],
        "view": _view([row for row in screen.rows if row]),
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


async def _files(screen: Screen) -> list[discord.File]:
    files = [discord.File(io.BytesIO(doc.data), doc.filename) for doc in screen.documents]
    if art := screen.art:
        picture = await asyncio.get_running_loop().run_in_executor(_easel, art.draw)
        name, alt = f"{art.name}.{picture.extension}", shorten(art.alt, _ALT_TEXT)
        files.insert(0, discord.File(io.BytesIO(picture.data), name, description=alt))
    return files


def _view(rows: list[Row]) -> discord.ui.View | None:
    if not rows:
        return None
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in [_select(row)] if isinstance(row, Menu) else map(_button, row):
            item.row = number
            view.add_item(item)
    # Controls are routed by their ids. A stopped view is sent but never kept in memory.
    view.stop()
    return view


def _button(button: Button) -> discord.ui.Item[Any]:
    return discord.ui.Button(
        label=shorten(button.label, _BUTTON_LABEL),
        custom_id=button.control,
        style=discord.ButtonStyle[button.style],
        disabled=button.disabled,
    )


def _select(menu: Menu) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(
            label=shorten(option.label, _OPTION_TEXT),
            value=option.value,
            description=shorten(option.description, _OPTION_TEXT) or None,
            default=option.chosen,
        )
        for option in menu.options
    ]
    return discord.ui.Select(custom_id=menu.control, placeholder=menu.placeholder, options=options)
