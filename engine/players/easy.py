"""`easy`: a beginner, who goes by the printed points and the need of the moment.

It sees no combinations, pays no attention to sets or the ending, and is often of two minds.
"""

from random import Random

from engine.cards import Card
from engine.cards.effects import Moment
from engine.game.views import View
from engine.players.tally import Tally, tallies
from engine.rules.actions import Action, ActionKind
from engine.rules.checks import legal_moves
from engine.rules.position import Move, action_of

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
    def appeal(move: Move) -> float:
        best = max(_appeal(seen, move, tally) for tally in tallies(seen.position, move))
        return best + WHIM * chance.random()

    return action_of(max(legal_moves(seen.position), key=appeal))


def _appeal(seen: View, move: Move, tally: Tally) -> float:
    kind, piece, _ = move
    if piece is None:
        return 0.0
    card, me = piece.card, seen.current
    taken_vikings = sum(max(0, vikings) for _, vikings in tally.robbed.values())
    viking = WANTED_VIKING if me.vikings <= COMFORTABLE_VIKINGS else SPARE_VIKING
    shine = _shine(card, viking)
    if kind is ActionKind.BUY:
        waiting = sum(held.points >= GOOD_POINTS or held.one_shot for held in seen.hand)
        return shine - FULL_HAND * waiting
    if kind is ActionKind.DISCARD:
        return viking + (EAGER_TO_PLAY if me.vikings <= 1 else 0.0) - shine
    if kind is ActionKind.PLAY and not card.one_shot:
        return EAGER_TO_PLAY + shine - (viking if me.vikings == 1 else 0.0)
    wanted_gold = max(0, COMFORTABLE_GOLD + sum(held.cost for held in seen.hand) - me.gold)
    return (
        WANTED_GOLD * min(tally.gold - tally.price, wanted_gold)
        + viking * (tally.vikings + taken_vikings)
        + NOVELTY * (tally.drawn + tally.actions)
        + (_shine(seen.cards[tally.recovered], viking) if tally.recovered else 0.0)
        - (_shine(seen.cards[tally.given_up], viking) if tally.given_up else 0.0)
        + (EAGER_TO_PLAY if kind is ActionKind.PLAY else 0.0)
    )


def _shine(card: Card, viking: float) -> float:
    if card.one_shot:
        return viking * max(each.base_gains.vikings for each in card.variants) / 2
    income = card.gains((card,), Moment.TURN).gold
    return PRINTED_POINT * max(card.points, card.hand_points or card.points) + INCOME * income
