"""`easy`: a beginner, who goes by the printed points and the need of the moment.

It sees no combinations, pays no attention to sets or the ending, and is often of two minds.
"""

from random import Random

from engine.cards import Card
from engine.cards.effects import Moment
from engine.game.legality import legal_actions
from engine.game.state import ActionKind, Event
from engine.game.views import View
from engine.rules.actions import Action
from engine.rules.outcomes import outcome

WHIM = 1.0  # the most that chance adds to a move's appeal
PRINTED_POINT = 0.4
INCOME = 1.5  # for each gold a turn
EAGER_TO_PLAY = 0.8
WANTED_GOLD = 0.5
WANTED_VIKING = 1.2
SPARE_VIKING = 0.6
NOVELTY = 0.7  # an extra action or a drawn card
FULL_HAND = 0.9  # against a buy, for each good card that is still to be played
GOOD_POINTS = 3
COMFORTABLE_GOLD = 4
COMFORTABLE_VIKINGS = 2


def beginners_move(seen: View, chance: Random) -> Action:
    return max(
        legal_actions(seen),
        key=lambda action: _appeal(seen, outcome(seen, action)) + WHIM * chance.random(),
    )


def _appeal(seen: View, event: Event) -> float:
    if event.card is None:
        return 0.0
    card, me = seen.cards[event.card], seen.current
    viking = WANTED_VIKING if me.vikings <= COMFORTABLE_VIKINGS else SPARE_VIKING
    shine = _shine(card, viking)
    if event.deed is ActionKind.BUY:
        waiting = sum(held.points >= GOOD_POINTS or held.one_shot for held in seen.hand)
        return shine - FULL_HAND * waiting
    if event.deed is ActionKind.DISCARD:
        return viking + (EAGER_TO_PLAY if me.vikings <= 1 else 0.0) - shine
    if event.deed is ActionKind.PLAY and not card.one_shot:
        return EAGER_TO_PLAY + shine - (viking if me.vikings == 1 else 0.0)
    wanted_gold = max(0, COMFORTABLE_GOLD + sum(held.cost for held in seen.hand) - me.gold)
    return (
        WANTED_GOLD * min(event.gold, wanted_gold)
        + viking * (event.vikings + event.taken_vikings)
        + NOVELTY * (event.drawn + event.actions)
        + (EAGER_TO_PLAY if event.deed is ActionKind.PLAY else 0.0)
    )


def _shine(card: Card, viking: float) -> float:
    if card.one_shot:
        return viking * card.base_gains.vikings / 2
    income = card.gains((card,), Moment.TURN).gold
    return PRINTED_POINT * max(card.points, card.hand_points) + INCOME * income
