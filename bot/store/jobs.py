"""Scheduled work, as rows. One can be added in the same transaction as its cause."""

from collections.abc import Iterable
from typing import ClassVar, Literal, NamedTuple

import msgspec
from msgspec import Struct

from bot.store.database import Queries, Transaction

ClockName = Literal["uptime", "unix"]


class Job(Struct, frozen=True):
    """Something to do later. A subclass's `tag` and fields are stored, so they must not change."""

    # The uptime clock stands still while the bot is down, and Unix time does not.
    clock: ClassVar[ClockName] = "uptime"


class TableDue(Job, frozen=True, tag="table-due"):
    table: str


class TableEnded(Job, frozen=True, tag="table-ended"):
    table: str


class OpenThread(Job, frozen=True, tag="open-thread"):
    table: str


class ArchiveThread(Job, frozen=True, tag="archive-thread"):
    guild: int
    thread: int


class Announcement(Job, frozen=True, tag="announcement"):
    channel: int
    language: str
    text: str
    pings: tuple[int, ...]
    nonce: str
    made_at: float


class Due(NamedTuple):
    id: int
    job: str


async def schedule(db: Transaction, job: Job, at: float | None = 0) -> None:
    """Add a job, or move it to the time `at`. By default it is due at once; None cancels it."""
    encoded = msgspec.json.encode(job).decode()
    if at is None:
        await db.execute("DELETE FROM jobs WHERE job = ?", (encoded,))
    else:
        sql = "INSERT OR REPLACE INTO jobs (job, clock, due_at) VALUES (?, ?, ?)"
        await db.execute(sql, (encoded, job.clock, at))


class JobStore(Queries):
    async def schedule(self, job: Job, at: float | None = 0) -> None:
        async with self._db.transaction() as db:
            await schedule(db, job, at)

    async def due(self, uptime: float, unix: float) -> list[Due]:
        rows = await self._db.rows(
            "SELECT id, job FROM jobs WHERE clock = 'uptime' AND due_at <= ?"
            " OR clock = 'unix' AND due_at <= ? ORDER BY due_at",
            uptime,
            unix,
        )
        return [Due(*row) for row in rows]

    async def among(self, jobs: Iterable[str]) -> list[Due]:
        """Return those of these encoded jobs that are still scheduled."""
        sql = "SELECT id, job FROM jobs WHERE job IN (SELECT value FROM json_each(?))"
        rows = await self._db.rows(sql, msgspec.json.encode(list(jobs)).decode())
        return [Due(*row) for row in rows]

    async def next_due(self, clock: ClockName, after: float) -> float:
        sql = "SELECT min(due_at) FROM jobs WHERE clock = ? AND due_at > ?"
        [moment] = await self._db.column(sql, clock, after)
        return float("inf") if moment is None else float(moment)

    async def done(self, job_id: int, again_at: float | None) -> None:
        """Delete a job, or move it to `again_at`. A job rescheduled meanwhile is left alone."""
        if again_at is None:
            await self._db.write("DELETE FROM jobs WHERE id = ?", job_id)
        else:
            await self._db.write("UPDATE jobs SET due_at = ? WHERE id = ?", again_at, job_id)
