"""The network between the bot and Discord: it delays every reply, and notes what passes."""

import asyncio
import time
from math import inf

from aiohttp import web

from harness.loopback.model import Interaction, InteractionType
from harness.loopback.server import Proceed
from harness.loopback.world import World

ROUND_TRIP_SECONDS = 0.1  # every reply is held back this long, as distance would


class Wire:
    def __init__(self, world: World) -> None:
        self.requests: list[float] = []  # when each that counts toward the global limit arrived
        self.channels: set[int] = set()  # that those were about
        self.turned_away: list[Interaction] = []
        self.last_turned_away: dict[int, float] = {}  # by person
        self._written: dict[Interaction, float] = {}
        self._world = world

    async def __call__(self, route: str, request: web.Request, proceed: Proceed) -> web.Response:
        interaction = self._world.interactions.get(request.match_info.get("token", ""))
        if interaction is None:
            self.requests.append(time.monotonic())
            self.channels.add(int(request.match_info.get("channel", 0)))
        response = await proceed()
        if interaction and request.method != "DELETE":
            self._written[interaction] = time.monotonic()
        # Whatever the bot takes on, it defers.
        if interaction and interaction.answered and route.endswith("/callback"):
            self.turned_away.append(interaction)
            self.last_turned_away[interaction.user.id] = time.monotonic()
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        return response

    def seconds_to_answer(self, interaction: Interaction) -> float:
        """Until its reply was complete, picture and all. Infinite if it got none."""
        suggested = interaction.type is InteractionType.AUTOCOMPLETE and interaction.acknowledged
        if interaction.answered or suggested:
            return self._written[interaction] - interaction.created
        return inf
