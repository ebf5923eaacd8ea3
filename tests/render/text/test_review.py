"""A review compares the move that was played with the one that the search prefers."""

import pytest

from engine import Activate, Buy, Discard, Play, builtin_cards, legal_actions, view
from engine.cards.effects import Income
from engine.players.coaching import Decision, Finding
from engine.players.comparison import Merit, advantages
from render.text.advice import review_lines
from render.text.words import Words, languages
from tests.support.positions import cards_with, player, position, random_game

NAMES = ["Astrid", "Bjorn"]
CARDS = cards_with("raider", cost=2, points=2, effects=(Income(2),))
SHOPPING = view(position(gold=4, market=["raider", "hoard", "farm"], cards=CARDS), 0)


def test_a_cheaper_card_is_preferred_for_what_it_has_over_the_other():
    dear = cards_with("hoard", cost=4, points=5, hand_points=0)
    seen = view(position(gold=4, market=["farm", "hoard"], cards=dear), 0)
    assert advantages(seen, Buy(0), over=Buy(1)) == {Merit.PLAYABLE: 1, Merit.GOLD: 3}
    assert advantages(seen, Buy(1), over=Buy(0))[Merit.LATER_POINTS] == 3


def test_a_review_gives_both_moves_and_the_difference():
    lines = review_lines(Words("en"), NAMES, Decision(SHOPPING, Buy(2)), Finding(Buy(0), 3.2))
    assert lines[0] == "**Round 1**"
    assert lines[1].startswith("- You chose **Buy Farm**: −1 gold · Farm (")
    assert lines[2].startswith("- It prefers **Buy Raider**: −2 gold · Raider (")
    assert lines[3] == (
        "- In trial games, that move ended about 3 points better."
        " Compared with yours, it leads to 2 more gold each turn."
    )


def test_a_review_claims_no_advantage_that_the_move_lacks():
    seen = view(position(front=["trade_ship", "farm"]), 0)
    finding = Finding(Activate("trade_ship"), 3)
    lines = review_lines(Words("en"), NAMES, Decision(seen, Activate("farm")), finding)
    assert "not what it gives at once" in lines[-1]


def test_beside_an_ending_only_points_and_time_count():
    game = position(gold=5, front=["shield"] * 7, hand=["farm"], others=[player(vikings=40)])
    assert advantages(view(game, 0), Discard("farm"), over=Play("farm")) == {Merit.TIME: 1}


@pytest.mark.parametrize("language", languages())
def test_any_two_moves_of_a_game_can_be_compared(language):
    for game in random_game(2, 3, builtin_cards("saga"))[0][:-1:4]:
        first, *_, last = legal_actions(game) * 2
        decision = Decision(view(game, game.to_move), first)
        assert len(review_lines(Words(language), NAMES, decision, Finding(last, 3))) == 4
