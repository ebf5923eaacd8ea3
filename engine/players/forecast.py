"""The score that a player is heading for, so that a search need not play every game out.

The factors are a least-squares fit of final margins in `normal` games. Only the difference between
two players' forecasts means anything: what they would both gain is left out.
"""

from engine.players.outlook import Outlook

HAND_FACTOR = 0.8
GOLD_FACTOR = 1.45
VIKING_FACTOR = 1.55
SET_FACTOR = 1.75
GROWTH_FACTOR = 0.7
INCOME_FACTOR = 0.6
REWARD_FACTOR = 0.4
FREE_ABILITY_FACTOR = 1.1
TURN_POINTS = 2.1


def forecast(outlook: Outlook, still_to_move: bool) -> float:
    """`still_to_move` says whether the player's turn in this round is yet to come."""
    me, prospects = outlook.me, outlook.prospects
    hand = sum([outlook.held(piece) - piece.hand_points for piece in me.hand], 0.0)
    gold = -outlook.gold(-me.gold)
    vikings = -outlook.vikings(-me.vikings) - me.vikings
    promise = SET_FACTOR * prospects.set_hopes + GROWTH_FACTOR * prospects.growth()
    rate = (
        REWARD_FACTOR * prospects.reward_rate()
        + FREE_ABILITY_FACTOR * prospects.free_ability_rate()
        - INCOME_FACTOR / prospects.income
    )
    return (
        me.score()
        + HAND_FACTOR * hand
        + GOLD_FACTOR * gold
        + VIKING_FACTOR * vikings
        + promise * outlook.hope
        + rate * outlook.turns
        + (TURN_POINTS if still_to_move else 0.0)
    )
