import pytest

from engine.cards.sets import builtin_cards, builtin_names
from render.pictures.type import writing
from render.text.words import Words, languages
from tests.render.pictures.support import forget_text

_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))


@pytest.fixture(params=languages())
def words(request):
    return Words(request.param)


@pytest.fixture(params=builtin_names())
def cards(request):
    return builtin_cards(request.param)


@pytest.fixture
def written(monkeypatch):
    """Every line of text that gets drawn, and the smallest size at which it is."""
    lines, line_mask = {}, writing.line_mask

    def recording(text, face, size, rtl):
        line = text.translate(_ISOLATES)
        lines[line] = min(size, lines.get(line, size))
        return line_mask(text, face, size, rtl)

    forget_text()  # or the text on whatever was drawn before would be missed
    monkeypatch.setattr(writing, "line_mask", recording)
    return lines
