"""Routes about the bot itself: logging in, its commands and its servers."""

from aiohttp import web

from harness.loopback import gateway, limits, wire
from harness.loopback.errors import ApiError, Refusal
from harness.loopback.model import Json, new_id
from harness.loopback.routing import Routes
from harness.loopback.world import World


class AccountRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> Routes:
        return {
            "GET /users/@me": self.own_user,
            "GET /oauth2/applications/@me": self.application,
            "GET /gateway/bot": self.gateway,
            "GET /applications/{application}/commands": self.commands,
            "PUT /applications/{application}/commands": self.replace_commands,
            "GET /guilds/{guild}": self.guild,
        }

    async def own_user(self, request: web.Request) -> Json:
        return wire.user(self._world.bot)

    async def application(self, request: web.Request) -> Json:
        params = self._world.install_params
        settings = {"0": {"oauth2_install_params": params} if params else {}}
        return wire.application(self._world.bot) | {"integration_types_config": settings}

    async def gateway(self, request: web.Request) -> Json:
        remaining = 1000 - self._world.gateway.logins
        limit = {"total": 1000, "remaining": remaining, "reset_after": 0, "max_concurrency": 1}
        return {"url": gateway.address(request), "shards": 1, "session_start_limit": limit}

    async def commands(self, request: web.Request) -> list[Json]:
        return list(self._world.commands.values())

    async def replace_commands(self, request: web.Request) -> list[Json]:
        registered = {}
        for command in await request.json():
            limits.check_command(command)
            known = self._world.commands.get(command["name"], {"id": str(new_id())})
            ids = {"id": known["id"], "application_id": str(self._world.bot.id)}
            registered[command["name"]] = command | ids
        self._world.commands = registered
        return await self.commands(request)

    async def guild(self, request: web.Request) -> Json:
        guild = self._world.guilds.get(int(request.match_info["guild"]))
        if guild is None or not guild.has_bot:
            raise ApiError(Refusal.UNKNOWN_GUILD)
        return wire.guild(guild)
