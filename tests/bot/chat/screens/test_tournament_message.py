"""A running tournament's message, which has to fit a phone's screen."""

import pytest

from bot.chat.screens.tournament import tournament_screen
from bot.tournaments import rounds
from bot.tournaments.standings import drawn
from harness.simulated import plain
from tests.support.tournaments import running


@pytest.mark.parametrize(("playing", "listed"), [(16, 0), (5, 0), (4, 4), (1, 1)])
def test_it_lists_the_tables_that_it_waits_for_once_they_are_few(playing, listed):
    tournament = rounds.go_on(running(32, table_size=2))
    for index in range(playing, 16):
        tournament = rounds.decide(tournament, index, drawn(2))
    text = plain(tournament_screen(tournament, {}).text)
    assert f"Tables still playing ({playing} of 16)" in text
    assert text.count("a thread that is about to open") == listed
