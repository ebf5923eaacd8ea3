"""Cards that take points away."""

import pytest

from engine import Buy, Discard, Level, Play, choose, score, view
from engine.game.state import result
from render.text.cardtext import rules_text, short_parts
from render.text.words import Words
from tests.support.positions import cards_with, player, position

CURSED = cards_with("farm", points=-9, hand_points=-4, cost=0, effects=())


def test_rule_24_negative_points_count_in_front_and_in_hand_and_a_score_may_be_negative():
    game = position(front=["farm"], hand=["farm"], vikings=2, cards=CURSED)
    assert (score(game, 0).front, score(game, 0).hand, score(game, 0).total) == (-9, -4, -11)
    assert view(game).score(0).total == -7  # the hand stays secret


def test_rule_26_the_least_negative_score_wins():
    rival = player(front=["farm", "farm"], cards=CURSED)
    assert result(position(front=["farm"], others=[rival], cards=CURSED)).winners == (0,)


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_computers_discard_such_a_card_and_neither_buy_nor_play_one(level):
    move = choose(view(position(hand=["farm"], cards=CURSED), 0), level)
    assert move == Discard("farm")
    move = choose(view(position(front=["trade_ship"], cards=CURSED), 0), level)
    assert not isinstance(move, Buy | Play)


def test_a_penalty_is_worded_as_a_loss():
    assert rules_text(Words("en"), CURSED["farm"]) == "Loses you 4 points if kept in hand."
    assert short_parts(Words("fa"), CURSED["farm"]) == ["۴ امتیاز منفی در دست"]


def test_a_minus_sign_stays_on_the_left_of_persian_digits():
    assert Words("fa").number(-12) == "\u2066−۱۲\u2069"
