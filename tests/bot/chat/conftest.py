import asyncio
import io
import pickle
import random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PIL import Image
from simcord import Env

from bot.chat.delivery.retries import BARRED_RETRY_SECONDS
from bot.chat.interactions import commands
from bot.chat.screens.blocks import Art
from harness.simulated import World, make_bot
from render.pictures import Picture
from tests.support.positions import CARDS, player, position


class WorldWithPositions(World):
    async def arrange(self, channel=None, **moment):
        """Put the running game in a position, as `positions.position` describes one."""
        table = await self.table(channel)
        moment.setdefault("others", [player() for _ in table.seats[1:]])
        game = replace(position(**moment), history=table.game.history)
        await self.change(channel, game=game, undo=None)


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


@pytest.fixture(autouse=True)
def prompt_simulation(monkeypatch):
    """simcord polls to see whether the bot is idle. Have it look when the event loop runs dry."""

    async def wait(tasks, **options):
        ready = asyncio.get_running_loop()._ready
        if not ready or options.get("return_when") != asyncio.FIRST_COMPLETED:
            return await asyncio.wait(tasks, **options)
        for _ in range(100):  # bounded, so that simcord still notices a bot that never rests
            if ready:
                await asyncio.sleep(0)
        return None

    monkeypatch.setattr("simcord.env.asyncio", SimpleNamespace(**vars(asyncio) | {"wait": wait}))
    monkeypatch.setattr(Env, "_validate_idle", staticmethod(lambda _: 0.002))


@pytest.fixture(autouse=True)
def quick_copies(monkeypatch):
    """simcord copies every message's components many times over, and they are plain data."""
    for module in ("components", "results", "backend.serializers"):
        monkeypatch.setattr(f"simcord.{module}.deepcopy", lambda it: pickle.loads(pickle.dumps(it)))


class SharedCommands:
    """Slash commands that are built once, and go to the dispatcher of whichever bot is newest."""

    def __init__(self):
        self._build, self._built, self._dispatcher = commands.build, {}, None

    def __getattr__(self, name):
        return getattr(self._dispatcher, name)

    def build(self, dispatcher, words):
        self._dispatcher, key = dispatcher, (words.language, dispatcher.app.limits.threads)
        if key not in self._built:
            self._built[key] = self._build(self, words)
        return self._built[key]


SHARED_COMMANDS = SharedCommands()


@pytest.fixture(autouse=True)
def shared_commands_unless_slow(request, monkeypatch):
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(commands, "build", SHARED_COMMANDS.build)


@pytest.fixture
def real_pictures():
    """Ask for this to have Pillow draw what the bot sends, as it does in every slow test."""


@pytest.fixture(autouse=True)
def blank_pictures(request, monkeypatch):
    """Most tests read only a picture's description, so they are sent a single pixel."""
    if "real_pictures" not in request.fixturenames and not request.node.get_closest_marker("slow"):
        Image.new("1", (1, 1)).save(pixel := io.BytesIO(), "PNG")
        monkeypatch.setattr(Art, "draw", lambda _: Picture(pixel.getvalue(), "png"))


@pytest.fixture(autouse=True)
def quick_database_unless_slow(request):
    if not request.node.get_closest_marker("slow"):
        request.getfixturevalue("quick_database")


@pytest.fixture
def simcord_bot(empty_database):
    return make_bot(empty_database, CARDS)


@pytest.fixture
async def world(simcord_env, empty_database):
    world = WorldWithPositions(simcord_env, empty_database, CARDS)
    await simcord_env.settle()
    yield world
    with simcord_env.time_context():  # by the real clock, the bot would record a long outage
        await world.stop()
