"""What the latest moves changed, for the board and the panel to point out."""

from collections import Counter
from dataclasses import dataclass, field
from typing import assert_never

from engine.game.views import View
from engine.rules.actions import ActionKind
from engine.rules.changes import Asked, CardMoved, Gained, Paid, Resource, Saved, Took, Zone, net
from engine.rules.events import Event


@dataclass
class SeatHighlights:
    gold: int = 0
    vikings: int = 0
    hand: int = 0
    places: set[int] = field(default_factory=set)  # cards in front that were played or activated


@dataclass
class Highlights:
    seats: list[SeatHighlights]
    slots: set[int] = field(default_factory=set)


def highlights_since(view: View, since: int | None) -> Highlights:
    """The sum of `view.history[since:]`; by default, of the last event."""
    events = view.history[-1 if since is None else since :]
    total = Highlights([SeatHighlights() for _ in view.players])
    laid: Counter[int] = Counter()
    for event in reversed(events):  # newest first, as cards in front are counted from the end
        mover = total.seats[event.seat]
        if event.deed is ActionKind.ACTIVATE:
            _mark_activated(total, view, event)
        for seat, changed in enumerate(total.seats):
            own = net(event.changes, None if seat == event.seat else seat)
            changed.gold += own[Resource.GOLD]
            changed.vikings += own[Resource.VIKINGS]
        for change in event.changes:
            match change:
                case CardMoved(_, origin, destination, _, slot):
                    mover.hand += (destination is Zone.HAND) - (origin is Zone.HAND)
                    if slot is not None:
                        total.slots.add(slot)
                    if destination is Zone.FRONT:
                        laid[event.seat] += 1
                        mover.places.add(len(view.players[event.seat].front) - laid[event.seat])
                case Paid() | Saved() | Gained() | Took() | Asked():
                    pass
                case _:
                    assert_never(change)
    # Income is kept with a turn's first event but paid before it, so the oldest one's is not new.
    incomes = [(event.seat, event.income) for event in events[1:]]
    if events and not view.turn.begun:
        incomes.append((view.to_move, view.turn.income))
    for seat, income in incomes:
        if income:
            total.seats[seat].gold += income.gold
            total.seats[seat].vikings += income.vikings
    return total


def _mark_activated(total: Highlights, view: View, event: Event) -> None:
    """Copies are activated in the order in which they lie."""
    places, front = total.seats[event.seat].places, view.players[event.seat].front
    copies = [place for place, card in enumerate(front) if card.id == event.card]
    if event.seat == view.to_move:
        copies = [place for place in view.turn.used[::-1] if place in copies] or copies
    places.update([place for place in copies if place not in places][:1])
