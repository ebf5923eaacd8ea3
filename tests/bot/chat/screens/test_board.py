"""The public board of a table."""

from bot.chat.screens.board import table_screen
from tests.support.tables import game


def test_the_board_of_a_game_that_ended_early_gives_nobody_the_turn(real_pictures):
    table, _ = game(2)
    running, closed = (table_screen(each, float).art for each in (table, table.close("vote")))
    assert "'s turn" in running.alt
    assert "'s turn" not in closed.alt and "The game is over." in closed.alt
    assert closed.draw() != running.draw()


def test_a_game_that_ends_in_its_first_turn_no_longer_says_how_to_begin():
    table, _ = game(2)
    assert "My turn" in table_screen(table, float).text
    assert "My turn" not in table_screen(table.close("vote"), float).text
