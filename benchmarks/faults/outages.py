"""Trouble that lasts a while: a server that is unavailable, and a gateway that is."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random

from harness.loopback.model import Guild
from harness.loopback.world import World

_LONGEST_CALM_SECONDS = 12
_LONGEST_SERVER_OUTAGE_SECONDS = 6
_GATEWAY_TROUBLES = ("resumable", "session ended", "then a 503", "then a close before HELLO")


class Outages:
    def __init__(self, world: World, chance: Random) -> None:
        self.counts: Counter[str] = Counter()
        self._world = world
        self._chance = chance

    @asynccontextmanager
    async def now_and_then(self, servers: Callable[[], Sequence[Guild]]) -> AsyncIterator[None]:
        troubles = asyncio.gather(self._of_servers(servers), self._of_the_gateway())
        try:
            yield
        finally:
            troubles.cancel()
            with suppress(asyncio.CancelledError):
                await troubles

    async def _of_servers(self, servers: Callable[[], Sequence[Guild]]) -> None:
        while True:
            await self._wait(_LONGEST_CALM_SECONDS)
            if not servers():
                continue
            server = self._chance.choice(servers())
            self.counts["outages of a server"] += 1
            self._world.begin_outage(server)
            try:
                await self._wait(_LONGEST_SERVER_OUTAGE_SECONDS)
            finally:
                self._world.end_outage(server)

    async def _of_the_gateway(self) -> None:
        while True:
            await self._wait(2 * _LONGEST_CALM_SECONDS)
            gateway, kind = self._world.gateway, self._chance.choice(_GATEWAY_TROUBLES)
            if not gateway.connected:
                continue
            self.counts[f"gateway drops, {kind}"] += 1
            gateway.refuse(kind == "then a 503")
            gateway.close_before_hello(kind == "then a close before HELLO")
            gateway.drop(end_session=kind == "session ended")

    async def _wait(self, longest: float) -> None:
        await asyncio.sleep(self._chance.uniform(0, longest))
