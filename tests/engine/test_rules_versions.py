"""A game keeps the rules version that it was dealt under."""

import json

import pytest

from engine import Level, apply, builtin_cards, choose, new_game
from engine.game.snapshot import dump_game, load_game
from engine.game.state import RULES_VERSION, UnknownRules
from engine.game.transcript import TranscriptError, read_transcript, verify, write_transcript
from engine.game.views import own_view

SEED = b"versions"


def finished(name, rules):
    game = new_game(builtin_cards(name), 2, SEED, rules=rules)
    while not game.over:
        game = apply(game, choose(own_view(game), Level.EASY))
    return game


@pytest.mark.parametrize(("name", "rules"), [("classic", 1), ("classic", 2), ("saga", 2)])
def test_the_version_outlasts_moves_snapshots_and_transcripts(name, rules):
    game = finished(name, rules)
    transcript = read_transcript(write_transcript(game, SEED, ()))
    assert game.rules == transcript.rules == rules
    assert load_game(dump_game(game), game.cards, rules) == verify(transcript) == game


def test_classic_plays_the_same_under_both_versions():
    assert dump_game(finished("classic", 1)) == dump_game(finished("classic", 2))


@pytest.mark.parametrize(
    ("name", "rules", "complaint"),
    [
        ("classic", RULES_VERSION + 1, "upgrade Nar"),
        ("classic", 0, "not one that Nar has had"),
        ("saga", 1, "need rules version 2"),
    ],
)
def test_a_version_that_cannot_play_the_cards_is_refused(name, rules, complaint):
    game = finished(name, RULES_VERSION)
    with pytest.raises(UnknownRules, match=complaint):
        new_game(game.cards, 2, SEED, rules=rules)
    with pytest.raises(UnknownRules, match=complaint):
        load_game(dump_game(game), game.cards, rules)
    restamped = json.loads(write_transcript(game, SEED, ())) | {"rules": rules}
    with pytest.raises(TranscriptError, match=complaint):
        verify(read_transcript(json.dumps(restamped).encode()))
