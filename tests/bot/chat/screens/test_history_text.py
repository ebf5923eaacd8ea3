"""The history and the recap of a table, in words."""

import pytest

from bot.chat.screens import history_text
from bot.tables import seats, turns
from bot.tables.takebacks import take_back
from engine import Activate
from harness.simulated import plain
from tests.support.tables import WORDS, arranged, game

HARBOUR = Activate("harbour")


def page(table, count=99, seat=None):
    lines = history_text.page(WORDS, table, table.log, count, seat)
    return [plain(line) for line in lines if "begins" not in line]


def test_the_history_numbers_its_rounds():
    table, people = game(2)
    for person in [*people, people[0]]:
        table = turns.move(table, person, HARBOUR)
    headings = [(number, line) for number, line in enumerate(page(table)) if "Round" in line]
    assert headings == [(0, "**Round 1**"), (3, "**Round 2**")]


@pytest.mark.parametrize("count", [2, 99])
def test_a_takeback_marks_the_computers_moves_too_even_from_a_later_page(count):
    table, (astrid, _) = game(2, rated=False)
    table = turns.move(seats.stand_in(table, 1).with_seat(1, user=None), astrid, HARBOUR)
    table = take_back(turns.computer_move(table, HARBOUR, table.log_length), astrid)
    table = turns.move(table, astrid, HARBOUR)
    moves = [line for line in page(table, count) if "activated" in line]
    assert [line.endswith("~~ (undone)") for line in moves] == [True, True, False][:count]


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_drawn_card_is_named_to_its_player_alone(seat):
    table, (astrid, _) = game(2)
    table = arranged(table, front=["raven"], deck=["hoard", "farm"])
    table = turns.move(table, astrid, Activate("raven"))
    for lines in (page(table, seat=seat), history_text.recap(WORDS, table, 0, seat=seat)):
        assert ("drew Hoard" if seat == 0 else "drew 1 card") in plain(lines[-1])
