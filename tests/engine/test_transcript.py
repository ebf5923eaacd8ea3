"""Transcripts, and catching one that has been changed."""

import json

import pytest

from engine.game.transcript import TranscriptError, read_transcript, verify, write_transcript
from tests.support.positions import CARDS, random_game

GAME = random_game(2, seed=7, cards=CARDS)[0][-1]
TRANSCRIPT = write_transcript(GAME, (7).to_bytes(8), salt=())


def changed(edit, data=TRANSCRIPT):
    record = json.loads(data)
    edit(record)
    return json.dumps(record).encode()


def refusal(data):
    with pytest.raises(TranscriptError) as caught:
        verify(read_transcript(data))
    return str(caught.value)


@pytest.mark.parametrize(
    "data",
    [
        TRANSCRIPT,
        b"\xef\xbb\xbf" + TRANSCRIPT.replace(b"\n", b"\r\n"),
        TRANSCRIPT.decode().encode("utf-16"),
        json.dumps(json.loads(TRANSCRIPT), indent="\t", sort_keys=True).encode(),
    ],
    ids=["as written", "Windows", "UTF-16", "sorted and indented"],
)
def test_a_transcript_verifies_however_it_was_saved(data):
    assert verify(read_transcript(data)) == GAME


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        (lambda t: t.update(seed="00" * 8), "seed does not match the commitment"),
        (lambda t: t.update(salt=["other"]), "is not legal"),
        (lambda t: t["moves"].insert(0, {"action": "pass"}), 'move 1, {"action":"pass"}, is not'),
        (lambda t: t["moves"].pop(), "not over"),
        (lambda t: t["moves"].append(t["moves"][0]), "game over"),
        (lambda t: t["result"]["scores"][1].update(total=99), "seat 1's total score as 99"),
        (lambda t: t["result"].update(winners=[]), "the winners"),
        (lambda t: t["result"]["scores"].pop(), "number of scores"),
        (lambda t: t["cards"].update(starter="nothing"), "not sound"),
        (lambda t: t.update(format=3, moves="new"), "newer version"),
        (lambda t: t.update(rules=99), "newer version"),
        (lambda t: t.pop("seed"), "missing required field `seed`"),
    ],
)
def test_a_changed_transcript_fails_and_names_the_first_thing_wrong(edit, named):
    assert named in refusal(changed(edit))


def test_a_conceded_game_verifies_as_far_as_it_went_and_only_it_needs_the_second_format():
    game = random_game(2, seed=7, cards=CARDS)[0][5]
    data = write_transcript(game, (7).to_bytes(8), (), conceded_to=1)
    assert verify(read_transcript(data)) == game
    assert (json.loads(data)["format"], json.loads(TRANSCRIPT)["format"]) == (2, 1)
    for edit, named in (
        (lambda t: t.update(format=1), "not over"),
        (lambda t: t["result"].update(winners=[2]), "one winner"),
        (lambda t: t["result"].update(winners=[0, 1]), "one winner"),
        (lambda t: t["result"]["scores"][0].update(total=99), "total score as 99"),
    ):
        assert named in refusal(changed(edit, data))
    assert "ending as conceded" in refusal(changed(lambda t: t["result"].update(end=None)))


def test_no_single_move_can_be_swapped_for_another_unnoticed():
    moves = json.loads(TRANSCRIPT)["moves"]
    others = {json.dumps(move) for move in moves}
    for number in range(len(moves) - 4, len(moves)):
        for other in others - {json.dumps(moves[number])}:
            swapped = [*moves[:number], json.loads(other), *moves[number + 1 :]]
            assert refusal(changed(lambda t, swapped=swapped: t.update(moves=swapped)))


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (TRANSCRIPT[:2000], "cut short"),
        (b"", "cut short"),
        (b" " * 4_000_001, "larger"),
        (b'{"x":' + b"[" * 500_000, "nested too deeply"),
        (b"[]", "not a Nar transcript"),
        (b"\x89PNG\xff", "not Unicode"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_transcript_is_refused_clearly(data, named):
    assert named in refusal(data)
