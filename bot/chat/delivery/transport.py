"""Every request that counts toward Discord's global limit, paced, with its failures sorted."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Final, TypeVar

import aiohttp
import discord
from msgspec.structs import replace

from bot.chat.connection import Connection
from bot.chat.screens import payloads
from bot.chat.screens.blocks import Screen
from bot.limits import Window

log = logging.getLogger(__name__)

T = TypeVar("T")

DISCORD_TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
REQUEST_SECONDS = 30
_LONGEST_NONCE = 25
_HISTORY_PAGE = 100
_WEEK_IN_MINUTES: Final = 10080
_HISTORY_SEARCHED = 1000

_UNKNOWN_CHANNEL, _UNKNOWN_GUILD, _UNKNOWN_MESSAGE = 10003, 10004, 10008
_EDITED_TOO_OFTEN, _ANOTHER_AUTHOR = 30046, 50005
_INVALID_FORM, _THREAD_ARCHIVED = 50035, 50083
_CANNOT_DM = (50007, 50278)
_DMS_WITHHELD = (20026, 40003)  # the bot is barred from new DMs, or is opening them too fast


class Undelivered(Exception):
    """Discord did not do it, or did not say whether it had. Trying again may work."""

    retry_after: float = 0  # seconds, if Discord named a wait


class Barred(Undelivered):
    """The bot is not allowed to. Trying again will not work until something changes."""


class DmsClosed(Barred):
    pass


class DmsWithheld(DmsClosed):
    """Discord's doing and not the person's, so it may pass."""


class ChannelGone(Barred):
    pass


class ThreadLocked(Barred):
    pass


class _MessageUnusable(Undelivered):
    pass


class Transport:
    def __init__(self, client: Connection, window: Window) -> None:
        self._client = client
        self._window = window

    async def post(self, channel: int, screen: Screen, marker: str, *, notify: bool = False) -> int:
        """Send a message. `marker` is its nonce and names its picture, for `find`."""
        silent = not (notify or screen.pings)
        marked = replace(screen, art=replace(screen.art, name=marker)) if screen.art else screen

        async def send() -> int:
            payload = await payloads.for_sending(marked)
            sending = partial(self._channel(channel).send, nonce=marker, silent=silent, **payload)
            return (await self._request(sending)).id

        return await self._reopening(channel, send)

    async def find(
        self, channel: int, is_it: Callable[[discord.Message], bool], newer_than: int | None
    ) -> list[int]:
        """Look through recent history for messages of ours whose sending was uncertain."""

        async def page(before: discord.Message | None) -> list[discord.Message]:
            history = self._channel(channel).history(limit=_HISTORY_PAGE, before=before)
            return [message async for message in history]

        found, oldest = [], None
        for _ in range(_HISTORY_SEARCHED // _HISTORY_PAGE):
            messages = await self._request(partial(page, oldest))
            newer = [message for message in messages if message.id > (newer_than or 0)]
            found += [m.id for m in newer if m.author == self._client.user and is_it(m)]
            if len(newer) < _HISTORY_PAGE:
                break
            oldest = newer[-1]
        return found

    async def edit(
        self, channel: int, message: int, screen: Screen, *, keep_files: bool = False
    ) -> bool:
        """False if the message is gone or can no longer be edited."""

        async def send() -> None:
            payload = await payloads.for_editing(screen, keep_files=keep_files)
            await self._request(partial(self._message(channel, message).edit, **payload))

        try:
            await self._reopening(channel, send)
        except _MessageUnusable:
            return False
        return True

    async def delete(self, channel: int, message: int) -> None:
        with suppress(_MessageUnusable):
            await self._reopening(
                channel, partial(self._request, self._message(channel, message).delete)
            )

    async def open_dm(self, user: int) -> int:
        return (await self._request(lambda: self._client.create_dm(discord.Object(user)))).id

    async def open_thread(self, parent: discord.TextChannel, name: str) -> int:
        kinds = discord.ChannelType
        kind = kinds.news_thread if parent.is_news() else kinds.public_thread
        create = partial(parent.create_thread, auto_archive_duration=_WEEK_IN_MINUTES)
        return (await self._request(lambda: create(name=name, type=kind))).id

    def _channel(self, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel)

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._channel(channel).get_partial_message(message)

    async def _reopening(self, channel: int, attempt: Callable[[], Awaitable[T]]) -> T:
        """If the channel turns out to be an archived thread, reopen it and try once more."""
        try:
            return await attempt()
        except Barred as barred:
            if getattr(barred.__cause__, "code", None) != _THREAD_ARCHIVED:
                raise
        thread = await self._request(lambda: self._client.fetch_channel(channel))
        if isinstance(thread, discord.Thread):
            try:
                await self._request(lambda: thread.edit(archived=False))
            except Barred as barred:
                raise (ThreadLocked(*barred.args) if thread.locked else barred) from None
        return await attempt()

    async def _request(self, request: Callable[[], Awaitable[T]]) -> T:
        """Pictures are drawn before this, or paced requests would bunch up behind a slow one."""
        place = self._window.place(self._client.wait_for_global_limit)
        try:
            async with place, asyncio.timeout(REQUEST_SECONDS):
                return await request()
        except discord.HTTPException as error:
            if error.code == _INVALID_FORM:  # our fault, not Discord's
                log.error("Discord found a message invalid: %s", error.text)
            raise _sorted(error)(f"{error.status}, code {error.code}") from error
        except TimeoutError as error:
            raise Undelivered("no answer") from error
        except DISCORD_TROUBLE as error:
            failure = Undelivered(type(error).__name__)
            failure.retry_after = getattr(error, "retry_after", 0)
            raise failure from error


def _sorted(error: discord.HTTPException) -> type[Undelivered]:
    if error.code in (_UNKNOWN_CHANNEL, _UNKNOWN_GUILD):
        return ChannelGone
    if error.code in (_UNKNOWN_MESSAGE, _EDITED_TOO_OFTEN, _ANOTHER_AUTHOR):
        return _MessageUnusable
    if error.code in _CANNOT_DM:
        return DmsClosed
    if error.code in _DMS_WITHHELD:
        return DmsWithheld
    if error.status in (400, 401, 403):
        return Barred
    return Undelivered


def new_marker(record_id: str) -> str:
    """Random, so that not even a database that is restored uses one twice."""
    return f"nar-{record_id}-{secrets.token_hex(8)}"[:_LONGEST_NONCE]


def has_control_of(record_id: str, message: discord.Message) -> bool:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return any(record_id in (item.custom_id or "") for row in rows for item in row.children)
