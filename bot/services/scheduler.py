"""The one timer: it runs each stored job when it falls due, at least once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import msgspec

from bot.services.table_tasks import Locate
from bot.services.uptime import Uptime
from bot.store.database import Unavailable
from bot.store.jobs import Due, Job, JobStore

log = logging.getLogger(__name__)

J = TypeVar("J", bound=Job)
# It may be run again after a crash, so it must be safe to repeat. It returns when to run again.
Runner = Callable[[J], Awaitable[float | None]]

RETRY_SECONDS = 60  # after an unexpected error
_PATIENCE_SECONDS = 1  # a job that takes longer goes on beside the timer


class Scheduler:
    def __init__(self, store: JobStore, uptime: Uptime, locate: Locate) -> None:
        self.failing: set[str] = set()  # the jobs whose last run raised an unexpected error
        self._locate = locate
        self._store = store
        self._uptime = uptime
        self._kinds: dict[object, tuple[type[Job], list[Runner[Any]]]] = {}
        self._running: dict[str, asyncio.Task[None]] = {}
        self._running_ids: set[int] = set()
        self._overtaken: set[str] = set()  # scheduled anew while they ran
        self._looking: set[asyncio.Task[float]] = set()
        self._stopped = False

    def register(self, kind: type[J], runner: Runner[J]) -> None:
        """Add a runner for a kind of job. A job is done once all its runners return None."""
        self._kinds.setdefault(kind.__struct_config__.tag, (kind, []))[1].append(runner)

    def wake(self) -> None:
        """Run what is due now, without waiting for the timer."""
        if not self._stopped:
            task = asyncio.create_task(self.run_due())
            self._looking.add(task)
            task.add_done_callback(self._looking.discard)

    async def attempt_now(self, job: Job, seconds: float) -> None:
        """Start every job that is due, and wait up to `seconds` for this one to finish."""
        await self.run_due()
        if task := self._running.get(msgspec.json.encode(job).decode()):
            await asyncio.wait([task], timeout=seconds)

    async def run_due(self) -> float:
        """Start every job that is due, and return the seconds until the next one falls due."""
        uptime, unix = self._uptime.now(), self._uptime.unix_time()
        try:
            fresh = [self._start(due) for due in await self._store.due(uptime, unix)]
            if started := [task for task in fresh if task]:
                await asyncio.wait(started, timeout=_PATIENCE_SECONDS)
            return min(
                await self._store.next_due("uptime", uptime) - self._uptime.now(),
                await self._store.next_due("unix", unix) - self._uptime.unix_time(),
            )
        except Unavailable:
            return float("inf")

    async def stop(self) -> None:
        """Cancel the running jobs and start no more. They stay stored, and run after a restart."""
        self._stopped = True
        tasks = [*self._looking, *self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _start(self, due: Due) -> asyncio.Task[None] | None:
        if due.job in self._running and due.id not in self._running_ids:
            self._overtaken.add(due.job)
        if self._stopped or due.job in self._running:
            return None
        task = self._running[due.job] = asyncio.create_task(self._run(due))
        self._running_ids.add(due.id)
        task.add_done_callback(lambda _: self._finished(due))
        return task

    def _finished(self, due: Due) -> None:
        del self._running[due.job]
        self._running_ids.discard(due.id)
        if due.job in self._overtaken:
            self._overtaken.remove(due.job)
            self.wake()

    async def _run(self, due: Due) -> None:
        try:
            await self._store.done(due.id, await self._attempt(due))
        except Unavailable:
            pass  # it stays due
        except Exception:
            log.exception("Unexpected error in the timer")

    async def _attempt(self, due: Due) -> float | None:
        kind, runners = self._kinds.get(msgspec.json.decode(due.job)["type"], (None, []))
        if kind is None:
            return None  # nothing listens for it
        job, again = msgspec.json.decode(due.job, type=kind), []
        failed = False
        for runner in runners:
            try:
                again.append(await runner(job))
            except Unavailable:
                raise
            except Exception:
                failed, table = True, getattr(job, "table", None)
                about = await self._locate(table) if table else repr(job)
                log.exception("%s: unexpected error in its %s job", about, kind.__name__)
                now = self._uptime.now() if kind.clock == "uptime" else self._uptime.unix_time()
                again.append(now + RETRY_SECONDS)
        self.failing.discard(due.job)
        if failed:
            self.failing.add(due.job)
        return min((moment for moment in again if moment is not None), default=None)
