"""Staging a race between two changes to one table."""

import asyncio
import sqlite3
from contextlib import closing


async def race(bot, *starts):
    """Call each in turn with the database locked, so that all read the table before any writes.

    A slow machine may change who wins, so a test must accept either.
    """
    with closing(sqlite3.connect(bot.database, isolation_level=None, timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        for start in starts:
            start()
            await asyncio.sleep(0.3)
