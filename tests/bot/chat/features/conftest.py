import pytest
from msgspec.structs import replace

from engine.cards.sets import DEFAULT_SET, builtin_cards


@pytest.fixture
def short_days(monkeypatch):
    """The real cards, in games of five rounds."""
    short = replace(builtin_cards(DEFAULT_SET), round_limit=5)
    monkeypatch.setattr("bot.chat.features.daily.builtin_cards", lambda _: short)
