"""A final score in words."""

import re

import pytest
from msgspec.structs import replace

from engine import view
from engine.rules.events import Ending
from harness.simulated import plain
from render.text.results import result_lines
from render.text.words import Words
from tests.support.positions import player, position


def lines(scores, forfeited):
    own, *others = scores
    game = position(vikings=own, others=[player(vikings=score) for score in others])
    seen = view(replace(game, ending=Ending.DECK, over=True))
    return [plain(line) for line in result_lines(Words("en"), seen, "ABCD", forfeited)]


@pytest.mark.parametrize(
    ("forfeited", "order"),
    [
        ([], "#1 A #2 C #3 D #4 B"),
        ([0], "#1 C #2 D #3 B #4 A"),
        ([3], "#1 A #2 C #3 B #4 D"),
        ([0, 2], "#1 D #2 B #4 A #4 C"),
    ],
)
def test_whoever_forfeited_is_told_last_and_the_others_by_their_scores(forfeited, order):
    winner, *rows = lines((40, 10, 30, 20), forfeited)
    assert " ".join(re.match(r"#\d \w", row)[0] for row in rows) == order
    assert winner.startswith(f"🏆 {order[3]} wins")


def test_a_tie_behind_a_forfeiter_is_a_shared_win():
    assert lines((40, 20, 20, 10), [0])[0] == "🏆 B, C share the win, with 20 points each!"


def test_nobody_wins_a_game_that_everyone_forfeited():
    assert "no winner" in lines((40, 10, 30, 20), range(4))[0]
