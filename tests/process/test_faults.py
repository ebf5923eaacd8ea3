"""A short `make faults`, and proof that its checks can fail."""

import pytest

from benchmarks.faults.run import Plan, run

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


async def test_whole_games_survive_kills_and_errors(tmp_path):
    outcome = await run(
        Plan(kills=4, errors=10, tables=2, rounds=0, most_seats=2, failing_share=0.03), tmp_path
    )
    assert outcome.failures == []
    assert outcome.kills >= 4
    assert outcome.errors.total() >= 10
    assert outcome.play["games"] >= 2


async def test_a_bot_that_shows_before_it_commits_is_caught(tmp_path):
    outcome = await run(
        Plan(kills=50, errors=0, tables=4, rounds=0, show_then_commit=True), tmp_path
    )
    lost = ("acknowledged but is not stored", "tells a move that is not stored")
    assert any(symptom in failure for failure in outcome.failures for symptom in lost)
