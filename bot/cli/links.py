"""Links and ids as they are copied from Discord."""

import re
from typing import NamedTuple

from engine.text.spelling import without_marks

_ID = r"[1-9]\d{14,17}|[1-8]\d{18}"  # which fits SQLite's integers
_LINK = re.compile(
    rf"(?:#|\S*/channels/(?:(?P<guild>\d{{1,19}})|@me)/)?(?P<channel>{_ID})"
    rf"(?:/(?:threads/)?(?P<message>{_ID})(?:/\d+)?)?/?(?:[?#]\S*)?"
)


class Link(NamedTuple):
    guild: int | None  # None in a DM, and where only the channel was given
    channel: int
    message: int | None  # or a thread of that channel


def read_link(text: str) -> Link | None:
    """Read a channel's id or mention, or a link to a channel, a thread or a message."""
    found = _LINK.fullmatch(as_pasted(text))
    if found is None:
        return None
    guild, message = (int(found[part]) if found[part] else None for part in ("guild", "message"))
    return Link(guild, int(found["channel"]), message)


def as_pasted(text: str) -> str:
    """Without the brackets, quotes and punctuation that come along from a message or the log."""
    return without_marks(text).strip().strip("<>()\"'`.,:")
