"""Staying on the gateway.

This stands in for the loop in discord.py's `Shard`, which gives up if a socket closes before
HELLO, waits up to 17 minutes between tries, and spends a log-in where it could resume.
The protocol itself is still discord.py's.
"""

import asyncio
import logging
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket, ReconnectWebSocket

from bot.chat.connection import network

log = logging.getLogger(__name__)

UNREACHABLE = (OSError, aiohttp.ClientError, discord.GatewayNotFound, discord.RateLimited)

FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 30.0
HELLO_SECONDS = 20.0
LOG_IN_GAP_SECONDS = 5.0  # Discord's rule, for all shards together
LOG_IN_EARNED_SECONDS = 90.0  # 960 a day; at 1,000 Discord resets the token
SPARE_LOG_INS = 10

_TRIES_AT_ONE_ADDRESS = 3
_GOODBYE_SECONDS = 3
_END_SESSION, _KEEP_SESSION = 1000, 4000  # close codes


def retry_seconds(failures: int) -> float:
    longest = min(FIRST_RETRY_SECONDS * 2.0 ** min(failures, 20), LONGEST_RETRY_SECONDS)
    return random.uniform(longest / 2, longest)


async def wait_to_retry(failures: int, error: Exception) -> None:
    seconds = retry_seconds(failures)
    if failures:  # Discord ends a good connection now and then, which is no news
        cause = "it hung up" if isinstance(error, ReconnectWebSocket) else network.cause(error)
        log.warning("Cannot reach Discord's gateway (%s). Trying again in %.0f s.", cause, seconds)
    await asyncio.sleep(seconds)


class LogIns:
    """Paces new sessions, so that a gateway which keeps ending them cannot use up the day's."""

    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        self._next = self._paid_off = 0.0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._one_at_a_time:
            await asyncio.sleep(max(0, self._next - time.monotonic()))
            yield

    def count(self, *, first: bool) -> None:
        """Note a log-in. Each shard's first is free, or a large bot would be slow to start."""
        now = time.monotonic()
        self._paid_off = max(self._paid_off, now) + (0 if first else LOG_IN_EARNED_SECONDS)
        in_credit = self._paid_off - SPARE_LOG_INS * LOG_IN_EARNED_SECONDS
        self._next = max(now + LOG_IN_GAP_SECONDS, in_credit)


class Shard:
    def __init__(
        self, client: discord.Client, number: int, address: yarl.URL, log_ins: LogIns
    ) -> None:
        self._client = client
        self._number = number
        self._address = address
        self._log_ins = log_ins
        self._last: DiscordWebSocket | None = None
        self._failures = 0  # tries since Discord last sent an event

    async def run(self) -> None:
        """Ends only by being cancelled, or by raising what trying again cannot mend."""
        while True:
            self._failures += 1
            try:
                self._last = await self._open()
                await self._listen(self._last)
            except (ReconnectWebSocket, *UNREACHABLE) as error:
                await wait_to_retry(self._failures, error)

    async def _open(self) -> DiscordWebSocket:
        last = self._last
        session = last.session_id if last else None
        address = last.gateway if last else self._address
        async with (
            nullcontext() if session else self._log_ins.turn(),
            asyncio.timeout(HELLO_SECONDS),
        ):
            return await DiscordWebSocket.from_client(
                self._client,
                initial=last is None,
                gateway=address if self._failures <= _TRIES_AT_ONE_ADDRESS else None,
                shard_id=self._number,
                session=session,
                sequence=last.sequence if last else None,
                resume=session is not None,
            )

    async def _listen(self, socket: DiscordWebSocket) -> None:
        code = _KEEP_SESSION
        try:
            while True:
                before = socket.sequence
                await socket.poll_event()
                if socket.sequence != before:
                    self._failures = 0
        except asyncio.CancelledError:
            code = _END_SESSION
            raise
        finally:
            self._client.dispatch("disconnect")
            self._client.dispatch("shard_disconnect", self._number)
            with suppress(*UNREACHABLE):
                await asyncio.wait_for(socket.close(code), _GOODBYE_SECONDS)
