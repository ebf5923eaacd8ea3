"""Discord's markup: keeping players' text out of it, and writing ours."""

import re
from functools import cache

from bot.tables.model import Table
from render.text.plaintext import right_to_left
from render.text.words import Words

_ZERO_WIDTH_SPACE = "\u200b"
_MARKDOWN = re.compile(r"[\\*_~`|<>#\[\]]|^-")
_LINKS_AND_PINGS = re.compile(r"[@:]|\.(?=\w)")
_LINE_PREFIX = re.compile(r"(-# |#+ |- |> )?(.*)")


def escape(text: str) -> str:
    """Text that shows as typed: no formatting, link, emoji code or mention."""
    return _LINKS_AND_PINGS.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", _MARKDOWN.sub(r"\\\g<0>", text))


@cache
def for_messages(language: str) -> Words:
    return Words(language, escape)


@cache
def for_labels(language: str) -> Words:
    """For pictures, labels and alt text, which have no markup."""
    return Words(language)


def directed(words: Words, text: str) -> str:
    """Discord lays every line out left to right unless it is told otherwise."""
    if not words.rtl:
        return text
    return _LINE_PREFIX.sub(lambda m: f"{m[1] or ''}{right_to_left(m[2])}" if m[2] else "", text)


def mention(user: int) -> str:
    return f"<@{user}>"


def small(text: str) -> str:
    return f"-# {text}"


def relative_time(unix_time: int) -> str:
    return f"<t:{unix_time}:R>"


def table_link(table: Table) -> str:
    """Discord shows this address as the names of the server and the channel."""
    return f"https://discord.com/channels/{table.guild or '@me'}/{table.channel}"
