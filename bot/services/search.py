"""A bounded pool of low-priority processes that search for moves."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 4.0
_LOWEST_PRIORITY = 19


class SearchPool:
    def __init__(self, workers: int) -> None:
        self.workers = workers
        self._busy = 0
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._freed = asyncio.Event()

    async def run_when_free(self, think: Callable[[], T], patience: float) -> T | None:
        """Wait for a free worker, then do as `run` does."""
        while self.workers and self._busy >= self.workers:
            self._freed.clear()
            await self._freed.wait()
        return await self.run(think, patience)

    async def run(self, think: Callable[[], T], patience: float | None = None) -> T | None:
        """Return a worker's result, or None if all are busy, or it dies or outlasts `patience`."""
        if self._busy >= self.workers:
            return None
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self.workers, multiprocessing.get_context("spawn"), _become_worker
        )
        try:
            others = set(multiprocessing.active_children())
            work = asyncio.get_running_loop().run_in_executor(pool, think)
            self._processes |= set(multiprocessing.active_children()) - others
            _lower_workers_priority()
            self._busy += 1
            work.add_done_callback(self._release)
            await asyncio.wait([work], timeout=patience or PATIENCE_SECONDS)
            return work.result() if work.done() else None
        except (BrokenExecutor, OSError):
            log.warning("A search worker died; the next search starts a new one")
            if pool is self._pool:
                self.close()
            return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
            for worker in self._processes:
                worker.kill()  # or exiting would wait for its search
            self._processes.clear()

    def _release(self, work: asyncio.Future[Any]) -> None:
        self._busy -= 1
        self._freed.set()
        if not work.cancelled():
            work.exception()  # seen, even if whoever asked has stopped waiting


def _lower_workers_priority() -> None:
    """Lower it from the parent, since a worker is busiest as it starts, before it could do so."""
    for worker in multiprocessing.active_children():
        with suppress(OSError):
            if sys.platform != "win32" and worker.pid:
                os.setpriority(os.PRIO_PROCESS, worker.pid, _LOWEST_PRIORITY)
            if sys.platform == "linux" and worker.pid:
                # Even at the lowest priority it would finish its time slice before the bot woke.
                os.sched_setscheduler(worker.pid, os.SCHED_IDLE, os.sched_param(0))


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
