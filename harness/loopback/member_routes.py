"""The route by which a client with no gateway learns its roles."""

from aiohttp import web

from harness.loopback import wire
from harness.loopback.errors import ApiError, Refusal
from harness.loopback.model import Json
from harness.loopback.routing import Routes
from harness.loopback.world import World


class MemberRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> Routes:
        return {"GET /guilds/{guild}/members/{user}": self.member}

    async def member(self, request: web.Request) -> Json:
        guild = self._world.guilds.get(int(request.match_info["guild"]))
        if guild is None or not guild.has_bot:
            raise ApiError(Refusal.UNKNOWN_GUILD)
        people = self._world.users | {self._world.bot.id: self._world.bot}
        if (user := people.get(int(request.match_info["user"]))) is None:
            raise ApiError(Refusal.UNKNOWN_USER)
        return wire.member(guild, user)
