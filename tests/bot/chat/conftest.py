import random
from types import SimpleNamespace

import pytest

from bot.chat.delivery.presenter import BARRED_RETRY_SECONDS
from harness.simulated import World, make_bot


def pytest_itemcollected(item):
    # This only bounds a hang, but the simulation also waits out any timer that is shorter. So it
    # stays under the first retry after a refusal, except in the slow tests, which search.
    seconds = 120 if item.get_closest_marker("slow") else BARRED_RETRY_SECONDS[0] - 0.5
    item.add_marker(pytest.mark.simcord(settle_timeout=seconds))


@pytest.fixture(autouse=True)
def same_deals_every_run(monkeypatch):
    chance = random.Random(1)
    seeded = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr("bot.tables.lobby.secrets", seeded)


@pytest.fixture(autouse=True)
def searches_finish(monkeypatch):
    """Workers yield to everything, so other tests running beside these would starve them."""
    monkeypatch.setattr("bot.services.search._lower_workers_priority", lambda: None)
    monkeypatch.setattr("bot.services.search.PATIENCE_SECONDS", 100)


@pytest.fixture
def simcord_bot(tmp_path):
    return make_bot(tmp_path / "nar.db")


@pytest.fixture
async def world(simcord_env, tmp_path):
    world = World(simcord_env, tmp_path / "nar.db")
    await simcord_env.settle()
    yield world
    await world.stop()
