"""Opening the thread that a table is to be played in. Discord can make that wait for minutes."""

import asyncio
import logging
from functools import partial
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace

from bot.chat.delivery.transport import Barred, Transport, Undelivered
from bot.services.tables import Tables
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.jobs import OpenThread
from bot.tables.model import NewThread, Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 10


class Threads:
    def __init__(
        self,
        client: discord.Client,
        transport: Transport,
        store: Store,
        tables: Tables,
        uptime: Uptime,
    ) -> None:
        self._client = client
        self._transport = transport
        self._store = store
        self._tables = tables
        self._uptime = uptime
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def open(self, job: OpenThread) -> float | None:
        """Returns when to try again, if it has to. A table whose thread is refused is closed."""
        table = await self._store.tables.find(job.table)
        if table is None or table.guild is None:
            return None
        async with self._locks.setdefault(table.guild, asyncio.Lock()):
            if (wanted := (await self._store.tables.get(table.id)).thread) is None:
                return None
            try:
                thread = await self._thread(table.guild, wanted)
            except Barred:
                await self._tables.change(table.id, lambda t: t.close("no-thread"))
                return None
            except Undelivered as failure:
                log.warning("Table %s has no thread yet: %s", table.id, failure)
                return self._uptime.now() + max(RETRY_SECONDS, failure.retry_after)
            await self._tables.change(table.id, partial(_moved_into, thread))
        return None

    async def _thread(self, guild_id: int, wanted: NewThread) -> int:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise Undelivered("the server is not available")
        parent = guild.get_channel(wanted.parent)
        if not isinstance(parent, discord.TextChannel):
            raise Barred("the channel is gone")
        for thread in parent.threads:  # an attempt that seemed to fail may have opened it
            ours = thread.owner_id == guild.me.id and thread.name == wanted.name
            usable = ours and not (thread.archived or thread.locked)
            if usable and not await self._store.tables.has_used(guild_id, thread.id):
                return thread.id
        return await self._transport.open_thread(parent, wanted.name)


def _moved_into(thread: int, table: Table) -> Table:
    return replace(table, channel=thread, thread=None, last_active=table.now)
