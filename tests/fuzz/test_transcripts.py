"""Any bytes are a transcript that verifies, or one of our own messages."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.game.transcript import TranscriptError, read_transcript, verify, write_transcript
from tests.fuzz.fuzzing import assert_linear, damaged, fuzz
from tests.support.positions import random_game

SAMPLE = write_transcript(random_game(2, 7)[0][-1], (7).to_bytes(8), ()).decode()
VALUES = st.sampled_from([None, True, -1, 0, 1, 2, 4, 99, 2**70, "", "harbour", "\ud800", [], {}])


def judged(data):
    with suppress(TranscriptError):
        assert verify(read_transcript(data if isinstance(data, bytes) else data.encode())).over


@fuzz
@given(damaged(SAMPLE, ["null", "1e999", "[]"]))
def test_damaged_text(text):
    judged(text)


@fuzz
@given(st.data())
def test_one_value_changed_anywhere(data):
    whole = inside = json.loads(SAMPLE)
    while True:
        key = data.draw(
            st.sampled_from(list(inside if isinstance(inside, dict) else range(len(inside))))
        )
        if not (
            isinstance(inside[key], dict | list) and inside[key] and data.draw(st.integers(0, 5))
        ):
            break
        inside = inside[key]
    inside[key] = data.draw(VALUES)
    judged(json.dumps(whole))


@fuzz
@given(st.binary())
def test_any_bytes(data):
    judged(data)


@pytest.mark.parametrize("piece", ["[", '{"a":', "9", '"', " ", '"\\'])
def test_repetition_takes_linear_time_and_memory(piece):
    assert_linear(judged, lambda n: '{"format": 1, "moves": ' + piece * n)
