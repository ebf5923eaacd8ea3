"""Statistics and the leaderboard, with 100,000 finished games on one server."""

import asyncio
import random
import sqlite3
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.reference import reference_save
from bot.store import Store, files
from bot.store.database import Database
from engine.cards import Clan

GAMES = 100_000
PEOPLE = 5_000
GUILD = 1
REGULAR = 0  # plays one game in ten
LEADERS_SHOWN = 15
REPEATS = 9


def fill(path: Path) -> None:
    """The rows that finished three-player rated games leave, which are all that these read."""
    chance = random.Random(1)
    results = []
    for game in range(GAMES):
        users = chance.sample(range(1, PEOPLE), 3)
        if game % 10 == 0:
            users[chance.randrange(3)] = REGULAR
        for place, user in enumerate(users, start=1):
            figures = (chance.randint(20, 60), chance.choice(list(Clan)).value, 1500, 1510)
            results.append((f"{game:012x}", user, GUILD, game, place, *figures))
    ratings = [(GUILD, user, f"P{user}", chance.gauss(25, 4), 3, 60) for user in range(PEOPLE)]
    files.prepare(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO guilds (guild_id) VALUES (?)", (GUILD,))
        db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0)", results)
        db.executemany("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?)", ratings)


async def report(label: str, query: Callable[[], Awaitable[object]], reference: float) -> None:
    seconds = []
    for _ in range(REPEATS):
        start = time.process_time()
        await query()
        seconds.append(time.process_time() - start)
    taken = median(seconds)
    print(
        f"{label:<34} {taken * 1000:5.1f} ms = {taken / reference:.3f} of the "
        f"{reference * 1000:.0f} ms reference save"
    )


async def measure(path: Path) -> None:
    store, reference = Store(await Database.open(path)), reference_save()
    try:
        for user in (1, REGULAR):
            games = (await store.records.career(GUILD, user)).games
            label = f"Statistics, {games:,} games played"
            await report(label, partial(store.records.career, GUILD, user), reference)
        label = f"Leaderboard of {PEOPLE:,} people"
        await report(label, partial(store.records.leaders, GUILD, LEADERS_SHOWN), reference)
    finally:
        await store.database.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder) / "nar.db")
        asyncio.run(measure(Path(folder) / "nar.db"))


if __name__ == "__main__":
    main()
