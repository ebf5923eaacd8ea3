"""The one way to change a table."""

import asyncio
import logging
from collections.abc import Callable
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.limits import Limits
from bot.services.uptime import Uptime
from bot.store.tables import TableStore
from bot.tables import clocks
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

    async def open(self, table: Table) -> Table:
        now = self._uptime.now()
        table = replace(table, version=1, now=now, last_active=now)
        await self._store.add(table)
        log.info("Table %s opened", table.id)
        self._announce(table)
        return table

    async def change(
        self, table_id: str, step: Callable[[Table], Table], *, announce: bool = True
    ) -> Table:
        """Take a step under the table's lock and commit it; only then is anyone told."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            before = replace(await self._store.get(table_id), now=self._uptime.now())
            after = step(before)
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
        """A change made by a person, which also keeps the table from closing as idle."""
        return await self.change(
            table_id, lambda t: replace(step(t, person, *args, **kwargs), last_active=t.now)
        )

    def _announce(self, table: Table) -> None:
        for listener in self.listeners:
            listener(table)


def _log_change(before: Table, after: Table) -> None:
    events = after.game.history[before.move_number :] if after.game else ()
    for number, event in enumerate(events, start=before.move_number):
        log.info("Table %s move %d: seat %d, %s", after.id, number, event.seat, event.deed)
    if after.status is not before.status:
        log.info("Table %s is now %s", after.id, after.status)
