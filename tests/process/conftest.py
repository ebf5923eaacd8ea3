import pytest

from harness.loopback.process import BotProcess
from harness.loopback.seeding import seeding
from harness.loopback.server import Loopback


@pytest.fixture
async def loopback():
    async with Loopback() as server:
        yield server


@pytest.fixture
async def bot(loopback, tmp_path):
    """This checkout's `nar run`, not yet started. An error in its log fails the test."""
    async with BotProcess(loopback, tmp_path) as process:
        yield process
    print(process.output)  # pytest shows it if the test failed
    assert process.unexpected_errors == []


@pytest.fixture
def world(loopback):
    return loopback.world


@pytest.fixture
def seat(world, bot):
    """Puts a game in progress into the database; for use before the bot starts."""

    async def seat(*names, **details):
        async with seeding(world, bot.database) as seeder:
            return await seeder.table(names or ("Astrid", "Bjorn"), **details)

    return seat
