"""Discord's markup: keeping players' text out of it, and writing ours."""

import re
import unicodedata
from functools import cache
from itertools import pairwise

from babel.dates import format_timedelta

from bot.tables.model import DAY, HOUR, MINUTE, WEEK
from render.text.plaintext import is_rtl, left_to_right, right_to_left, shorten
from render.text.words import Words

_ZERO_WIDTH_SPACE = "\u200b"
_WORD_JOINER = "\u2060"
_BEFORE_A_COIN = re.compile(r"(?<=\d)(?=🪙)")
_MARKDOWN = re.compile(r"[\\*_~`|<>#\[\]]|^-")
_LINKS_AND_PINGS = re.compile(r"[@:]|\.(?=\w)")
_LINE_PREFIX = re.compile(r"(-# |#+ |- |> )?(.*)")
_BOLD = re.compile(r"\*\*((?:\\.|[^*\\\n])+)\*\*")
_CODE = re.compile(r"(?<!\\)`[^`\n]+`")
_ISOLATED = re.compile("[\u2066-\u2068][^\u2069]*\u2069")
_LONGEST_LABEL = 100
_UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE, "seconds": 1}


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
    """Text as Discord is to lay it out: in its language's direction, with no amount split."""
    text = _BEFORE_A_COIN.sub(_WORD_JOINER, words.unbroken(text))
    text = _BOLD.sub(_sure_to_be_bold, text) if words.rtl or _ISOLATED.search(text) else text
    if not words.rtl:
        return text
    text = _CODE.sub(lambda code: left_to_right(code[0]), text)  # or a command's slash moves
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


def duration(words: Words, seconds: float) -> str:
    """A length of time in its two largest units, rounded down, as '3 days 12 hours'."""
    left = int(seconds)
    if left and not left % WEEK:
        return words("duration-weeks", count=left // WEEK)
    for (unit, size), (next_unit, next_size) in pairwise(_UNITS.items()):
        if left >= size:
            larger, rest = words(f"duration-{unit}", count=left // size), left % size // next_size
            smaller = words(f"duration-{next_unit}", count=rest)
            both = words("duration-in-two-units", larger=larger, smaller=smaller)
            return both if rest else larger
    return words("duration-seconds", count=left)


def date(unix_time: float) -> str:
    """A day in figures, which suits any language."""
    return left_to_right(f"<t:{int(unix_time)}:d>")


def date_and_time(words: Words, unix_time: int) -> str:
    """A time to come, for a message that is not edited as it nears."""
    if words("discord-writes-times") == "yes":
        return f"<t:{unix_time}:f> (<t:{unix_time}:R>)"
    return words("date-and-time", date=date(unix_time), clock=left_to_right(f"<t:{unix_time}:t>"))


def moment(words: Words, unix_time: int, now: float) -> str:
    """A time to come, as 'in 5 minutes'.

    Discord counts down, but only in its own languages. Any other gets the time that is left at
    `now`, and with it the time of day, which stays true.
    """
    if words("discord-writes-times") == "yes":
        return f"<t:{unix_time}:R>"
    left = max(0, round(unix_time - now))
    roughly = format_timedelta(left, granularity="minute", threshold=1.5, locale=words.language)
    return words(
        "time-ahead", duration=words.number(roughly), clock=left_to_right(f"<t:{unix_time}:t>")
    )
