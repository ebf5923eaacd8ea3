"""The one way to open a table, and the one way to change it."""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.limits import Limits
from bot.services.table_log import log_change
from bot.services.uptime import Uptime
from bot.store.jobs import Job
from bot.store.tables import TableStore
from bot.tables import clocks, lobby
from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.model import Person, Table
from bot.tables.refused import Refused

log = logging.getLogger(__name__)

P = ParamSpec("P")


class Tables:
    def __init__(self, store: TableStore, uptime: Uptime, limits: Limits) -> None:
        self._store = store
        self._uptime = uptime
        self._limits = limits
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.listeners: list[Callable[[Table], None]] = []  # told of each stored change

    async def has_room(self, user: int) -> bool:
        return len(await self._store.seating(user)) < self._limits.tables_per_person

    async def require_room(self, person: Person, guild: int | None = None) -> None:
        """Raise `Refused` if the person, or the server, already has as many tables as allowed."""
        if not await self.has_room(person.id):
            raise Refused("too-many-seats", limit=self._limits.tables_per_person)
        most = self._limits.tables_per_server
        if guild is not None and len(await self._store.open_in_guild(guild)) >= most:
            raise Refused("too-many-tables", limit=most)

    async def open(
        self, key: str, people: Sequence[Person], place: Venue, options: NewTableOptions
    ) -> Table:
        """Open a table, or return the one that this key has already opened."""
        table_id = id_for(key)
        async with self._lock(table_id):
            if opened := await self._store.find(table_id):
                return opened
            now, table = self._uptime.now(), lobby.new_table(table_id, people, place, options)
            table = replace(table, version=1, now=now, last_active=now)
            table = clocks.wind(replace(table, game=None), table)
            await self._store.add(table)
        log.info("%s: opened", table.location)
        self._tell_listeners(table)
        return table

    async def change(
        self,
        table_id: str,
        step: Callable[[Table], Table],
        *,
        tell_listeners: bool = True,
        long: bool = False,
        jobs: Sequence[Job] = (),
    ) -> Table:
        """Apply a step under the table's lock, commit, tell the listeners and return the table.

        If the step raises, nothing is stored. A `long` step runs in a thread, off the event loop.
        `jobs` are stored with the change, if there is one.
        """
        async with self._lock(table_id):
            before = replace(await self._store.get(table_id), now=self._uptime.now())
            after = await asyncio.to_thread(step, before) if long else step(before)
            if after == before:
                return before
            after = replace(clocks.wind(before, after), version=before.version + 1)
            await self._store.update(before, after, self._uptime.unix_time(), jobs)
        log_change(before, after)
        if tell_listeners:
            self._tell_listeners(after)
        return after

    async def act(
        self,
        table_id: str,
        person: Person,
        step: Callable[Concatenate[Table, Person, P], Table],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Do as `change` does with a person's step, and record that they were active."""
        return await self.change(
            table_id, lambda t: step(t, person, *args, **kwargs).heard_from(person.id)
        )

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _tell_listeners(self, table: Table) -> None:
        for listener in self.listeners:
            listener(table)


def id_for(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:12]
