"""The queries that read the past, with a short history and with one a hundred times as long."""

import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median

from benchmarks.reference import reference_save
from bot.store import Store
from bot.store.database import Database
from harness.history import CHANNEL, GUILD, NOW, REGULAR, TODAY, name_of, write_history

GAMES = 100_000
PEOPLE = 1_000
DAILY_DAYS = 365  # on each of which everyone had an attempt
SHORTER = 100
REPEATS = 15


async def close_the_day(store: Store) -> None:
    await store.daily.unfinished(TODAY)
    await store.daily.close(TODAY, NOW)


QUERIES: dict[str, Callable[[Store], Awaitable[object]]] = {
    "Statistics of someone in every game": lambda s: s.records.career(GUILD, REGULAR),
    "Their open tables": lambda s: s.tables.seating(REGULAR),
    "Their streak": lambda s: s.daily.streak(REGULAR, TODAY),
    "Leaderboard": lambda s: s.records.leaders(GUILD, 15),
    "Replays: nothing typed": lambda s: s.finished.search(CHANNEL, "", 25),
    "Replays: one person's name": lambda s: s.finished.search(CHANNEL, name_of(PEOPLE), 25),
    "Replays: no match": lambda s: s.finished.search(CHANNEL, "nobody", 25),
    "Replays: a part of every name": lambda s: s.finished.search(CHANNEL, "i", 25),
    "Midnight": close_the_day,
    "The hourly sweep": lambda s: s.privacy.sweep(NOW),
}


async def measure(shorter: int) -> dict[str, float]:
    """Each query's median CPU seconds."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "nar.db"
        write_history(path, games=GAMES // shorter, people=PEOPLE, daily_days=DAILY_DAYS // shorter)
        store, seconds = Store(await Database.open(path)), dict[str, list[float]]()
        try:
            for label, query in [*QUERIES.items()] * REPEATS:
                start = time.process_time()
                await query(store)
                seconds.setdefault(label, []).append(time.process_time() - start)
        finally:
            await store.database.close()
    return {label: median(taken) for label, taken in seconds.items()}


def main() -> None:
    short, long, reference = (
        asyncio.run(measure(SHORTER)),
        asyncio.run(measure(1)),
        reference_save(),
    )
    print(
        f"{GAMES:,} games of {PEOPLE:,} people in one channel, and {PEOPLE * DAILY_DAYS:,} daily "
        f"attempts. The reference save takes {reference * 1000:.0f} ms."
    )
    for label, taken in long.items():
        print(
            f"{label:<36} {taken * 1000:5.1f} ms = {taken / reference:.3f} of the save, and "
            f"{taken / short[label]:.1f} times what 1/{SHORTER} of that history takes"
        )


if __name__ == "__main__":
    main()
