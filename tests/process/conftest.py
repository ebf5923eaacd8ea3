import pytest

from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback


@pytest.fixture
async def loopback():
    async with Loopback() as server:
        yield server


@pytest.fixture
async def bot(loopback, tmp_path):
    """This checkout's `nar run`, not yet started."""
    async with BotProcess(loopback, tmp_path) as process:
        yield process
    print(process.output)  # pytest shows it if the test failed
