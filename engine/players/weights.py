"""The numbers in `normal`'s judgement. `make fit` finds them by self-play, for strength alone.

Unless a comment says otherwise they are in points. "A price" is the mean cost of a set's cards.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from engine.cards import CardSet
from engine.cards.sets import CLASSIC, builtin_cards

GENERAL = "general"  # for any card set; `classic`, which never changes, has weights of its own
FOLDER = files("engine.players") / "fitted"


@dataclass(frozen=True)
class Weights:
    # How long the game will last, in turns
    cards_a_turn: float  # that leave the deck
    turns_a_place: float  # to fill a place in front from the market
    turns_from_hand: float  # and with a card in hand
    turns_a_viking: float  # more, for each Viking that is lacking
    turns_a_gold: float  # fewer, for each price in hand
    extra_turns: float  # more, since whoever is behind will not end the game
    late_seat_turns: float  # more again, for the last seat
    fade_turns: float  # prices fall over this many last turns
    promise_turns: float  # and hopes of sets over this many
    spare_turns: float  # needed to be sure of playing a card that is bought now
    delay_a_card: float  # in playing a new card, for each that is already waiting
    delay_a_viking: float
    delay_a_gold: float  # for each action that earning its gold would take

    # Gold
    least_earning: float  # gold for an action, to a player with no card that earns any
    needed_gold: float
    scarce_gold: float  # more, divided by what a turn earns
    flow_earning: float  # the part of a turn's passive gold that counts as earning
    gold_reserve: float  # prices that count as needed, beyond what the hand costs to play
    flow_reserve: float  # turns of passive gold that count as in hand
    spare_gold: float
    spending: float  # spare prices that can be used, for each turn left; more are worth nothing
    flow_spending: float  # the part of passive gold that takes their place
    unlocking_hand: float  # of the profit on a card that new gold brings within reach
    unlocking_market: float
    saving: float  # of the profit on a market card that a purchase puts out of reach
    flow_gold: float  # for each gold a turn, in each turn that is left
    flow_saturation: float  # how fast that falls with the gold that already flows
    buys_a_turn: float
    plays_a_turn: float
    discards_a_turn: float
    free_discards_a_turn: float  # more, beside a card that allows them
    activations_a_turn: float
    free_activations_a_turn: float  # more, for each ability that gives its action back
    robberies_a_turn: float
    discounts_a_turn: float  # if it applied to every card
    matching_discounts: float  # more of them, for each card in front that it would have applied to

    # Vikings
    needed_viking: float  # beyond the point that it scores
    viking_reserve: float
    vikings_a_place: float  # more in reserve, for each empty place
    last_viking: float  # more: without it, a player may only buy and discard
    viking_shortage: float  # more to play a card, if there will be no Viking left for it

    # Cards in hand
    place: float  # one of the eight in front
    play_action: float  # the action that a card in hand has yet to take
    fodder: float  # any card in hand, as a discard
    hand_saturation: float  # how fast that, and a drawn card, fall with the size of the hand
    patience: float  # the part of a card's profit that counts while it waits in hand
    eagerness: float  # and the part that counts for buying it
    contest: float  # more of it, beyond a good profit: an opponent would take that card
    good_profit: float
    worth_playing: float  # the profit from which a card counts as waiting
    crowding: float  # against a buy, for each card that is waiting
    urgency: float  # turns that a card's yield is lost for, if it is not played now
    unseen_card: float
    second_extra_action: float

    # What a card promises
    action: float
    gold: float
    gold_saturation: float  # how fast that falls with what a turn earns
    viking: float
    drawn_card: float
    extra_discard: float
    taken_gold: float  # more than the same gain from the pool, with one opponent
    taken_viking: float
    earning_rate: float  # a turn, for each action saved in earning one price
    ability_use: float  # the share of turns in which the best ability is used
    second_ability: float  # and in which any other is
    free_ability_use: float  # and one that gives its action back
    free_gold: float  # the part of such an ability's gold that counts as passive
    guard_rate: float
    growth: float  # for each free place, of what a card gains from an average neighbour
    one_clan_odds: float  # of finding each card that a set still lacks
    one_clan_hope: float
    each_clan_odds: float
    each_clan_hope: float
    visible_clan_card: float  # of the stake in a clan, for each of its cards in the market
    drift: float  # how far points that shift are expected to move toward their usual number
    usual_points: float
    hoarding: float  # the part of passive gold that is expected to be kept for its points

    # Opponents
    leader_harm: float  # the best opponent's loss, beside the same gain of one's own
    other_harm: float
    crowd_harm: float  # how fast both fall with more opponents
    gold_harm: float
    viking_harm: float
    last_viking_harm: float  # more, divided by the Vikings that they are left with, plus 1
    denial: float  # of what a market card would add to the best opponent's sets and counts
    clearing: float

    # The end
    haste: float  # for a step toward the end: a lead is safer in a short game
    comfortable_lead: float
    ending_stake: float  # for each point of lead with which the end is triggered
    sure_lead: float
    tie_break: float
    last_turn_points: float  # the least that is expected of an opponent's last turn
    surprise: float  # expected of it beyond their best known card


@cache
def fitted(name: str = GENERAL) -> Weights:
    return Weights(**json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8")))


def weights_for(cards: CardSet) -> Weights:
    return fitted(CLASSIC if cards == builtin_cards(CLASSIC) else GENERAL)
