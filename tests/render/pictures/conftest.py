import pytest

from render.words import Words, languages


@pytest.fixture(params=languages())
def words(request):
    return Words(request.param)
