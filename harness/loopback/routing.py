"""The shape of a route, and of the replies that discord.py accepts."""

import json
from collections.abc import Awaitable, Callable

from aiohttp import web

from harness.loopback.errors import ApiError
from harness.loopback.model import Json

Reply = Json | list[Json] | None  # None is 204 No Content
Endpoint = Callable[[web.Request], Awaitable[Reply]]
Proceed = Callable[[], Awaitable[web.Response]]
Routes = dict[str, Endpoint]  # by "METHOD /path/{parameter}"


def respond(reply: Reply, status: int = 200) -> web.Response:
    if reply is None:
        return web.Response(status=204)
    # discord.py reads JSON only if the content type has no charset, and a 429 only with `Via`.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(status=status, body=json.dumps(reply).encode(), headers=headers)


def refuse(error: ApiError) -> web.Response:
    return respond({"code": error.code, "message": str(error)}, error.status)
