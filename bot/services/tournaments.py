"""The one way to change a tournament."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.services.uptime import Uptime
from bot.store.jobs import Job
from bot.store.tournaments import TournamentStore
from bot.tournaments.model import Tournament

log = logging.getLogger(__name__)


class Tournaments:
    """Opens and changes tournaments. Wake the scheduler afterwards to run the jobs this stores."""

    def __init__(self, store: TournamentStore, uptime: Uptime) -> None:
        self._store = store
        self._uptime = uptime
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(self, tournament: Tournament) -> None:
        await self._store.add(replace(tournament, changed_at=self._uptime.now()))
        log.info("%s: opened", tournament.log_subject)

    async def change(
        self,
        tournament_id: str,
        step: Callable[[Tournament], Tournament],
        *,
        jobs: Sequence[Job] = (),
    ) -> Tournament:
        async with self.lock(tournament_id):
            before = await self._store.get(tournament_id)
            return await self.commit(before, step(before), jobs=jobs)

    def lock(self, tournament_id: str) -> asyncio.Lock:
        return self._locks.setdefault(tournament_id, asyncio.Lock())

    async def commit(
        self, before: Tournament, after: Tournament, *, jobs: Sequence[Job] = ()
    ) -> Tournament:
        """Store and return `after`. The caller must have held the lock since reading `before`.

        `jobs` are stored with the change, if there is one.
        """
        if after == before:
            return before
        after = replace(after, changed_at=self._uptime.now())
        await self._store.update(before, after, self._uptime.unix_time(), jobs)
        if (after.stage, len(after.rounds)) != (before.stage, len(before.rounds)):
            log.info("%s: %s, round %d", after.log_subject, after.stage, len(after.rounds))
        return after
