"""The bot's posts and edits go through the window that holds them to Discord's global limit."""

from msgspec.structs import replace

from harness.simulated import UNMETERED
from tests.support.instant_clock import instant_clock


async def test_at_one_request_a_second_a_games_messages_take_a_second_each(world, monkeypatch):
    clock = instant_clock(monkeypatch)
    await world.restart(limits=replace(UNMETERED, requests_per_second=1))
    await world.game(2)
    requests = len(world.requests(path="^/channels/"))
    assert requests >= 4 and clock.now >= requests - 1
