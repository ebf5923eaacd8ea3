"""One task per table that shows its newest version, and keeps trying until it has."""

import asyncio
import logging
from contextlib import suppress

import discord
from msgspec.structs import replace

from bot.chat import permissions
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.dm_opener import DmOpener
from bot.chat.delivery.failures import Barred, ChannelGone, Postponed, ThreadLocked, Undelivered
from bot.chat.delivery.hands import Hands
from bot.chat.delivery.retries import Retries
from bot.chat.delivery.transport import Transport
from bot.limits import Backlog, Bucket
from bot.services.table_tasks import TableTasks
from bot.services.tables import Tables
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.database import Unavailable
from bot.store.displays import Display, Post
from bot.tables.location import Location
from bot.tables.model import NO_CHANNEL, Table

log = logging.getLogger(__name__)

TABLES_AT_ONCE = 64  # enough to use the whole request rate when each request takes a second
_NUDGES_PER_SECOND, _NUDGE_BURST = 2, 50  # Discord bans at 10,000 refusals in ten minutes


class Presenter:
    def __init__(
        self,
        client: discord.Client,
        transport: Transport,
        dms: DmOpener,
        store: Store,
        tables: Tables,
        uptime: Uptime,
    ) -> None:
        self._client = client
        self._store = store
        self._tables = tables
        self._dms = dms
        self._boards = Boards(transport, store, uptime)
        self._hands = Hands(transport, dms, store, tables, uptime)
        self._tasks = TableTasks(self._queue, store.tables.locate)
        self._turnstile = asyncio.Semaphore(TABLES_AT_ONCE)
        self.backlog = Backlog(TABLES_AT_ONCE)
        self._buried: set[str] = set()
        self._dms_reopened: dict[str, set[int]] = {}
        self._failures: dict[str, type[Exception]] = {}  # of the last attempt at a channel
        self._retries = Retries()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._nudges = Bucket(_NUDGES_PER_SECOND, _NUDGE_BURST)

    def notice(self, table: Table) -> None:
        self.show(table.id)

    def show(self, table_id: str) -> asyncio.Task[None]:
        return self._tasks.request(table_id)

    async def until_shown(self, table_id: str, seconds: float) -> None:
        """Wait for the attempt that is under way, whatever comes of it."""
        await self._tasks.until_idle(table_id, seconds)

    def obstacle(self, table: Table | Location) -> str | None:
        """What keeps a table out of its channel, other than a missing permission."""
        place = (self._client, table.guild, table.channel)
        failure = self._failures.get(table.id)
        # An archived thread is not in the client's cache, so only a refusal tells of its lock.
        if permissions.is_locked(*place) or failure is ThreadLocked:
            return "locked"
        if permissions.is_unavailable(self._client, table.guild):
            return "outage"
        if failure and issubclass(failure, Barred):
            return "private-thread" if permissions.may_be_private_thread(*place) else "refused"
        return "outage" if failure else None

    def nudge(self, table_id: str) -> None:
        """Try a stalled table again because someone is there, though it may be refused again."""
        if self._nudges.allow():
            self.show(table_id)

    def repost(self, table_id: str) -> None:
        """Put the live board at the bottom of the channel again."""
        self._buried.add(table_id)
        self.show(table_id)

    def resend_hand(self, table_id: str, user: int) -> None:
        self._dms_reopened.setdefault(table_id, set()).add(user)
        self.show(table_id)

    async def set_stalled(self, table_id: str, stalled: bool) -> None:
        """Stop or restart the clock of a table that cannot be shown."""
        await self._tables.change(
            table_id,
            lambda t: replace(t, stalled=stalled) if t.open else t,
            tell_listeners=not stalled,
        )

    async def finish(self, seconds: float) -> None:
        await self._tasks.finish(seconds)
        for timer in self._timers.values():
            timer.cancel()

    async def _queue(self, table_id: str) -> None:
        if timer := self._timers.pop(table_id, None):
            timer.cancel()
        where = await self._store.tables.locate(table_id)
        with self.backlog.holding(where.guild if isinstance(where, Location) else None):
            await self._attempt(table_id, where)

    async def _attempt(self, table_id: str, where: Location | str) -> None:
        async with self._turnstile:
            try:
                await self._show(await self._store.tables.get(table_id))
                self._retries.reset(table_id)
            except (Undelivered, Unavailable) as failure:
                if not isinstance(failure, Postponed):
                    log.warning("%s: could not be shown yet: %s", where, failure)
                if wait := self._retries.wait_after(table_id, failure):
                    loop = asyncio.get_running_loop()
                    self._timers[table_id] = loop.call_later(wait, self.show, table_id)

    async def _show(self, table: Table) -> None:
        if table.computer_to_move:
            return  # its moves are told together, once a person is to move
        display = await self._store.displays.get(table.id)
        if table.channel == NO_CHANNEL:
            await self._store.displays.save(table.id, display, table.version)
            return
        shown = None
        try:
            try:
                await self._show_in_channel(table, display)
            except Barred:
                with suppress(Undelivered):  # play can go on by DM
                    await self._follow_to_new_dm(table, display)
                    await self._show_hands(table, display)
                raise
            await self._show_hands(table, display)
            # A stalled table stays behind, so that a restart looks at whether it still is.
            shown = None if table.open and table.stalled else table.version
        finally:
            await self._store.displays.save(table.id, display, shown)

    async def _follow_to_new_dm(self, table: Table, display: Display) -> None:
        """A game in a DM moves if that is no longer the bot's, as with another application."""
        if table.guild is None and table.open and table.host in table.owners:
            channel = await self._dms.open(table.host)
            if channel != table.channel and not await self._store.tables.in_channel(channel):
                display.lobby, display.board = Post(), Post()
                await self._store.displays.save(table.id, display)
                await self._tables.change(table.id, lambda t: replace(t, channel=channel))

    async def _show_hands(self, table: Table, display: Display) -> None:
        await self._hands.show(table, display, self._dms_reopened.pop(table.id, set()))

    async def _show_in_channel(self, table: Table, display: Display) -> None:
        buried = table.id in self._buried
        self._buried.discard(table.id)
        try:
            posted = await self._boards.show(table, display, buried=buried)
        except ChannelGone:
            await self._tables.change(table.id, lambda t: t.close("channel"))
            self._note(table, None)
            return
        except Exception as failure:
            self._note(table, failure)
            if (
                not table.open
                and isinstance(failure, Barred)
                and permissions.is_absent(self._client, table.guild)
            ):
                return
            if buried:
                self._buried.add(table.id)
            if table.open:
                await self.set_stalled(table.id, True)
            raise
        self._note(table, None)
        if table.stalled and self._is_playable(table, posted=posted):
            await self.set_stalled(table.id, False)

    def _note(self, table: Table, failure: Exception | None) -> None:
        self._failures.pop(table.id, None)
        if failure and table.open:
            self._failures[table.id] = type(failure)

    def _is_playable(self, table: Table, *, posted: bool) -> bool:
        """An edit that went through proves little: it needs no right to send or attach."""
        place = (self._client, table.guild, table.channel)
        allowed = posted or (self._client.is_ready() and not permissions.missing_in(*place))
        away = permissions.is_unavailable(self._client, table.guild)
        return allowed and not away and not permissions.is_locked(*place)
