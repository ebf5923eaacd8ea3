import random
from types import SimpleNamespace

import pytest

from tests.support.simulated import World, make_bot


def pytest_itemcollected(item):
    # Generous, because it only bounds a hang: a busy machine must not fail a test.
    item.add_marker(pytest.mark.simcord(settle_timeout=8))


@pytest.fixture(autouse=True)
def same_deals_every_run(monkeypatch):
    chance = random.Random(1)
    seeded = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr("bot.tables.lobby.secrets", seeded)


@pytest.fixture
def simcord_bot(tmp_path):
    return make_bot(tmp_path / "nar.db")


@pytest.fixture
async def world(simcord_env, tmp_path):
    world = World(simcord_env, tmp_path / "nar.db")
    await simcord_env.settle()
    yield world
    await world.stop()
