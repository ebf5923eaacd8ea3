"""The reasons given for advice, and the move made for someone who is away."""

import pytest

from engine import Activate, Buy, Discard, Pass, Play, view
from engine.players import least_committing
from engine.players.coaching import CLEAR_GAP, Decision, Motive, second_opinion, suspects, why
from tests.support.positions import after, player, position

THREE_CLANS = ["farm", "raven", "merchant"]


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
        ({"hand": ["longhouse"], "gold": 0}, Activate("harbour"), Motive.GOLD),
        ({"hand": ["attack"]}, Play("attack", 1), Motive.HINDER),
        ({"hand": ["attack"]}, Discard("attack"), Motive.VIKING),
    ],
)
def test_the_reason_is_what_the_move_achieves(moment, action, motive):
    assert why(view(position(**moment), 0), action).motive is motive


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
