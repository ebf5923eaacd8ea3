"""`easy`: a beginner, who goes by the printed points and the need of the moment.

It sees no combinations, pays no attention to sets or the ending, and is often of two minds.
"""

from random import Random

from engine.actions import Action
from engine.cards import Card
from engine.legality import legal_actions
from engine.outcomes import outcome
from engine.state import Deed, Event
from engine.views import View

WHIM = 1.5  # the most that chance adds to a move's appeal
EAGER_TO_PLAY = 2.0
PRINTED_POINT = 0.4
WANTED = 0.8  # each gold or Viking, while short of them
UNWANTED = 0.1
COMFORTABLE_GOLD = 5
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
    if event.deed is Deed.BUY:
        return _shine(card) - WANTED * sum(_shine(held) > WANTED for held in seen.hand)
    if event.deed is Deed.PLAY and not card.one_shot:
        return EAGER_TO_PLAY + _shine(card)
    if event.deed is Deed.DISCARD:
        return (EAGER_TO_PLAY if me.vikings < COMFORTABLE_VIKINGS else 0.0) - _shine(card)
    gold = event.gold * (WANTED if me.gold < COMFORTABLE_GOLD else UNWANTED)
    return gold + WANTED * (event.vikings + event.taken_vikings + event.drawn + event.actions)


def _shine(card: Card) -> float:
    return PRINTED_POINT * max(card.points, card.hand_points, len(card.effects))
