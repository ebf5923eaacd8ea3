from types import SimpleNamespace
from unittest.mock import Mock

from bot.chat.delivery.presenter import Presenter

BANNED_AT_REFUSALS, BAN_WINDOW_SECONDS = 10_000, 600


def test_people_at_a_barred_table_cannot_get_the_bot_banned(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("bot.limits.time", SimpleNamespace(perf_counter=lambda: clock.now))
    presenter = Presenter(*[Mock()] * 6)
    attempts = []
    monkeypatch.setattr(presenter, "show", attempts.append)

    for command in range(20 * BAN_WINDOW_SECONDS):  # four people, each as fast as is allowed
        clock.now = command / 20
        presenter.nudge("a stalled table")

    assert 0 < len(attempts) < BANNED_AT_REFUSALS / 4
