"""Previews: what a legal action would cost, bring and score. They need only the mover's view."""

from operator import sub

from engine.game.state import Event, Game
from engine.game.views import View
from engine.rules.actions import Action
from engine.rules.play import carry_out, event_of
from engine.rules.position import move_of, position_seen
from engine.rules.scoring import Score


def outcome(seen: View, action: Action) -> Event:
    """The event that this legal action would add to the history."""
    return event_of(seen.position, move_of(seen.position, action))


def score_change(seen: View, action: Action) -> Score:
    """What a legal action adds to the mover's points, but for hand points on a card it draws."""
    position = position_seen(seen)
    before = position.points(position.me)
    carry_out(position, move_of(position, action))
    return Score(*map(sub, position.points(position.me), before))


def takes_from_deck(before: Game, after: Game) -> bool:
    """Whether anyone has seen a card that was hidden in the deck before."""
    return len(after.deck) < len(before.deck)
