import pytest

from tests.support.stores import Backend


@pytest.fixture
async def backend(empty_database, quick_database):
    opened = await Backend.open(empty_database)
    yield opened
    await opened.close()
