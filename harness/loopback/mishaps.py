"""The ways in which a request to Discord goes wrong, and interceptors that bring them about."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable
from weakref import WeakSet

from aiohttp import web

from harness.loopback.drafts import Draft, read_draft
from harness.loopback.errors import ApiError, Refusal
from harness.loopback.model import Channel, Watched
from harness.loopback.routing import Proceed, refuse, respond

Mishap = Callable[[web.Request, Proceed], Awaitable[web.Response]]
Matcher = Callable[[str, web.Request], bool]

ACKNOWLEDGING = "POST /interactions/{interaction}/{token}/callback"
POSTING = "POST /channels/{channel}/messages"
EDITING = "PATCH /channels/{channel}/messages/{message}"
DELETING = "DELETE /channels/{channel}/messages/{message}"
EDITING_A_REPLY = "PATCH /webhooks/{application}/{token}/messages/{message}"
OPENING_A_DM = "POST /users/@me/channels"
OPENING_A_THREAD = "POST /channels/{channel}/threads"

_LONGEST_SILENCE_SECONDS = 40


def rate_limit(seconds: float = 0.2, *, everywhere: bool = False) -> Mishap:
    async def mishap(request: web.Request, proceed: Proceed) -> web.Response:
        await request.read()
        return respond(
            {"message": "Rate limited", "retry_after": seconds, "global": everywhere}, 429
        )

    return mishap


def server_error(status: int, *, done_anyway: bool = False) -> Mishap:
    async def mishap(request: web.Request, proceed: Proceed) -> web.Response:
        await (proceed() if done_anyway else request.read())
        return respond({"code": 0, "message": "Server error"}, status)

    return mishap


def refusal(kind: Refusal) -> Mishap:
    async def mishap(request: web.Request, proceed: Proceed) -> web.Response:
        await request.read()
        return refuse(ApiError(kind))

    return mishap


def reset(*, done_anyway: bool = False) -> Mishap:
    async def mishap(request: web.Request, proceed: Proceed) -> web.Response:
        if done_anyway:
            await proceed()
        return _hang_up(request)

    return mishap


def silence(*, done_anyway: bool = False) -> Mishap:
    """No answer, until the bot gives up."""

    async def mishap(request: web.Request, proceed: Proceed) -> web.Response:
        await (proceed() if done_anyway else request.read())
        for _ in range(10 * _LONGEST_SILENCE_SECONDS):
            if request.transport is None:
                break
            await asyncio.sleep(0.1)
        return _hang_up(request)

    return mishap


def on(route: str, channel: Channel | None = None) -> Matcher:
    def matches(seen: str, request: web.Request) -> bool:
        here = channel is None or request.match_info.get("channel") == str(channel.id)
        return seen == route and here

    return matches


class Once(Watched):
    """An interceptor for the next request that matches."""

    def __init__(self, matches: Matcher, mishap: Mishap) -> None:
        self.struck = False
        self._matches = matches
        self._mishap = mishap

    async def __call__(self, route: str, request: web.Request, proceed: Proceed) -> web.Response:
        if self.struck or not self._matches(route, request):
            return await proceed()
        self.struck = True
        self.notify()
        return await self._mishap(request, proceed)


class ContentFilter:
    """An interceptor that refuses each matching message for which `objects` holds."""

    def __init__(
        self, matches: Matcher, objects: Callable[[Draft], object], refusal: Refusal
    ) -> None:
        self.refused = 0
        self._matches = matches
        self._objects = objects
        self._refusal = refusal

    async def __call__(self, route: str, request: web.Request, proceed: Proceed) -> web.Response:
        writes = request.method in ("POST", "PATCH") and re.search("/messages|/webhooks", route)
        if not (
            writes and self._matches(route, request) and self._objects(await read_draft(request))
        ):
            return await proceed()
        self.refused += 1
        return refuse(ApiError(self._refusal))


class SlowToConnect:
    """An interceptor that delays the first request on each connection, as a slow handshake would.

    If the bot hangs up in the meantime, the request was never sent.
    """

    def __init__(self, seconds: Callable[[], float]) -> None:
        self.delayed = 0
        self._seconds = seconds
        self._connected: WeakSet[asyncio.Task[None]] = WeakSet()  # aiohttp has one for each

    async def __call__(self, route: str, request: web.Request, proceed: Proceed) -> web.Response:
        if request.task not in self._connected:
            self._connected.add(request.task)
            if seconds := self._seconds():
                self.delayed += 1
                await asyncio.sleep(seconds)
        return await proceed() if request.transport else respond(None)


class Quota:
    """An interceptor that lets so many matching requests through in a period, as a 429 says."""

    def __init__(self, matches: Matcher, allowed: int, seconds: float) -> None:
        self.refused = 0
        self._matches = matches
        self._seconds = seconds
        self._recent: deque[float] = deque(maxlen=allowed)

    async def __call__(self, route: str, request: web.Request, proceed: Proceed) -> web.Response:
        if not self._matches(route, request):
            return await proceed()
        now, full = time.monotonic(), len(self._recent) == self._recent.maxlen
        if full and (wait := self._recent[0] + self._seconds - now) > 0:
            self.refused += 1
            return await rate_limit(wait)(request, proceed)
        self._recent.append(now)
        return await proceed()


class Hold(Watched):
    """An interceptor that carries out the next matching request, and keeps back its reply."""

    def __init__(self, matches: Matcher) -> None:
        self._holding = False
        self._released = asyncio.Event()
        self._once = Once(matches, self._keep_back)

    async def __call__(self, route: str, request: web.Request, proceed: Proceed) -> web.Response:
        return await self._once(route, request, proceed)

    async def reached(self) -> None:
        await self.until(lambda: self._holding)

    def release(self) -> None:
        self._released.set()

    async def _keep_back(self, request: web.Request, proceed: Proceed) -> web.Response:
        response = await proceed()
        self._holding = True
        self.notify()
        await self._released.wait()
        return response


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return respond(None)
