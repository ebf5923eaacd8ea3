"""The figures for how quickly the bot has answered."""

from types import SimpleNamespace

from bot.services import answer_times
from bot.services.answer_times import LATELY_SECONDS, Answers, AnswerTimes, Seconds


def test_percentiles_are_of_recent_answers_alone(monkeypatch):
    monkeypatch.setattr(answer_times, "time", SimpleNamespace(monotonic=lambda: 5000))
    times = AnswerTimes()
    times.add_reply(4999 - LATELY_SECONDS, 5000)
    assert times.lately() == Answers()
    for took in range(1, 101):
        times.add_reply(5000 - took, 5000 - took / 2)
    times.add_failure(4999)
    assert times.lately() == Answers(100, 1, Seconds(25, 49.5), Seconds(50, 99))
