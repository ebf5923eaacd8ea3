"""Opening the thread that a table is to be played in, and archiving it afterwards.

Discord can make a new thread wait for minutes, and allows a server only so many active ones.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace

from bot.chat import permissions
from bot.chat.delivery.failures import Barred, ContentRefused, ThreadsFull, Undelivered
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.transport import Transport
from bot.services.tables import Tables
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.database import unless_unreadable
from bot.store.jobs import ArchiveThread, OpenThread, TableEnded
from bot.tables.model import HOUR, MINUTE, NO_CHANNEL, NewThread, Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
ARCHIVED_AFTER = HOUR  # not at once, because Rematch may fail in an archived thread
_PLAIN_NAME = "Nar"
_RESULT_SECONDS = 5  # to wait for a game's last board, which would reopen its thread
_MOST_ARCHIVED_FOR_ROOM = 20


@dataclass(frozen=True)
class Threads:
    client: discord.Client
    transport: Transport
    store: Store
    tables: Tables
    presenter: Presenter
    uptime: Uptime
    _locks: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def open(self, job: OpenThread) -> float | None:
        """Returns when to try again, if it has to. A table whose thread is refused is closed."""
        table = await self.store.tables.find(job.table)
        if table is None or table.guild is None:
            return None
        async with self._locks.setdefault(table.guild, asyncio.Lock()):
            if (wanted := (await self.store.tables.get(table.id)).thread) is None:
                return None
            try:
                thread = await self._thread(table, self._server(table.guild), wanted)
            except Undelivered as failure:
                log.warning("%s: has no thread: %s", table.location, failure)
                if isinstance(failure, ThreadsFull) and await self._room_will_come(table):
                    return self.uptime.now() + MINUTE
                if not isinstance(failure, Barred):
                    return self.uptime.now() + max(RETRY_SECONDS, failure.retry_after)
                await self.tables.change(table.id, lambda t: t.close("no-thread"))
                return None
            await self.tables.change(table.id, partial(_moved_into, thread))
        return None

    async def archive_later(self, job: TableEnded) -> None:
        with unless_unreadable():
            table = await self.store.tables.get(job.table)
            server = self.client.get_guild(table.guild or 0)
            if server and (server.unavailable or server.get_thread(table.channel)):
                archive = ArchiveThread(server.id, table.channel)
                await self.store.jobs.schedule(archive, self.uptime.now() + ARCHIVED_AFTER)

    async def archive(self, job: ArchiveThread) -> float | None:
        """Archive a thread if the bot opened it and no table is open in it."""
        if permissions.is_unavailable(self.client, job.guild):
            return self.uptime.now() + ARCHIVED_AFTER
        server = self.client.get_guild(job.guild)
        try:
            if server and (thread := server.get_thread(job.thread)):
                await self._archive_if_finished(thread)
        except Undelivered:
            return self.uptime.now() + ARCHIVED_AFTER
        return None

    def _server(self, guild: int) -> discord.Guild:
        server = self.client.get_guild(guild)
        if server is None or server.unavailable:
            raise Undelivered("the server is not available")
        return server

    async def _thread(self, table: Table, server: discord.Guild, wanted: NewThread) -> int:
        parent = server.get_channel(wanted.parent)
        if not isinstance(parent, discord.TextChannel):
            raise Barred("the channel is gone")
        for thread in parent.threads:  # an attempt that seemed to fail may have opened it
            usable = _is_ours(thread) and thread.name in (wanted.name, _PLAIN_NAME)
            if usable and not await self.store.tables.has_used(server.id, thread.id):
                return thread.id
        with suppress(ThreadsFull):
            return await self._new_thread(table, parent, wanted.name)
        archived = 0
        for thread in sorted(server.threads, key=lambda thread: thread.id):
            if archived < _MOST_ARCHIVED_FOR_ROOM:
                archived += await self._archive_if_finished(thread)
        if not archived:
            raise ThreadsFull("the server has too many active threads")
        return await self._new_thread(table, parent, wanted.name)

    async def _new_thread(self, table: Table, parent: discord.TextChannel, name: str) -> int:
        try:
            return await self.transport.open_thread(parent, name)
        except ContentRefused as refusal:
            log.warning("%s: Discord refused its thread's name (%s)", table.location, refusal)
            return await self.transport.open_thread(parent, _PLAIN_NAME)

    async def _archive_if_finished(self, thread: discord.Thread) -> bool:
        with unless_unreadable(), suppress(Barred):
            if _is_ours(thread) and not await self.store.tables.in_channel(thread.id):
                for table_id in await self.store.displays.behind_in(thread.id):
                    await self.presenter.until_shown(table_id, _RESULT_SECONDS)
                await self.transport.archive(thread)
                return True
        return False

    async def _room_will_come(self, table: Table) -> bool:
        """Whether another game of the same tournament has a thread, which its end will free."""
        tournament = await self.store.tournaments.of_table(table.id)
        others = await self.store.tournaments.open_tables(tournament) if tournament else {}
        return any(other.channel != NO_CHANNEL for other in others.values())


def _is_ours(thread: discord.Thread) -> bool:
    """Whether the bot opened it, and it is still open."""
    return thread.owner_id == thread.guild.me.id and not (thread.archived or thread.locked)


def _moved_into(thread: int, table: Table) -> Table:
    return replace(table, channel=thread, thread=None, last_active=table.now)
