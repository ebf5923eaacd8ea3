"""One-note strategies, which a balanced card set must let `normal` beat.

Each is played in earnest. It only says which moves serve its idea and which betray it; `normal`
picks among the best of those, so it still earns gold, chooses cards and targets well, takes free
actions, plays its last turn for points and ends the game when that wins.
"""

from collections.abc import Callable
from enum import IntEnum, StrEnum

from engine.cards import Card
from engine.cards.effects import Moment
from engine.game.moves import outcome
from engine.game.views import View
from engine.players import rank
from engine.rules.actions import Action, ActionKind
from engine.rules.events import Event
from engine.rules.limits import MAX_FRONT

CHEAP = 1  # the most that a rush pays for a card
SMALL_FRONT = 3  # the cards that a strategy lays to pay for its idea


class Strategy(StrEnum):
    FARM_VIKINGS = "farm_vikings"
    HOARD_HAND_POINTS = "hoard_hand_points"
    SIT_AT_SEVEN = "sit_at_seven"
    RUSH_EIGHT = "rush_eight"
    ALWAYS_ATTACK = "always_attack"
    BUY_THE_DECK = "buy_the_deck"
    ONE_CARD_FOREVER = "one_card_forever"


class Fit(IntEnum):
    BETRAYS = 0
    ALLOWED = 1
    SERVES = 2


def follow(seen: View, strategy: Strategy) -> Action:
    """The move that `normal` likes best among those that fit the strategy best."""
    ranked = [action for action, _ in rank(seen)]
    if seen.ending:
        return ranked[0]

    def fit(action: Action) -> Fit:
        event = outcome(seen, action)
        verdict = (
            _FITS[strategy](seen, event, seen.cards[event.card]) if event.card else Fit.ALLOWED
        )
        if action == ranked[0] and (event.ending or event.actions) and verdict is not Fit.BETRAYS:
            return Fit.SERVES
        return Fit.BETRAYS if event.ending else verdict

    return max(ranked, key=fit)


def _farm_vikings(seen: View, event: Event, card: Card) -> Fit:
    """Lay only a few cards that feed discarding, and discard the rest."""
    helps = bool(card.base_gains.discards or card.base_gains.cards) or any(
        effect.moment is Moment.DISCARD for effect in card.lasting
    )
    wanted = (helps or _earns(card)) and len(seen.current.front) < SMALL_FRONT
    if event.deed is ActionKind.DISCARD:
        return Fit.ALLOWED if wanted or card.hand_points > 1 else Fit.SERVES
    return Fit.BETRAYS if _lays(event, card) and not wanted else Fit.ALLOWED


def _hoard_hand_points(seen: View, event: Event, card: Card) -> Fit:
    """Buy every card with hand points and keep it; lay only a few cards, for gold."""
    if card.hand_points and event.deed is not ActionKind.ACTIVATE:
        return Fit.SERVES if event.deed is ActionKind.BUY else Fit.BETRAYS
    return _beside_a_small_front(seen, event, card, _earns(card))


def _sit_at_seven(seen: View, event: Event, card: Card) -> Fit:
    """Play as `normal` does up to seven cards; then never lay the eighth, and spare the deck."""
    hastens = _lays(event, card) or event.deed is ActionKind.BUY or event.drawn
    return Fit.BETRAYS if hastens and len(seen.current.front) == MAX_FRONT - 1 else Fit.ALLOWED


def _rush_eight(seen: View, event: Event, card: Card) -> Fit:
    """Buy cheap cards, and lay each one as soon as possible."""
    if card.one_shot or event.deed is ActionKind.ACTIVATE:
        return Fit.ALLOWED
    if event.deed is ActionKind.PLAY:
        return Fit.SERVES if seen.current.vikings > 1 else Fit.ALLOWED
    return Fit.BETRAYS if event.deed is ActionKind.BUY and card.cost > CHEAP else Fit.ALLOWED


def _always_attack(seen: View, event: Event, card: Card) -> Fit:
    """Take from an opponent whenever possible, and get the cards to do it with."""
    if event.taken_gold or event.taken_vikings:
        return Fit.SERVES
    if not _attacks(card):
        return Fit.ALLOWED
    if event.deed is ActionKind.DISCARD:
        return Fit.BETRAYS if seen.current.vikings else Fit.ALLOWED
    armed = any(_attacks(c) and c.abilities for c in seen.current.front) or any(
        map(_attacks, seen.hand)
    )
    return Fit.SERVES if event.deed is ActionKind.PLAY or not armed else Fit.ALLOWED


def _buy_the_deck(seen: View, event: Event, card: Card) -> Fit:
    """Once there is gold to come, take cards from the deck whenever possible."""
    if not any(_earns(owned) for owned in seen.current.front):
        return Fit.ALLOWED
    return Fit.SERVES if event.deed is ActionKind.BUY or event.drawn else Fit.ALLOWED


def _one_card_forever(seen: View, event: Event, card: Card) -> Fit:
    """Play as `normal` does until a card that yields Vikings is in front, then only use that."""
    if not any(_yields_vikings(owned) for owned in seen.current.front):
        sought = _yields_vikings(card) and not any(map(_yields_vikings, seen.hand))
        if event.deed is ActionKind.BUY:
            return Fit.SERVES if sought else Fit.ALLOWED
        return (
            Fit.SERVES if event.deed is ActionKind.PLAY and _yields_vikings(card) else Fit.ALLOWED
        )
    if event.deed is ActionKind.ACTIVATE:
        return Fit.SERVES if _yields_vikings(card) else Fit.ALLOWED
    return _beside_a_small_front(seen, event, card, _earns(card))


def _beside_a_small_front(seen: View, event: Event, card: Card, useful: bool) -> Fit:
    """Forbid buying and laying cards for the front, apart from the first few useful ones."""
    builds = event.deed in (ActionKind.BUY, ActionKind.PLAY) and not card.one_shot
    allowed = useful and len(seen.current.front) < SMALL_FRONT
    return Fit.BETRAYS if builds and not allowed else Fit.ALLOWED


def _lays(event: Event, card: Card) -> bool:
    return event.deed is ActionKind.PLAY and not card.one_shot


def _earns(card: Card) -> bool:
    moments = (Moment.USE, Moment.TURN)
    return not card.one_shot and any(
        each.gains((card,), moment).gold for each in card.variants for moment in moments
    )


def _attacks(card: Card) -> bool:
    effects = (*card.effects, *card.options)
    return any(effect.needs_target or effect.gains(()).takes_from_each for effect in effects)


def _yields_vikings(card: Card) -> bool:
    return not card.one_shot and any(
        gains.vikings + gains.taken_vikings + gains.vikings_from_each > card.needs_viking
        for gains in (each.base_gains for each in card.variants)
    )


_FITS: dict[Strategy, Callable[[View, Event, Card], Fit]] = {
    Strategy.FARM_VIKINGS: _farm_vikings,
    Strategy.HOARD_HAND_POINTS: _hoard_hand_points,
    Strategy.SIT_AT_SEVEN: _sit_at_seven,
    Strategy.RUSH_EIGHT: _rush_eight,
    Strategy.ALWAYS_ATTACK: _always_attack,
    Strategy.BUY_THE_DECK: _buy_the_deck,
    Strategy.ONE_CARD_FOREVER: _one_card_forever,
}
