"""How the board and the panel show a chess clock."""

import re

import pytest
from msgspec.structs import replace

from bot.chat.screens import clock_text, markup
from bot.chat.screens.blocks import Text
from bot.chat.screens.board import table_screen
from bot.chat.screens.table_panel import table_panel
from bot.tables import turns
from bot.tables.model import DAY, HOUR, MINUTE, Occasion
from engine import Activate
from harness.simulated import plain
from tests.support.tables import WORDS, game, step


def after_a_move(length, thought, **options):
    table, (first, _) = game(2, occasion=Occasion.TOURNAMENT, round_length=length, **options)
    return step(table, turns.move, first, Activate("harbour"), after=thought)


def panel_text(table, seat, *, text_mode=False):
    layout = table_panel(table, seat, table.language, round, text_mode=text_mode).layout()
    return plain("\n".join(part.text for part in layout.blocks if isinstance(part, Text)))


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (0, "0 seconds"),
        (61.9, "1 minute 1 second"),
        (DAY + 59 * MINUTE, "1 day"),
        (4 * DAY - 1, "3 days 23 hours"),
    ],
)
def test_a_length_of_time_is_never_rounded_up(seconds, text):
    assert plain(markup.duration(WORDS, seconds)) == text


def test_the_board_has_everyones_time_and_when_the_running_one_ends():
    text = plain(table_screen(after_a_move(7 * DAY, DAY), round).text)
    assert "P1 has 2 days 12 hours left" in text and "P2 has" not in text
    assert re.search(rf"P2's time runs out.* <t:{4 * DAY + 12 * HOUR}:[^R]>", text)
    stopped = step(after_a_move(7 * DAY, DAY), lambda t: replace(t, stalled=True))
    assert "P2 has 3 days 12 hours left" in plain(table_screen(stopped, round).text)
    soon = plain(table_screen(after_a_move(HOUR, MINUTE), round).text)
    assert f"<t:{31 * MINUTE}:R>" in soon


def test_the_panel_has_ones_own_time_and_in_text_mode_everyones():
    table = replace(after_a_move(7 * DAY, DAY), now=DAY + HOUR)
    assert "Your turn** · 3 days 11 hours left" in panel_text(table, 1)
    assert "you have 2 days 12 hours" in panel_text(table, 0)
    assert "P1 has" not in panel_text(table, 1)
    in_words = panel_text(table, 1, text_mode=True)
    assert "P1 has 2 days 12 hours left.\nP2 has 3 days 11 hours left." in in_words
    assert f"<t:{31 * MINUTE}:R>" in panel_text(after_a_move(HOUR, MINUTE), 1)


@pytest.mark.parametrize("length", [HOUR, 7 * DAY])
def test_persian_has_no_english_and_no_countdown(length):
    table, words = after_a_move(length, MINUTE, language="fa"), markup.for_messages("fa")
    lines = clock_text.board_lines(words, table, round)
    lines += [clock_text.panel_aside(words, table, round, seat) for seat in (0, 1)]
    assert not re.search("[A-Za-z]", re.sub(r"<t:\d+:[td]>|P\d", "", "".join(lines)))
