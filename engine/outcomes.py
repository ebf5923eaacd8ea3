"""What a legal action costs and brings.

It needs only the mover's view, so the same event previews a move, carries it out and tells it.
"""

from msgspec.structs import replace

from engine.actions import Action, Activate, Buy, Discard, Pass, Play
from engine.cards import Card
from engine.scoring import Score, tally
from engine.state import MAX_FRONT, ActionKind, Ending, Event, Game
from engine.views import View


def outcome(seen: View, action: Action) -> Event:
    """The event that this legal action would add to the history."""
    match action:
        case Buy(slot):
            return _buy(seen, slot)
        case Play(card, target):
            return _play(seen, seen.cards[card], target)
        case Discard(card):
            return _event(seen, ActionKind.DISCARD, seen.cards[card], vikings=1)
        case Activate(card, target):
            return _activate(seen, seen.cards[card], target)
        case Pass():
            return Event(seen.to_move, seen.round, ActionKind.PASS)


def score_change(seen: View, action: Action) -> Score:
    """What a legal action adds to the mover's points. A card that it draws counts for nothing."""
    event, front, hand = outcome(seen, action), list(seen.current.front), list(seen.hand)
    if event.card and event.deed is not ActionKind.ACTIVATE:
        card = seen.cards[event.card]
        (hand.append if event.deed is ActionKind.BUY else hand.remove)(card)
        if event.deed is ActionKind.PLAY and not card.one_shot:
            front.append(card)
    now = seen.score(seen.to_move)
    then = tally(seen.cards, front, hand, seen.current.vikings + event.vikings)
    return Score(then.front - now.front, then.hand - now.hand, then.sets - now.sets, event.vikings)


def takes_from_deck(before: Game, after: Game) -> bool:
    """Whether anyone has seen a card that was hidden in the deck before."""
    return len(after.deck) < len(before.deck)


def _buy(seen: View, slot: int) -> Event:
    card = seen.market[slot]
    assert card is not None
    event = _event(seen, ActionKind.BUY, card, gold=-card.cost)
    return replace(event, slot=slot, ending=_deck_ending(seen, taken=1))


def _play(seen: View, card: Card, target: int | None) -> Event:
    event = _event(seen, ActionKind.PLAY, card, gold=-card.cost, vikings=-1)
    if card.one_shot:
        return _with_ability(seen, event, card, target)
    if len(seen.current.front) + 1 == MAX_FRONT and not seen.ending:
        return replace(event, ending=Ending.EIGHT_CARDS)
    return event


def _activate(seen: View, card: Card, target: int | None) -> Event:
    event = _event(seen, ActionKind.ACTIVATE, card, vikings=-1 if card.needs_viking else 0)
    return _with_ability(seen, event, card, target)


def _event(seen: View, deed: ActionKind, card: Card, *, gold: int = 0, vikings: int = 0) -> Event:
    for owned in seen.current.front:
        for effect in owned.lasting:
            gold += effect.reward(deed)
    return Event(seen.to_move, seen.round, deed, card.id, gold=gold, vikings=vikings)


def _with_ability(seen: View, event: Event, card: Card, target: int | None) -> Event:
    gains = card.gains(seen.current.front)
    taken_gold = taken_vikings = 0
    if target is not None:
        taken_gold = min(gains.taken_gold, seen.players[target].gold)
        taken_vikings = min(gains.taken_vikings, seen.players[target].vikings)
    return replace(
        event,
        target=target,
        gold=event.gold - gains.fee + gains.gold + taken_gold,
        vikings=event.vikings + gains.vikings + taken_vikings,
        drawn=min(gains.cards, seen.deck_size),
        actions=gains.actions,
        discards=gains.discards,
        taken_gold=taken_gold,
        taken_vikings=taken_vikings,
        ending=_deck_ending(seen, taken=gains.cards),
    )


def _deck_ending(seen: View, taken: int) -> Ending | None:
    return Ending.DECK if not seen.ending and 0 < seen.deck_size <= taken else None
