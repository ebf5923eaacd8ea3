"""The one way to open a table, and the one way to change it."""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.limits import Limits
from bot.services.uptime import Uptime
from bot.store.tables import TableStore
from bot.tables import clocks, lobby
from bot.tables.lobby import NewTableOptions, Place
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
        """Refuse another seat for this person, or another table on this server, past the limits."""
        if not await self.has_room(person.id):
            raise Refused("too-many-seats", limit=self._limits.tables_per_person)
        most = self._limits.tables_per_server
        if guild is not None and len(await self._store.open_in_guild(guild)) >= most:
            raise Refused("too-many-tables", limit=most)

    async def open(
        self, key: str, people: Sequence[Person], place: Place, options: NewTableOptions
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
        log.info("Table %s opened", table.id)
        self._announce(table)
        return table

    async def change(
        self,
        table_id: str,
        step: Callable[[Table], Table],
        *,
        announce: bool = True,
        long: bool = False,
    ) -> Table:
        """Take a step under the table's lock and commit it; only then is anyone told.

        A `long` step, whose work grows with the game, is taken off the event loop.
        """
        async with self._lock(table_id):
            before = replace(await self._store.get(table_id), now=self._uptime.now())
            after = await asyncio.to_thread(step, before) if long else step(before)
            if after == before:
                return before
            after = replace(clocks.wind(before, after), version=before.version + 1)
            await self._store.update(before, after, self._uptime.unix_time())
        _log_change(before, after)
        if announce:
            self._announce(after)
        return after

    async def act(
        self,
        table_id: str,
        person: Person,
        step: Callable[Concatenate[Table, Person, P], Table],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """A change made by a person."""
        return await self.change(
            table_id, lambda t: step(t, person, *args, **kwargs).heard_from(person.id)
        )

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _announce(self, table: Table) -> None:
        for listener in self.listeners:
            listener(table)


def id_for(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:12]


def _log_change(before: Table, after: Table) -> None:
    for entry in after.log[len(before.log) :]:
        what = "taken back" if entry.takeback else entry.event.deed
        log.info("Table %s move %d: seat %d, %s", after.id, entry.place, entry.event.seat, what)
    if after.status is not before.status:
        log.info("Table %s is now %s", after.id, after.status)
