"""Every request that counts toward Discord's global limit, paced, with its failures sorted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import aiohttp
import discord
from msgspec.structs import replace

from bot.chat.connection import Connection
from bot.chat.screens import payloads
from bot.chat.screens.blocks import Screen
from bot.limits import Bucket

log = logging.getLogger(__name__)

T = TypeVar("T")

REQUEST_SECONDS = 30
_HISTORY_SEARCHED = 1000

_UNKNOWN_CHANNEL, _UNKNOWN_GUILD, _UNKNOWN_MESSAGE = 10003, 10004, 10008
_EDITED_TOO_OFTEN, _ANOTHER_AUTHOR = 30046, 50005
_INVALID_FORM, _THREAD_ARCHIVED = 50035, 50083
_CANNOT_DM = (50007, 50278)


class Undelivered(Exception):
    """Discord did not do it, or did not say whether it had. Trying again may work."""


class Barred(Undelivered):
    """The bot is not allowed to. Trying again will not work until something changes."""


class DmsClosed(Barred):
    pass


class ChannelGone(Barred):
    pass


class _MessageUnusable(Undelivered):
    pass


class Transport:
    def __init__(self, client: Connection, pace: Bucket) -> None:
        self._client = client
        self._pace = pace

    async def post(self, channel: int, screen: Screen, marker: str) -> int:
        """Send a message. `marker` is its nonce and names its picture, for `find`."""
        marked = replace(screen, art=replace(screen.art, name=marker)) if screen.art else screen

        async def send() -> int:
            payload = await payloads.for_sending(marked)
            sending = partial(self._channel(channel).send, nonce=marker, **payload)
            return (await self._request(sending)).id

        return await self._reopening(channel, send)

    async def find(
        self, channel: int, is_it: Callable[[discord.Message], bool], newer_than: int | None
    ) -> int | None:
        """Look through recent history for a message of ours whose sending was uncertain."""

        async def search() -> int | None:
            async for message in self._channel(channel).history(limit=_HISTORY_SEARCHED):
                if message.id <= (newer_than or 0):
                    break
                if message.author == self._client.user and is_it(message):
                    return message.id
            return None

        return await self._request(search)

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
            await self._request(lambda: thread.edit(archived=False))
        return await attempt()

    async def _request(self, request: Callable[[], Awaitable[T]]) -> T:
        """Pictures are drawn before this, or paced requests would bunch up behind a slow one."""
        await self._client.wait_for_global_limit()
        if wait := self._pace.reserve():
            await asyncio.sleep(wait)
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                return await request()
        except discord.HTTPException as error:
            if error.code == _INVALID_FORM:  # our fault, not Discord's
                log.error("Discord found a message invalid: %s", error.text)
            raise _sorted(error)(f"{error.status}, code {error.code}") from error
        except TimeoutError as error:
            raise Undelivered("no answer") from error
        except (discord.RateLimited, aiohttp.ClientError, OSError) as error:
            raise Undelivered(type(error).__name__) from error


def _sorted(error: discord.HTTPException) -> type[Undelivered]:
    if error.code in (_UNKNOWN_CHANNEL, _UNKNOWN_GUILD):
        return ChannelGone
    if error.code in (_UNKNOWN_MESSAGE, _EDITED_TOO_OFTEN, _ANOTHER_AUTHOR):
        return _MessageUnusable
    if error.code in _CANNOT_DM:
        return DmsClosed
    if error.status in (400, 401, 403):
        return Barred
    return Undelivered


def has_picture(marker: str) -> Callable[[discord.Message], bool]:
    return lambda message: any(a.filename.startswith(f"{marker}.") for a in message.attachments)
