"""Each route of the loopback Discord has a limit, and states it as discord.py expects."""

import aiohttp

from harness.loopback.server import API
from harness.loopback.world import TOKEN


async def test_a_client_that_reads_the_headers_is_never_refused(loopback, client, channel):
    limits = loopback.rate_limits
    limits.requests, limits.seconds = 2, 0.1
    for _ in range(5):
        await client.get_partial_messageable(channel.id).send("Hail")
    assert (len(channel.posted), limits.exceeded) == (5, 0)


async def test_one_request_too_many_is_refused_in_that_channel_alone(loopback, world, channel):
    loopback.rate_limits.requests, loopback.rate_limits.seconds = 1, 60
    answers = []
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        for place in (channel, channel, world.add_channel()):
            async with session.get(f"{loopback.url}{API}/channels/{place.id}") as answer:
                answers.append((answer.status, answer.headers["X-RateLimit-Remaining"]))
    assert answers == [(200, "0"), (429, "0"), (200, "0")]
