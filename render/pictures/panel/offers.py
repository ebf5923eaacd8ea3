"""What the panel says about each card that its player could buy, play or choose."""

from collections import Counter
from collections.abc import Collection, Iterable

from engine.cards import Card
from engine.game.moves import (
    legal_actions,
    obstacle_to_playing,
    outcome,
    points_if_laid,
    price,
    refusal,
)
from engine.game.views import View
from engine.rules.actions import Choose, Play
from engine.rules.checks import Reason
from render.pictures.cards.compact import CardState, obstacle_text, short_wording
from render.text.narration import cautions
from render.text.words import Words

_NO_TARGET = (Reason.TARGET_GUARDED, Reason.TARGET_HAS_NOTHING)


def market_offers(
    view: View, seat: int, words: Words, new: Collection[int]
) -> list[CardState | None]:
    """Each slot of the market, or None for an empty one."""
    states, gold = _states(view, seat, filter(None, view.market), words), view.players[seat].gold
    offers: list[CardState | None] = []
    for slot, card in enumerate(view.market):
        if card is None:
            offers.append(None)
            continue
        short = states[card].price - gold
        obstacle = words("pic-too-little-gold", count=short) if short > 0 else ""
        offers.append(states[card]._replace(obstacle=obstacle, new=slot in new))
    return offers


def discard_offers(view: View, seat: int, words: Words) -> list[CardState]:
    """Each different card that the seat may take from the discard pile."""
    answers = (action.card for action in legal_actions(view) if isinstance(action, Choose))
    cards = (view.cards[card] for card in answers if card)
    return list(_states(view, seat, cards, words).values())


def hand_offers(view: View, seat: int, words: Words) -> list[CardState]:
    """Each different card in the hand, in the order in which they came."""
    copies, offers = Counter(view.hand), []
    for card, state in _states(view, seat, copies, words).items():
        obstacle, warning = _notes(view, seat, card, words)
        offers.append(state._replace(copies=copies[card], obstacle=obstacle, warning=warning))
    return offers


def _states(view: View, seat: int, cards: Iterable[Card], words: Words) -> dict[Card, CardState]:
    return {
        card: CardState(card, short_wording(card, words), price(view, card), added.total)
        for card, added in points_if_laid(view, seat, cards).items()
    }


def _notes(view: View, seat: int, card: Card, words: Words) -> tuple[str, str]:
    """Why the card cannot be played, or else what to beware of in playing it."""
    player = view.players[seat]
    if obstacle := obstacle_to_playing(player, card):
        return obstacle_text(obstacle, words), ""
    ways = [Play(card.id, target) for target in (None, *range(len(view.players)))]
    refusals = [refusal(view, way) for way in ways]
    if all(refusals):
        untargeted = any(each and each.reason in _NO_TARGET for each in refusals)
        return words("pic-no-target") if untargeted else "", ""
    due = cautions(view, outcome(view, ways[refusals.index(None)]))
    if "ending" in due:
        return "", words("pic-ends-game")
    return "", words("pic-last-viking") if due else ""
