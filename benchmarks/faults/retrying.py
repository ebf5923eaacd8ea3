"""Trying again until something changes, and telling when it never will."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from harness.loopback.model import PATIENCE_SECONDS
from harness.loopback.people import NoSuchControl

_TRY_AGAIN_SECONDS = 3


class Frozen(Exception):
    pass


@dataclass
class Uptime:
    """The bot's present run."""

    up: asyncio.Event = field(default_factory=asyncio.Event)
    began: float = 0

    def begin(self) -> None:
        self.began = time.monotonic()
        self.up.set()


class Retrier:
    """Raises `Frozen` if nothing changes for a minute of uptime, however busy the machine."""

    def __init__(self, uptime: Uptime) -> None:
        self._uptime = uptime
        self._stage: object = None
        self._reached = time.monotonic()

    async def attempt(self, what: str, stage: object, step: Callable[[], Awaitable[None]]) -> None:
        now = time.monotonic()
        if stage != self._stage:
            self._stage, self._reached = stage, now
        if now - max(self._reached, self._uptime.began) > PATIENCE_SECONDS:
            raise Frozen(f"{what} froze at {stage}")
        with suppress(TimeoutError, NoSuchControl):
            async with asyncio.timeout(_TRY_AGAIN_SECONDS):
                await step()
        await asyncio.sleep(0.05)
        await self._uptime.up.wait()
