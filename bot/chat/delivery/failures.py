"""The ways in which a request to Discord fails, sorted by what can be done about them."""

import discord


class Undelivered(Exception):
    """Discord did not do it, or did not say whether it had. Trying again may work."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after  # seconds, if a wait is known


class Postponed(Undelivered):
    """Nothing went wrong, but the request has to wait for its turn."""


class DmsTooFast(Undelivered):
    pass


class MessageUnusable(Undelivered):
    """It is gone, or the bot can no longer edit it."""


class Barred(Undelivered):
    """The bot is not allowed to. Trying again will not work until something changes."""


class ContentRefused(Barred):
    """Discord will not take a picture, a text or a name, so a plainer one may get through."""


class DmsClosed(Barred):
    pass


class DmsWithheld(DmsClosed):
    """Discord's doing and not the person's, so it may pass."""


class ChannelGone(Barred):
    pass


class ThreadArchived(Barred):
    pass


class ThreadLocked(Barred):
    pass


class ThreadsFull(Barred):
    """The server has as many active threads as Discord allows."""


_BY_CODE: dict[int, type[Undelivered]] = {
    10003: ChannelGone,
    10004: ChannelGone,  # with its server
    10008: MessageUnusable,
    20026: DmsWithheld,
    30046: MessageUnusable,  # an old one has been edited too often
    40003: DmsTooFast,
    50001: Barred,  # no access
    50005: MessageUnusable,  # it has another author
    50007: DmsClosed,
    50013: Barred,  # no permission
    50083: ThreadArchived,
    50278: DmsClosed,
    160005: ThreadLocked,
    160006: ThreadsFull,
}


def failure_for(error: discord.HTTPException) -> Undelivered:
    """Discord keeps adding filters, so a refusal with an unknown code is taken to be of content."""
    if error.code in _BY_CODE:
        kind = _BY_CODE[error.code]
    elif error.status in (400, 413) or (error.status == 403 and error.code):
        kind = ContentRefused
    else:
        kind = Barred if error.status in (401, 403) else Undelivered
    return kind(describe(error))


def describe(error: Exception) -> str:
    """For the log. A connection error's own text is left out, since it can hold a token."""
    if isinstance(error, discord.HTTPException):
        return f"{error.status}, code {error.code}: {' '.join(error.text.split())[:300]}"
    return str(error) if isinstance(error, Undelivered) else type(error).__name__
