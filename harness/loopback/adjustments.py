"""Changes that the launcher can make to the bot before it starts. See `BotProcess.adjust`."""

import asyncio
import os
import signal
from typing import Any

from bot.chat.app import App, runs
from bot.chat.delivery import retries, threads, transport
from bot.chat.interactions import private_messages
from bot.services.timekeeper import Timekeeper
from bot.store.jobs import TableDue, TableEnded
from bot.store.tables import TableStore
from bot.tables.model import Table

IMPATIENT_SECONDS = 2
SHORT_RETRY_SECONDS = (0.1, 0.2, 0.3, 0.5)
LOADS_REPORT = "Tables loaded so far:"
ENDING_REPORT = "Heard of the end of"
_COMMIT_DELAY_SECONDS = 3


def impatient() -> None:
    """Shorten the waits that would outlast a test: for an answer, and after a failure."""
    transport.REQUEST_SECONDS = private_messages.ANSWER_SECONDS = IMPATIENT_SECONDS
    retries.RETRY_SECONDS = retries.BARRED_RETRY_SECONDS = SHORT_RETRY_SECONDS
    threads.RETRY_SECONDS = 1


def show_then_commit() -> None:
    """Break the bot's first rule: announce each move at once, and store it a little later."""
    get, in_channel, update = TableStore.get, TableStore.in_channel, TableStore.update
    newest: dict[str, Table] = {}
    last_write: dict[str, asyncio.Task[None]] = {}

    async def remembered(store: TableStore, table_id: str) -> Table:
        return newest.get(table_id) or await get(store, table_id)

    async def remembered_in(store: TableStore, channel: int) -> Table | None:
        table = await in_channel(store, channel)
        return table and newest.get(table.id, table)

    async def update_later(store: TableStore, before: Table, after: Table, *rest: Any) -> None:
        earlier = last_write.get(after.id)
        if after.log_length == before.log_length and earlier is None:
            return await update(store, before, after, *rest)

        async def write() -> None:
            await asyncio.sleep(_COMMIT_DELAY_SECONDS)
            if earlier:
                await earlier
            await update(store, before, after, *rest)

        newest[after.id], last_write[after.id] = after, asyncio.create_task(write())
        return None

    TableStore.get, TableStore.in_channel = remembered, remembered_in
    TableStore.update = update_later


def counting_loads() -> None:
    """On SIGUSR1, print how many tables have been read from the database."""
    get, loads = TableStore.get, set()

    async def counted(store: TableStore, table_id: str) -> Table:
        loads.add(table_id)
        return await get(store, table_id)

    TableStore.get = counted
    signal.signal(signal.SIGUSR1, lambda *_: print(LOADS_REPORT, len(loads)))


def deadlines_on_a_signal() -> None:
    """Attend to no deadline before SIGUSR1, so that the test says when a turn's time runs out."""
    attend, signals = Timekeeper.attend, []

    async def attend_when_told(timekeeper: Timekeeper, job: TableDue) -> float | None:
        while not signals:
            await asyncio.sleep(0.01)
        return await attend(timekeeper, job)

    Timekeeper.attend = attend_when_told
    signal.signal(signal.SIGUSR1, lambda number, _: signals.append(number))


def hearing_endings() -> None:
    """Add a feature that prints the id of each table that ends."""

    @runs(TableEnded)
    async def report(app: App, job: TableEnded) -> None:
        print(ENDING_REPORT, job.table)


def dying_at_an_ending() -> None:
    """`kill -9` the moment that the end of a game is committed."""
    update = TableStore.update

    async def update_and_die(store: TableStore, before: Table, after: Table, *rest: Any) -> None:
        await update(store, before, after, *rest)
        if not after.open:
            os.kill(os.getpid(), signal.SIGKILL)

    TableStore.update = update_and_die
