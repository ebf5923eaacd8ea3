"""Every request that counts toward Discord's global limit, paced. Each raises `Undelivered`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Final, TypeVar

import aiohttp
import discord

from bot.chat import permissions
from bot.chat.connection.client import Connection
from bot.chat.delivery.failures import (
    Barred,
    MessageUnusable,
    ThreadArchived,
    ThreadLocked,
    Undelivered,
    failure_for,
)
from bot.chat.screens import payloads
from bot.chat.screens.blocks import Screen
from bot.limits import Backlog, Window

T = TypeVar("T")

DISCORD_TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
REQUEST_SECONDS = 30
_PICTURES_QUEUED = 3
_HISTORY_PAGE = 100
_WEEK_IN_MINUTES: Final = 10080
_HISTORY_SEARCHED = 1000
_NO_PERMISSION = 50013


class Transport:
    def __init__(self, client: Connection, window: Window) -> None:
        self._client = client
        self._window = window
        self._drawing = asyncio.Semaphore(_PICTURES_QUEUED)
        self.pictures = Backlog(_PICTURES_QUEUED)

    async def post(self, channel: int, screen: Screen, nonce: str, *, notify: bool = False) -> int:
        silent = not (notify or screen.pings)

        async def send() -> int:
            payload = await self._drawn(partial(payloads.for_sending, screen))
            sending = partial(self._channel(channel).send, nonce=nonce, silent=silent, **payload)
            return (await self._request(sending)).id

        return await self._reopening(channel, send)

    async def find(
        self,
        guild: int | None,
        channel: int,
        is_it: Callable[[discord.Message], bool],
        newer_than: int | None,
    ) -> list[int]:
        """The bot's own messages in the recent history that pass the test, oldest first."""
        if "read_message_history" in permissions.missing_in(self._client, guild, channel):
            raise Barred("the channel's history cannot be read")  # Discord would say it is empty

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
        return sorted(found)

    async def edit(
        self, channel: int, message: int, screen: Screen, *, keep_files: bool = False
    ) -> bool:
        """False if the message is gone or can no longer be edited."""

        async def send() -> None:
            payload = await self._drawn(
                partial(payloads.for_editing, screen, keep_files=keep_files)
            )
            await self._request(partial(self._message(channel, message).edit, **payload))

        try:
            await self._reopening(channel, send)
        except MessageUnusable:
            return False
        return True

    async def delete(self, channel: int, message: int) -> None:
        """A message that is gone, or that another application posted, is left alone."""
        target = self._message(channel, message)
        with suppress(MessageUnusable):
            try:
                await self._reopening(channel, partial(self._request, target.delete))
            except Barred as barred:
                unpermitted = getattr(barred.__cause__, "code", None) == _NO_PERMISSION
                if (
                    not unpermitted
                    or (await self._request(target.fetch)).author == self._client.user
                ):
                    raise

    async def open_dm(self, user: int) -> int:
        return (await self._request(lambda: self._client.create_dm(discord.Object(user)))).id

    async def open_thread(self, parent: discord.TextChannel, name: str) -> int:
        kinds = discord.ChannelType
        kind = kinds.news_thread if parent.is_news() else kinds.public_thread
        create = partial(parent.create_thread, auto_archive_duration=_WEEK_IN_MINUTES)
        return (await self._request(lambda: create(name=name, type=kind))).id

    async def archive(self, thread: discord.Thread) -> None:
        await self._request(lambda: thread.edit(archived=True))

    async def fetch_thread(self, channel: int) -> discord.Thread | None:
        """Also one that is archived, which the client does not keep. None if it is no thread."""
        found = await self._request(lambda: self._client.fetch_channel(channel))
        return found if isinstance(found, discord.Thread) else None

    async def is_in_thread(self, thread: discord.Thread, user: int) -> bool:
        async def ask() -> bool:
            with suppress(discord.NotFound):
                await thread.fetch_member(user)
                return True
            return False

        return await self._request(ask)

    def _channel(self, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel)

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._channel(channel).get_partial_message(message)

    async def _drawn(self, payload: Callable[[], Awaitable[T]]) -> T:
        """However many boards are waiting, a reply's picture finds only a few ahead of it."""
        with self.pictures.holding(None):
            async with self._drawing:
                return await payload()

    async def _reopening(self, channel: int, attempt: Callable[[], Awaitable[T]]) -> T:
        """If the channel turns out to be an archived thread, reopen it and try once more."""
        with suppress(ThreadArchived):
            return await attempt()
        if thread := await self.fetch_thread(channel):
            try:
                await self._request(lambda: thread.edit(archived=False))
            except Barred as barred:
                raise (ThreadLocked(str(barred)) if thread.locked else barred) from None
        return await attempt()

    async def _request(self, request: Callable[[], Awaitable[T]]) -> T:
        """Pictures are drawn before this, or paced requests would bunch up behind a slow one."""
        place = self._window.place(self._client.wait_for_global_limit)
        try:
            async with place, asyncio.timeout(REQUEST_SECONDS):
                return await request()
        except discord.HTTPException as error:
            raise failure_for(error) from error
        except TimeoutError as error:
            raise Undelivered("no answer") from error
        except DISCORD_TROUBLE as error:
            raise Undelivered(type(error).__name__, getattr(error, "retry_after", 0)) from error
