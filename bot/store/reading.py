"""Looking at the database from outside the bot, which may be running.

Do not use this in the bot's own process: closing a file there would drop SQLite's locks on it.
"""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path

import aiosqlite

from bot.problem import Problem
from bot.store import Store, files
from bot.store.database import Database, Unavailable


def is_in_use(path: Path) -> bool:
    """Return whether a process holds `files.sole_use`. Raises `Problem` if that cannot be told."""
    lock = files.beside(path, ".lock")
    try:
        if lock.exists():
            with closing(sqlite3.connect(f"{lock.as_uri()}?mode=ro", uri=True, timeout=0)) as db:
                db.execute("PRAGMA schema_version")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            return True
        raise _unreadable(path, error) from error
    return False


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[Store]:
    """A store that cannot write, and so neither migrates the database nor holds up a writer.

    Raises `Problem` if the database is missing or unreadable, or has another version's schema.
    """
    try:
        _require_current(path)
        async with aiosqlite.Connection(partial(files.read_only, path), 64) as connection:
            yield Store(Database(connection, connection))
    except (sqlite3.Error, Unavailable) as error:
        cause = error.__cause__
        raise _unreadable(path, cause if isinstance(cause, sqlite3.Error) else error) from error


def _require_current(path: Path) -> None:
    """Raise `Problem` unless it has this version's schema. Only its first page is read."""
    if not path.is_file():
        raise Problem(
            f"There is no database at {path.absolute()}. If the bot has run before, use this "
            "command in the folder where it runs, or set NAR_DB."
        )
    with closing(files.read_only(path)) as db:
        [owner] = db.execute("PRAGMA application_id").fetchone()
        [version] = db.execute("PRAGMA user_version").fetchone()
    if owner != files.APPLICATION_ID:
        raise Problem(f"The file {path} is not a Nar database. Check NAR_DB.")
    if version < len(files.migrations()):
        raise Problem(
            f"The database {path} is from an older version of Nar. "
            "Start or restart the bot, which brings it up to date, and then ask again."
        )
    if version > len(files.migrations()):
        raise Problem(
            f"The database {path} is from a newer version of Nar. Upgrade Nar to read it."
        )


def _unreadable(path: Path, error: Exception) -> Problem:
    damaged = type(error) is sqlite3.DatabaseError
    advice = "Check it with `nar doctor`." if damaged else "Run this as the user who runs the bot."
    return Problem(f"Cannot read the database {path}: {files.cause(error)}. {advice}")
