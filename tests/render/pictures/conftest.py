import pytest

from render.text.words import Words, languages


@pytest.fixture(params=languages())
def words(request):
    return Words(request.param)
