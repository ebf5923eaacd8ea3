import asyncio
import gc
import logging
import shutil
import sqlite3
from functools import partial

import aiosqlite
import pytest

from bot.store.database import Database
from bot.store.files import prepare

gc.set_threshold(50_000)  # or collecting takes a tenth of the run


def pytest_collection_finish():
    gc.freeze()  # what has been imported stays, so no collection need look through it


@pytest.fixture(autouse=True)
def logged_errors():
    """Any ERROR record fails the test, unless the test takes it out of this list.

    So does a message that Discord finds invalid, though the bot goes on with a plainer one.
    """
    records = []
    handler = logging.Handler(logging.WARNING)
    handler.addFilter(lambda r: r.levelno >= logging.ERROR or "code 50035" in r.getMessage())
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(map(logging.Formatter().format, records))


@pytest.fixture(scope="session")
def migrated_once(tmp_path_factory):
    prepare(path := tmp_path_factory.mktemp("migrated") / "nar.db")
    return path


@pytest.fixture
def empty_database(tmp_path, migrated_once):
    """The path of the test's own database, which is quicker to copy than to migrate."""
    return shutil.copy(migrated_once, tmp_path / "nar.db")


@pytest.fixture
def quick_database(monkeypatch):
    """The file is real, but the test waits for no thread, no lock and no fsync.

    Slow tests and those of `tests/bot/services` use the database just as the bot does.
    """
    connect, open_durably = sqlite3.connect, Database.open

    def connect_without_fsync(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    async def open_without_fsync(path):
        database = await open_durably(path)
        await database.write("PRAGMA synchronous = OFF")
        return database

    async def execute_on_the_loop(connection, function, *arguments):
        await asyncio.sleep(0)  # other tasks still get their turn at every query
        return function(*arguments)

    monkeypatch.setattr(sqlite3, "connect", connect_without_fsync)
    monkeypatch.setattr(Database, "open", open_without_fsync)
    monkeypatch.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
    monkeypatch.setattr(aiosqlite.Connection, "_execute", execute_on_the_loop)
    monkeypatch.setattr("bot.store.database.BUSY_SECONDS", 0)
