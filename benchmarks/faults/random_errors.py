"""A Discord that fails a share of the bot's requests, in every way that the real one does."""

from collections import Counter
from random import Random

from aiohttp import web

from harness.loopback import mishaps
from harness.loopback.errors import Refusal
from harness.loopback.mishaps import Mishap
from harness.loopback.model import ChannelType
from harness.loopback.routing import Proceed
from harness.loopback.world import World

# A bot that cannot log in exits with the cause, so those routes are spared.
_ROUTES_HIT = ("/channels", "/interactions", "/webhooks", "/commands")


class RandomErrors:
    def __init__(self, world: World, chance: Random, failing_share: float) -> None:
        self.errors: Counter[str] = Counter()
        self._world = world
        self._chance = chance
        self._failing_share = failing_share
        self._mishaps: dict[str, Mishap] = {
            "429": mishaps.rate_limit(),
            "429, global": mishaps.rate_limit(everywhere=True),
            "500": mishaps.server_error(500),
            "500, though it was done": mishaps.server_error(500, done_anyway=True),
            "503": mishaps.server_error(503),
            "403": mishaps.refusal(Refusal.MISSING_PERMISSIONS),
            "404": self._not_found,
            "reset": mishaps.reset(),
            "reset, though it was done": mishaps.reset(done_anyway=True),
            "time-out": mishaps.silence(),
            "time-out, though it was done": mishaps.silence(done_anyway=True),
        }

    def stop(self) -> None:
        self._failing_share = 0

    async def __call__(self, route: str, request: web.Request, proceed: Proceed) -> web.Response:
        exposed = any(part in route for part in _ROUTES_HIT) and self._world.commands
        if not exposed or self._chance.random() >= self._failing_share:
            return await proceed()
        kind = self._chance.choice(list(self._mishaps))
        self.errors[kind] += 1
        return await self._mishaps[kind](request, proceed)

    async def _not_found(self, request: web.Request, proceed: Proceed) -> web.Response:
        """A hand that is being edited turns out to be deleted; anything else is just not found."""
        channel = self._world.channels.get(int(request.match_info.get("channel", 0)))
        if channel and channel.type is ChannelType.DM and request.method == "PATCH":
            hand = channel.messages.get(int(request.match_info["message"]))
            if hand:
                self._world.delete_message(hand)
                return await proceed()
        return await mishaps.refusal(Refusal.UNKNOWN_ROUTE)(request, proceed)
