"""Discord's limit on the whole bot: once it says to wait, no request goes out until then.

discord.py forgets a wait of more than `max_ratelimit_timeout`. For a shorter one it shuts a gate
of its own, which stays shut for good if that request is cancelled. So it never sees either.
Replies to interactions carry no bot token, are exempt from the limit, and are not held back.
"""

import asyncio
import logging
import time

import aiohttp
import discord
import msgspec

log = logging.getLogger(__name__)

_UNSTATED_SECONDS = 60.0
_LONGEST_SECONDS = 86_400.0


class _TooManyRequests(msgspec.Struct):
    retry_after: float
    everywhere: bool = msgspec.field(name="global", default=False)


class GlobalLimit:
    def __init__(self) -> None:
        self._until = 0.0

    async def wait(self) -> None:
        while (seconds := self._until - time.monotonic()) > 0:
            await asyncio.sleep(seconds)

    def trace(self) -> aiohttp.TraceConfig:
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._before_request)
        trace.on_request_end.append(self._after_request)
        return trace

    async def _before_request(
        self, _session: object, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if "Authorization" in request.headers:
            await self.wait()

    async def _after_request(
        self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        if request.response.status != 429 or "Authorization" not in request.headers:
            return
        if (seconds := await _global_wait(request.response)) is None:
            return
        seconds = min(seconds, _LONGEST_SECONDS)
        self._until = max(self._until, time.monotonic() + seconds)
        log.warning("Discord is limiting the whole bot. Requests wait for %.1f s.", seconds)
        raise discord.RateLimited(seconds)


async def _global_wait(response: aiohttp.ClientResponse) -> float | None:
    """None if only one route is limited."""
    try:
        refusal = msgspec.json.decode(await response.read(), type=_TooManyRequests)
    except msgspec.DecodeError:  # not Discord's own answer, but Cloudflare's ban of this address
        stated = response.headers.get("Retry-After", "")
        return float(stated) if stated.isdecimal() else _UNSTATED_SECONDS
    everywhere = refusal.everywhere or "X-RateLimit-Global" in response.headers
    return refusal.retry_after if everywhere else None
