"""Whatever is typed for a card or a target is understood, or refused in our own words."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.interactions import options
from bot.chat.screens import choices
from bot.tables.refused import Refused
from engine import view
from engine.game.moves import refusal
from engine.rules.actions import ActionKind
from tests.fuzz.fuzzing import CHARACTERS, assert_linear, damaged, fuzz
from tests.support.tables import game
from tests.support.typed_names import context_at

TABLE, _ = game(3)
SEEN = view(TABLE.game, 0)
KINDS = [ActionKind.BUY, ActionKind.PLAY, ActionKind.DISCARD, ActionKind.ACTIVATE]
SAMPLES = [
    "3. Trade Ship · 1 gold",
    "\u2067۳. کشتی تجاری؛ ۱ طلا\u2069",
    f"{TABLE.id}:0:2",
    "<@2>",
    "P2 (2)",
]


def read(text, kind=ActionKind.BUY, language="en"):
    context = context_at(TABLE, language)
    target = None
    with suppress(Refused):
        target = options.read_target(context, text)
    try:
        return refusal(
            SEEN, choices.action_for(kind, options.read_card(context, SEEN, kind, text), target)
        )
    except Refused as refused:
        assert all(len(line) < 400 for line in getattr(refused, "lines", ()))


@fuzz
@given(
    st.sampled_from(SAMPLES).flatmap(damaged) | st.text(CHARACTERS),
    st.sampled_from(KINDS),
    st.sampled_from(["en", "fa"]),
)
def test_any_text_is_a_move_or_a_short_refusal(text, kind, language):
    verdict = read(text, kind, language)
    assert verdict is None or verdict.reason


@pytest.mark.parametrize("piece", ["a", "9", "1. ", "ﷺ", "e\u0301\u0301", " · "])
def test_a_long_text_takes_no_more_than_its_length(piece):
    assert_linear(read, lambda size: piece * size, size=600)
