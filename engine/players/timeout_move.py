"""The move made for someone who is away: it should decide as little for them as possible."""

from engine.game.moves import legal_actions, outcome
from engine.game.views import View
from engine.players.tally import Tally
from engine.rules.actions import Action, Discard, Pass, Play


def least_committing(seen: View) -> Action:
    """Pass if allowed; else avoid an ending, a question, an attack, a lost card and a cost."""

    def commitment(action: Action) -> tuple[int, ...]:
        event = outcome(seen, action)
        tally = Tally(event.changes)
        used_up = isinstance(action, Discard) or (
            isinstance(action, Play) and seen.cards[action.card].one_shot
        )
        lost = seen.cards.by_id.get((event.card if used_up else tally.given_up) or "")
        gold = tally.gold - tally.price
        return (
            not isinstance(action, Pass),
            event.ending is not None,
            tally.asks,
            bool(tally.robbed),
            1 + lost.cost + lost.points + lost.hand_points if lost else 0,
            isinstance(action, Play),
            max(0, -tally.vikings),
            max(0, -gold),
            -tally.vikings,
            -gold,
        )

    return min(legal_actions(seen), key=commitment)
