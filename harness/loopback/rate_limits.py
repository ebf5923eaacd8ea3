"""Each route's own rate limit, which Discord states in the headers of every answer."""

import time
import zlib
from dataclasses import dataclass

from aiohttp import web
from cachetools import LRUCache

from harness.loopback.routing import Proceed, respond

_MAJOR_PARAMETERS = ("channel", "guild", "token")  # each value of these has its own bucket


@dataclass
class _Bucket:
    remaining: int
    reset_at: float


class RateLimits:
    """An interceptor. By default its limits are more than a test needs."""

    def __init__(self) -> None:
        self.requests, self.seconds = 50, 1.0
        self.used_up = self.exceeded = 0
        self._buckets = LRUCache[tuple[str | None, ...], _Bucket](10_000)

    async def __call__(self, route: str, request: web.Request, proceed: Proceed) -> web.Response:
        key, now = (route, *map(request.match_info.get, _MAJOR_PARAMETERS)), time.time()
        bucket = self._buckets.get(key)
        if bucket is None or bucket.reset_at <= now:
            bucket = self._buckets[key] = _Bucket(self.requests, now + self.seconds)
        wait, allowed = bucket.reset_at - now, bucket.remaining > 0
        bucket.remaining -= allowed
        headers = {
            "X-RateLimit-Bucket": f"{zlib.crc32(route.encode()):08x}",
            "X-RateLimit-Limit": str(self.requests),
            "X-RateLimit-Remaining": str(bucket.remaining),
            "X-RateLimit-Reset": f"{bucket.reset_at:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if allowed:
            self.used_up += not bucket.remaining
            response = await proceed()
        else:
            self.exceeded += 1
            await request.read()
            response = respond(
                {"message": "Rate limited", "retry_after": wait, "global": False}, 429
            )
            headers |= {"X-RateLimit-Scope": "user", "Retry-After": str(int(wait) + 1)}
        response.headers.update(headers)
        return response
