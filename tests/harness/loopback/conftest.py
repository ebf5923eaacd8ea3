import asyncio

import discord
import pytest
import yarl

from harness.loopback.server import API, Loopback
from harness.loopback.world import TOKEN


@pytest.fixture
async def loopback(monkeypatch):
    async with Loopback() as server:
        monkeypatch.setattr(discord.http.Route, "BASE", server.url + API)
        gateway = yarl.URL(server.url).with_scheme("ws") / "gateway"
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield server


@pytest.fixture
def world(loopback):
    return loopback.world


@pytest.fixture
def channel(world):
    return world.add_channel()


@pytest.fixture
async def client(channel):
    """A bare discord.py client in this process, logged in and ready."""
    intents = discord.Intents(guilds=True)
    async with discord.AutoShardedClient(intents=intents, guild_ready_timeout=0.02) as bare:
        await bare.login(TOKEN)
        connection = asyncio.create_task(bare.connect())
        await bare.wait_until_ready()
        yield bare
    await connection
