"""Stored games catch a rule that changes by accident."""

import pytest

from tests.support.playthroughs import TABLE_SIZES, playthrough, stored_file


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_a_stored_game_still_plays_the_same(players):
    stored = stored_file(players).read_text(encoding="utf-8")
    assert playthrough(players).splitlines() == stored.splitlines(), (
        "If the rules were meant to change, raise RULES_VERSION and run "
        "`python -m tests.support.playthroughs`."
    )
