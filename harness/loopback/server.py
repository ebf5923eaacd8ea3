"""A Discord on 127.0.0.1, for testing the real `nar run`.

    async with Loopback() as loopback, BotProcess(loopback, folder) as bot:
        channel = loopback.world.add_channel()
        astrid, bjorn = Person(loopback.world, "Astrid"), Person(loopback.world, "Bjorn")
        await bot.start()
        game = ScriptedGame(channel, [astrid, bjorn])
        await game.open_lobby()
        await game.start()
        await game.play_to_the_end()

Forms and uploads by people are not modelled.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Self

from aiohttp import web

from harness.loopback.account_routes import AccountRoutes
from harness.loopback.channel_routes import ChannelRoutes
from harness.loopback.errors import ApiError, Refusal
from harness.loopback.interaction_routes import InteractionRoutes
from harness.loopback.limits import UPLOAD_BYTES
from harness.loopback.member_routes import MemberRoutes
from harness.loopback.rate_limits import RateLimits
from harness.loopback.routing import Endpoint, Proceed, refuse, respond
from harness.loopback.world import TOKEN, World

API = "/api/v10"

# Sees each request with its route, such as "POST /channels/{channel}/messages". It may count it,
# delay it, answer in Discord's place, or proceed and then lose the reply.
Interceptor = Callable[[str, web.Request, Proceed], Awaitable[web.Response]]


class Loopback:
    url: str

    def __init__(self) -> None:
        self.world = World()
        self.interceptors: list[Interceptor] = []  # outermost first
        self.rate_limits = RateLimits()  # applied inside them
        self.refused: list[tuple[str, ApiError]] = []  # with their routes
        self._runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.world.gateway.disconnect()
        await self._runner.cleanup()

    def _application(self) -> web.Application:
        # Room beyond the limit on uploads, so that the refusal is Discord's and not aiohttp's.
        app = web.Application(client_max_size=2 * UPLOAD_BYTES)
        app.router.add_get("/gateway", self.world.gateway.serve)
        routes = {
            **AccountRoutes(self.world).routes(),
            **ChannelRoutes(self.world).routes(),
            **InteractionRoutes(self.world).routes(),
            **MemberRoutes(self.world).routes(),
            "* /{anything:.*}": _unknown_route,
        }
        for route, endpoint in routes.items():
            method, path = route.split()
            app.router.add_route(method, API + path, partial(self._serve, route, endpoint))
        return app

    async def _serve(self, route: str, endpoint: Endpoint, request: web.Request) -> web.Response:
        proceed: Proceed = partial(self._answer, route, endpoint, request)
        for interceptor in reversed([*self.interceptors, self.rate_limits]):
            proceed = partial(interceptor, route, request, proceed)
        try:
            return await proceed()
        except ConnectionError:  # the bot was killed while it sent this
            return respond(None)

    async def _answer(self, route: str, endpoint: Endpoint, request: web.Request) -> web.Response:
        try:
            logged_in = request.headers.get("Authorization") == f"Bot {TOKEN}"
            if not logged_in and "token" not in request.match_info:
                raise ApiError(Refusal.UNAUTHORIZED)
            return respond(await endpoint(request))
        except ApiError as error:
            self.refused.append((route, error))
            return refuse(error)


async def _unknown_route(request: web.Request) -> None:
    raise ApiError(Refusal.UNKNOWN_ROUTE, f"{request.method} {request.path}")
