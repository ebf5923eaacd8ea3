"""The running bot's side of `nar status`, `nar table --close` and the metrics."""

import asyncio
import logging
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from bot.chat import permissions
from bot.chat.client import NarBot
from bot.monitoring import close_requests
from bot.monitoring.report import (
    OVERDUE_SECONDS,
    REWRITE_SECONDS,
    Obstacle,
    OverdueJob,
    Report,
    write_report,
)
from bot.monitoring.status import BotStatus, bot_status, with_stored
from bot.store.database import Unavailable, unless_unreadable
from bot.store.jobs import Due
from bot.version import version

log = logging.getLogger(__name__)

LOOK_SECONDS = 2


class Monitor:
    def __init__(self, bot: NarBot, database: Path) -> None:
        self._bot = bot
        self._database = database
        self._blank = Report(
            version=version(), started_at=_now(), on_gateway=False, clock_runs=False
        )
        self._report: Report | None = None
        self._due_since: dict[Due, int] = {}

    async def run(self) -> None:
        """Ends only by being cancelled. A failure is logged once, however long it lasts."""
        failing = set()
        while True:
            for task in (self.close_tables, self.report):
                try:
                    if self._bot.has_started:
                        await task()
                    failing.discard(task)
                except Unavailable:
                    pass  # the store has logged it
                except Exception:
                    if task not in failing:
                        log.exception("The bot cannot serve `nar status` or `nar table --close`")
                    failing.add(task)
            await asyncio.sleep(LOOK_SECONDS)

    async def close_tables(self) -> None:
        """Carry out the host's requests, once their channels can be told."""
        if not self._bot.is_on_gateway:
            return
        for table_id in await asyncio.to_thread(close_requests.requested, self._database):
            with unless_unreadable():
                await self._bot.app.tables.change(table_id, lambda table: table.close("host"))
            close_requests.request_file(self._database, table_id).unlink(missing_ok=True)

    async def report(self) -> None:
        """Write the report if it has changed, or would otherwise grow old."""
        app, last = self._bot.app, self._report
        report = replace(
            self._blank,
            written_at=_now(),
            on_gateway=self._bot.is_on_gateway,
            clock_runs=not app.uptime.stopped,
            answers=app.answer_times.lately(),
        )
        with suppress(Unavailable):
            jobs, obstacles = await self._overdue_jobs(), await self._obstacles()
            report = replace(report, overdue_jobs=jobs, obstacles=obstacles)
        fresh = last and 0 <= report.written_at - last.written_at < REWRITE_SECONDS
        if not (last and fresh and replace(last, written_at=report.written_at) == report):
            await asyncio.to_thread(write_report, self._database, report)
            self._report = report

    async def status(self) -> BotStatus:
        status = bot_status(self._report, running=True)
        if self._bot.has_started:
            with suppress(Unavailable):
                return await with_stored(status, self._report, self._bot.app.store, self._database)
        return status

    async def _overdue_jobs(self) -> tuple[OverdueJob, ...]:
        """Return the failing jobs, and the late ones, timed from when they were first seen due."""
        app, now = self._bot.app, _now()
        due = await app.store.jobs.due(app.uptime.now(), app.uptime.unix_time())
        failing = await app.store.jobs.among(app.scheduler.failing)
        self._due_since = {each: self._due_since.get(each, now) for each in (*due, *failing)}
        return tuple(
            _overdue(each, since, failing=each.job in app.scheduler.failing)
            for each, since in self._due_since.items()
            if now - since >= OVERDUE_SECONDS or each.job in app.scheduler.failing
        )

    async def _obstacles(self) -> dict[str, Obstacle]:
        app, found = self._bot.app, {}
        for table in await app.store.overview.stalled():
            if missing := permissions.missing_in(self._bot, table.guild, table.channel):
                found[table.id] = Obstacle("permissions", tuple(missing))
            elif kind := app.presenter.obstacle(table):
                found[table.id] = Obstacle(kind)
        return found


def _overdue(due: Due, since: int, *, failing: bool) -> OverdueJob:
    job = msgspec.json.decode(due.job)
    return OverdueJob(job["type"], job.get("table"), since, failing)


def _now() -> int:
    return int(time.time())
