"""What the bot does about changes around tables: restarts, deletions, outages and permissions."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import ParamSpec

import discord

from bot.chat import permissions
from bot.chat.app import App
from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.store.database import Unavailable, unless_unreadable
from bot.tables.model import HOUR, NO_CHANNEL

P = ParamSpec("P")

# A deadline on show is corrected once an outage has moved it by this share of a turn.
_NOTICEABLE_SHARE = 0.2
_CATCHING_UP_AT_ONCE = 8
_CATCHING_UP_PATIENCE_SECONDS = 2  # a table that Discord is slow about holds up no other


class ServerEvents:
    def __init__(self, client: discord.Client, app: App) -> None:
        self._client = client
        self._app = app
        self._store = app.store
        self._catching_up: set[asyncio.Task[None]] = set()
        self._last_swept = 0.0
        self._unhandled: deque[Callable[[], Awaitable[None]]] = deque()

    async def handle(
        self, event: Callable[P, Awaitable[None]], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Discord sends an event only once, so one that the database refuses is kept for later."""
        if not self._unhandled:
            with suppress(Unavailable):
                await event(*args, **kwargs)
                return
        self._unhandled.append(partial(event, *args, **kwargs))

    async def stop(self) -> None:
        for task in self._catching_up:
            task.cancel()
        await asyncio.gather(*self._catching_up, return_exceptions=True)

    async def on_beat(self, lost: float) -> None:
        """`lost` is how far deadlines have just moved. Raises `Unavailable` if the database is."""
        while self._unhandled:
            event = self._unhandled.popleft()
            try:
                await event()
            except Unavailable:
                self._unhandled.appendleft(event)
                raise
        if lost:
            behind = await self._store.tables.behind()
            # After a crash the clock resumes from its last beat, before these turns fell due.
            for table_id in behind:
                self._app.computers.tasks.request(table_id)
            self._catch_up([*behind, *await self._store.tables.ticking(lost / _NOTICEABLE_SHARE)])
        now = self._app.uptime.unix_time()
        if self._client.is_ready() and abs(now - self._last_swept) > HOUR:
            finished = await self._store.privacy.sweep(now)
            self._last_swept = now if finished else 0  # the rest is deleted at the next beats

    async def on_ready(self) -> None:
        """Find the servers that the bot was added to or removed from while it was away."""
        self._catch_up(await self._store.tables.behind())
        assert self._client.user is not None
        if not await self._store.uptime.belongs_to(self._client.user.id):
            return  # a wrong token must not close every table
        for guild, left in (await self._store.privacy.guilds()).items():
            if server := self._client.get_guild(guild):
                if left:
                    await self.joined(guild)
                if server.unavailable:
                    await self.access_changed(guild)
            elif not left and await self._is_gone(guild):
                await self.removed_from(guild)
        await self._check_tournaments(None)

    async def joined(self, guild: int) -> None:
        await self._store.privacy.set_left(guild, None)

    async def removed_from(self, guild: int) -> None:
        await self._store.privacy.set_left(guild, self._app.uptime.unix_time())
        await self._check_tournaments(guild)
        for placed in await self._store.tables.open_in_guild(guild):
            await self._close(placed.id)

    async def channel_deleted(self, guild: discord.Guild | None, channel: int) -> None:
        """A channel takes its threads with it. discord.py reports only those not archived."""
        if table := await self._table_in(channel):
            await self._close(table)
        if guild is None:
            return
        await self._check_tournaments(guild.id)
        for placed in await self._store.tables.open_in_guild(guild.id):
            known = placed.channel == NO_CHANNEL or guild.get_channel_or_thread(placed.channel)
            if not known and await self._is_deleted(placed.channel):
                await self._close(placed.id)

    async def thread_changed(self, thread: int, *, locked: bool) -> None:
        if table := await self._table_in(thread):
            await self._hold_or_show(table, stalled=locked)

    async def access_changed(self, guild: int) -> None:
        """The bot's permissions on a server have changed, or its outage has begun or ended."""
        outage = permissions.is_unavailable(self._client, guild)
        for placed in await self._store.tables.open_in_guild(guild):
            stalled = outage or bool(permissions.missing_in(self._client, guild, placed.channel))
            if placed.channel != NO_CHANNEL and (stalled or placed.stalled):
                await self._hold_or_show(placed.id, stalled=stalled)
        await self._check_tournaments(guild)

    async def _check_tournaments(self, guild: int | None) -> None:
        """Each finds out for itself whether its channel is still there."""
        await self._store.tournaments.look_again(guild)
        self._app.scheduler.wake()

    async def _hold_or_show(self, table_id: str, *, stalled: bool) -> None:
        with unless_unreadable():
            if stalled:
                await self._app.presenter.set_stalled(table_id, True)
            else:
                self._app.presenter.show(table_id)

    async def _table_in(self, channel: int) -> str | None:
        with unless_unreadable():
            if table := await self._store.tables.in_channel(channel):
                return table.id
        return None

    async def _close(self, table_id: str) -> None:
        with unless_unreadable():
            await self._app.tables.change(table_id, lambda table: table.close("channel"))

    async def _is_gone(self, guild: int) -> bool:
        try:
            await self._client.fetch_guild(guild, with_counts=False)
        except DISCORD_TROUBLE as error:
            return getattr(error, "code", None) in (10004, 50001)  # unknown guild, no access
        return False

    async def _is_deleted(self, channel: int) -> bool:
        try:
            await self._client.fetch_channel(channel)
        except DISCORD_TROUBLE as error:
            return getattr(error, "code", None) == 10003  # unknown channel
        return False

    def _catch_up(self, table_ids: Iterable[str]) -> None:
        """A few at a time, so that tables at which people are moving are shown first."""
        waiting = iter(dict.fromkeys(table_ids))

        async def work() -> None:
            for table_id in waiting:
                showing = self._app.presenter.show(table_id)
                await asyncio.wait([showing], timeout=_CATCHING_UP_PATIENCE_SECONDS)

        for _ in range(_CATCHING_UP_AT_ONCE):
            task = asyncio.create_task(work())
            self._catching_up.add(task)
            task.add_done_callback(self._catching_up.discard)
