"""The connections: one that writes, a transaction at a time, and one that only reads."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.store.files import prepare
from bot.tables.refused import Refused

log = logging.getLogger(__name__)

BUSY_SECONDS = 2.0
Transaction = aiosqlite.Connection


class Unavailable(Refused):
    """The disk is full, or the database is locked or failing. Nothing was changed."""


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(prepare, path)
        writer = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
        await writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        reader = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
        await reader.executescript("PRAGMA query_only = ON")
        return cls(writer, reader)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        with _reported():
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in await self.rows(sql, *parameters)]

    async def row(self, sql: str, *parameters: object) -> Any:
        """Return the first row, or None if there is none."""
        return next(iter(await self.rows(sql, *parameters)), None)

    async def write(self, sql: str, *parameters: object) -> None:
        async with self._writing:
            with _reported():
                await self._writer.execute_fetchall(sql, parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._writing:
            with _reported():
                try:
                    await self._writer.execute("BEGIN IMMEDIATE")
                    yield self._writer
                    await self._writer.commit()
                except BaseException:
                    with suppress(sqlite3.Error):
                        await self._writer.rollback()
                    raise


class Queries:
    """The base of a group of queries that needs nothing but the database."""

    def __init__(self, database: Database) -> None:
        self._db = database


@contextmanager
def unless_unreadable() -> Iterator[None]:
    """Suppress the `Refused` of a missing or damaged table, but let `Unavailable` through."""
    try:
        yield
    except Refused as refusal:
        if isinstance(refusal, Unavailable):
            raise


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        cause = error.sqlite_errorcode & 0xFF
        if cause == sqlite3.SQLITE_ERROR:  # a fault in the SQL, not in the disk
            raise
        log.warning("The database refused: %s", error)
        locked = cause in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
        raise Unavailable("store-locked" if locked else "store-full") from error
