"""The move made for someone who is away: it should decide as little for them as possible."""

from engine.game.legality import legal_actions
from engine.game.views import View
from engine.rules.actions import Action, Discard, Pass, Play
from engine.rules.outcomes import outcome


def least_committing(seen: View) -> Action:
    """Pass if allowed; else avoid ending the game, attacking, giving up a card and spending."""

    def commitment(action: Action) -> tuple[int, ...]:
        event = outcome(seen, action)
        card = seen.cards[event.card] if event.card else None
        lost = 0
        if card and (isinstance(action, Discard) or (isinstance(action, Play) and card.one_shot)):
            lost = 1 + card.cost + card.points + card.hand_points
        return (
            not isinstance(action, Pass),
            event.ending is not None,
            event.target is not None,
            lost,
            isinstance(action, Play),
            max(0, -event.vikings),
            max(0, -event.gold),
            -event.vikings,
            -event.gold,
        )

    return min(legal_actions(seen), key=commitment)
