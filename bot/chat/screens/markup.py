"""Discord's markup: keeping players' text out of it, and writing ours."""

import re
import unicodedata
from functools import cache

from bot.tables.model import Table
from render.text.plaintext import is_rtl, right_to_left, shorten
from render.text.words import Words

_ZERO_WIDTH_SPACE = "\u200b"
_MARKDOWN = re.compile(r"[\\*_~`|<>#\[\]]|^-")
_LINKS_AND_PINGS = re.compile(r"[@:]|\.(?=\w)")
_LINE_PREFIX = re.compile(r"(-# |#+ |- |> )?(.*)")
_BOLD = re.compile(r"\*\*((?:\\.|[^*\\\n])+)\*\*")
_ISOLATED = re.compile("[\u2066-\u2068][^\u2069]*\u2069")
_LONGEST_LABEL = 100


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
    text = _BOLD.sub(_sure_to_be_bold, text) if words.rtl or _ISOLATED.search(text) else text
    if not words.rtl:
        return text
    return _LINE_PREFIX.sub(lambda m: f"{m[1] or ''}{right_to_left(m[2])}" if m[2] else "", text)


def label(text: str, limit: int = _LONGEST_LABEL) -> str:
    """For a button, a menu or a suggestion, which Discord lays out left to right as well."""
    only_words = all(char.isalpha() or char in " \u200c" for char in text)
    if only_words or not is_rtl(_ISOLATED.sub("", text)):
        return shorten(text, limit)
    return right_to_left(shorten(text, limit - 2))


def _sure_to_be_bold(match: re.Match[str]) -> str:
    """Markdown ignores asterisks between punctuation and a letter or a mark of direction."""
    bold = match[1]
    first, last = (unicodedata.category(char)[0] in "PS" for char in (bold[0], bold[-1]))
    return f"**{_ZERO_WIDTH_SPACE * first}{bold}{_ZERO_WIDTH_SPACE * last}**"


def mention(user: int) -> str:
    return f"<@{user}>"


def small(text: str) -> str:
    return f"-# {text}"


def relative_time(unix_time: int) -> str:
    return f"<t:{unix_time}:R>"


def table_link(table: Table) -> str:
    return channel_link(table.guild, table.channel)


def channel_link(guild: int | None, channel: int) -> str:
    """Discord shows this address as the names of the server and the channel."""
    return f"https://discord.com/channels/{guild or '@me'}/{channel}"
