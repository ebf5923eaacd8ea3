"""The reasons given for advice, and the move made for someone who is away."""

import pickle

import pytest

from engine import Activate, Buy, Discard, Pass, Play, view
from engine.cards.effects import Income
from engine.players import least_committing
from engine.players.coaching import (
    CLEAR_GAP,
    Decision,
    Motive,
    advice,
    second_opinion,
    suspects,
    why,
)
from render.text.advice import hint_lines
from render.text.words import Words
from tests.support.positions import after, cards_with, player, position

THREE_CLANS = ["farm", "raven", "merchant"]
INCOME = cards_with("farm", effects=(Income(1),))


@pytest.mark.parametrize(
    ("moment", "action", "motive"),
    [
        (
            {"hand": ["raider"], "front": THREE_CLANS, "gold": 1},
            Play("raider"),
            Motive.COMPLETE_SET,
        ),
        ({"hand": ["farm"], "gold": 1}, Play("farm"), Motive.SCORE),
        ({"deck": ["farm"], "gold": 1, "vikings": 9}, Buy(0), Motive.END_AHEAD),
        ({"deck": ["farm"], "gold": 1, "vikings": 1}, Buy(0), Motive.GOOD_BUY),
        ({"front": ["farm", "village"], "gold": 1}, Buy(0), Motive.BUILD_CLAN),
        ({"hand": ["longhouse"], "gold": 1}, Activate("harbour"), Motive.AFFORD),
        ({"hand": ["longhouse"], "gold": 0}, Activate("harbour"), Motive.SAVE_UP),
        ({"gold": 9}, Activate("harbour"), Motive.GOLD),
        ({"hand": ["attack", "farm"], "vikings": 0}, Discard("attack"), Motive.CREW),
        ({"gold": 2}, Buy(0), Motive.SCORE_NEXT_TURN),
        ({"front": THREE_CLANS, "gold": 2, "market": ["raider"]}, Buy(0), Motive.SET_NEXT_TURN),
        (
            {"front": ["farm", "raven", "raider"], "gold": 4, "market": ["hoard"]},
            Buy(0),
            Motive.SET_LATER,
        ),
        ({"gold": 1, "cards": INCOME}, Buy(0), Motive.INCOME_LATER),
        ({"gold": 1, "hand": ["farm"], "cards": INCOME}, Play("farm"), Motive.INCOME),
        ({"hand": ["attack"]}, Play("attack", 1), Motive.HINDER),
        ({"hand": ["attack"]}, Discard("attack"), Motive.VIKING),
    ],
)
def test_the_reason_is_what_the_move_achieves(moment, action, motive):
    assert why(view(position(**moment), 0), action).motive is motive


@pytest.mark.parametrize("search", [True, False])
def test_a_hint_gives_different_moves_their_gaps_and_what_the_best_is_for(search, monkeypatch):
    monkeypatch.setattr("engine.players.search.WORK", 5000)
    front = ["farm", "holy_oak", "merchant"]
    rival = player(front=["shield"] * 6, hand=["shield"] * 2, gold=2)
    seen = view(position(front=front, gold=20, market=["raider"] * 6, others=[rival]), 0)
    advised = pickle.loads(pickle.dumps(advice(seen, search=search)))
    assert [type(each.action) for each in advised] == [Buy, Activate, Activate]
    assert 0 == advised[0].gap <= advised[1].gap <= advised[2].gap
    best, *others = hint_lines(Words("en"), seen, ["Astrid", "Bjorn"], advised)
    assert "Buy Raider" in best and "play it next turn and complete a set" in best
    assert [line.startswith("- Activate ") and "about" in line for line in others] == [True] * 2


def test_a_review_finds_a_thrown_away_win():
    game = position(gold=4, hand=["hoard"], front=["shield"] * 7, others=[player(vikings=20)])
    blunder = Decision(view(game, 0), Discard("hoard"))
    assert suspects([blunder], 3) == [blunder]
    assert second_opinion(blunder).gap > CLEAR_GAP


def test_the_cautious_move_passes_if_it_may():
    game = after(position(hand=["war_horn"], front=["farm"]), Play("war_horn"))
    assert least_committing(view(game, 0)) == Pass()


def test_the_cautious_move_gives_up_the_least_card_rather_than_end_the_game():
    game = position(vikings=0, gold=9, hand=["hoard", "attack"], deck=["farm"])
    assert least_committing(view(game, 0)) == Discard("attack")
