"""Any id is a control or is none, and any control gets an answer in our own words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat import features
from bot.chat.interactions.routing import pressed
from bot.chat.screens import controls
from tests.fuzz.fuzzing import assert_linear, damaged, fuzz

features.load()

SAMPLES = [
    "n2:move:0123456789ab:7:play.attack.2:1",
    "n2:vote:0123456789ab:release:2:1:0~2",
    "n2:set:personal:language:fa",
    "n2:daily-past:2026-12-31",
    "nar:move:0123456789ab:7:buy:3:",
    "nar:pick:0123456789ab:7:buy:0",
    "nar:tutor::2:activate",
    "nar:propose:0123456789ab",
]
ids = st.sampled_from(SAMPLES).flatmap(lambda sample: damaged(sample, sorted(controls.KINDS)))


@fuzz
@given(ids, st.lists(ids | st.sampled_from(["3", "pace/none", ""]), max_size=2))
def test_a_damaged_id_is_no_control_or_one_that_reads_back(custom_id, chosen):
    control = pressed({"custom_id": custom_id, "values": chosen})
    assert control is None or (controls.parse(control.id) == control and len(control.id) <= 100)


@pytest.mark.parametrize("start", ["n2:move:", "nar:move:", "n2:move:0123456789ab:7:buy."])
@pytest.mark.parametrize("piece", [":", "9", "a.", "~"])
def test_a_long_id_takes_no_more_than_its_length(start, piece):
    assert_linear(lambda text: pressed({"custom_id": text}), lambda size: start + piece * size)
