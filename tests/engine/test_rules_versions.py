"""A game keeps the rules version that it was dealt under."""

import json
from typing import get_args

import pytest

from engine import Level, apply, builtin_cards, choose, new_game
from engine.cards.effects import BROUGHT_BY, AnyEffect, Effect, GainGold, OneOf
from engine.game.snapshot import dump_game, load_game
from engine.game.transcript import TranscriptError, read_transcript, verify, write_transcript
from engine.game.views import own_view
from engine.rules.versions import RULES_VERSION, UnknownRules
from render.text.cardguide import effect_examples
from tests.support.positions import cards_with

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


RELEASED_EFFECTS = {
    1: "pay_gold gain_gold gold_per gain_vikings draw_cards take_gold take_vikings extra_actions"
    " extra_discards gold_when points_per guard",
    2: "take_gold_per clear_market when_laid plunder income vikings_when when_robbed discount"
    " point_for points_per_rival points_behind",
}


def test_an_effect_that_no_release_had_needs_rules_that_no_release_had():
    released = {name: rules for rules, names in RELEASED_EFFECTS.items() for name in names.split()}
    for effect in effect_examples():
        if effect.type in released:
            assert released[effect.type] <= effect.since <= max(RELEASED_EFFECTS)
        else:
            assert max(RELEASED_EFFECTS) < effect.since <= RULES_VERSION


@pytest.mark.parametrize(
    "change",
    [
        {"points": -1},
        {"hand_points": -1},
        {"one_per_player": True},
        {"effects": (OneOf((GainGold(1), GainGold(2))),)},
    ],
    ids=str,
)
def test_released_rules_refuse_newer_fields_and_a_choice_between_their_own_effects(change):
    with pytest.raises(UnknownRules, match="need rules version 3"):
        new_game(cards_with("farm", **change), 2, SEED, rules=2)


def test_each_effect_is_brought_by_exactly_one_version_and_none_is_assumed():
    brought = [kind for kinds in BROUGHT_BY.values() for kind in kinds]
    assert sorted(brought, key=repr) == sorted(get_args(AnyEffect), key=repr)

    class Unlisted(Effect, frozen=True, tag="unlisted"): ...

    with pytest.raises(KeyError):
        _ = Unlisted().since
