"""Each one-note strategy keeps to its note."""

import pytest
from msgspec.structs import replace

from engine import Activate, Buy, Discard, Play
from engine.game.views import own_view
from engine.players import Level, choose
from engine.rules.events import Ending
from engine.simulation import play_game
from engine.simulation.strategies import Strategy, follow
from tests.support.positions import CARDS, player, position

ONLY_HOARD = ("hoard", None, None, None, None, None)
MOMENTS = {
    Strategy.FARM_VIKINGS: (position(gold=9, hand=["village"]), Discard("village")),
    Strategy.HOARD_HAND_POINTS: (position(gold=9, hand=["village"], market=ONLY_HOARD), Buy(0)),
    Strategy.RUSH_EIGHT: (position(gold=9, hand=["trade_ship"]), Play("trade_ship")),
    Strategy.ALWAYS_ATTACK: (position(gold=9, hand=["attack", "hoard"]), Play("attack", 1)),
    Strategy.BUY_THE_DECK: (position(gold=9, hand=["hoard"], front=["farm"]), Buy(0)),
    Strategy.ONE_CARD_FOREVER: (
        position(gold=9, hand=["hoard"], front=["longhouse"]),
        Activate("longhouse"),
    ),
}


@pytest.mark.parametrize("strategy", MOMENTS)
def test_a_strategy_follows_its_idea(strategy):
    game, move = MOMENTS[strategy]
    assert follow(own_view(game), strategy) == move


def test_sitting_at_seven_leaves_the_eighth_card_for_the_last_round():
    game = position(gold=9, hand=["longhouse"], front=["farm"] * 7, others=[player()])
    assert choose(own_view(game), Level.NORMAL) == Play("longhouse")
    assert follow(own_view(game), Strategy.SIT_AT_SEVEN) != Play("longhouse")
    last_round = replace(game, ending=Ending.DECK)
    assert follow(own_view(last_round), Strategy.SIT_AT_SEVEN) == Play("longhouse")


@pytest.mark.parametrize("strategy", Strategy)
def test_a_strategy_is_played_well_enough_to_beat_random_moves(strategy):
    records = [play_game(CARDS, [strategy, Level.RANDOM], 0, number) for number in range(8)]
    assert sum(record.win(number % 2) for number, record in enumerate(records)) > 4
