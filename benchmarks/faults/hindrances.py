"""What Discord does on a good day: it limits routes, is slow to connect, and filters content."""

import json
from collections import Counter
from random import Random

from aiohttp import web

from harness.loopback.drafts import Draft
from harness.loopback.errors import Refusal
from harness.loopback.mishaps import ContentFilter, SlowToConnect
from harness.loopback.party import Party
from harness.loopback.server import Loopback

_ROUTE_LIMIT = (3, 1.5)  # requests, and seconds
_SLOW_SHARE, _SLOW_SECONDS = 0.1, 1.7  # of connections
_REFUSED_NAME = "Astrid"


class Hindrances:
    def __init__(self, loopback: Loopback, chance: Random) -> None:
        self._world = loopback.world
        self._chance = chance
        self._games = 0
        self.slow_share = _SLOW_SHARE
        self._no_pictures: set[int] = set()  # channels
        self._no_name: set[int] = set()
        self._limits = loopback.rate_limits
        self._limits.requests, self._limits.seconds = _ROUTE_LIMIT
        self._slow = SlowToConnect(self._seconds_to_connect)
        self._pictures = ContentFilter(self._takes_no_pictures, _has_upload, Refusal.EXPLICIT)
        self._names = ContentFilter(self._takes_no_name, _has_name, Refusal.AUTOMOD)
        loopback.interceptors += [self._slow, self._pictures, self._names]

    def assign(self, party: Party) -> None:
        """Of five games, one has every picture refused, and one has its host's name refused."""
        self._games += 1
        if self._games % 5 == 2:
            party.filtered = True
            self._no_pictures |= {party.channel.id, *(person.dm.id for person in party.people)}
        elif self._games % 5 == 4:
            party.filtered = True
            self._no_name.add(party.channel.id)

    @property
    def counts(self) -> Counter[str]:
        return Counter(
            {
                "route limits used up": self._limits.used_up,
                "route limits exceeded": self._limits.exceeded,
                "slow connections": self._slow.delayed,
                "pictures refused": self._pictures.refused,
                "names refused": self._names.refused,
            }
        )

    def _seconds_to_connect(self) -> float:
        """Nobody can play until the commands are registered, so that is not delayed."""
        slow = self._world.commands and self._chance.random() < self.slow_share
        return _SLOW_SECONDS if slow else 0

    def _takes_no_pictures(self, route: str, request: web.Request) -> bool:
        if interaction := self._world.interactions.get(request.match_info.get("token", "")):
            return interaction.channel.id in self._no_pictures
        return int(request.match_info.get("channel", 0)) in self._no_pictures

    def _takes_no_name(self, route: str, request: web.Request) -> bool:
        return int(request.match_info.get("channel", 0)) in self._no_name


def _has_upload(draft: Draft) -> bool:
    return bool(draft.uploads)


def _has_name(draft: Draft) -> bool:
    return _REFUSED_NAME in json.dumps(draft.body)
