"""What the latest moves changed, for the board to point out."""

from collections import Counter
from dataclasses import dataclass, field

from engine.cards import HARBOUR
from engine.game.state import ActionKind, Event, Payout
from engine.game.views import View


@dataclass
class SeatChanges:
    gold: int = 0
    vikings: int = 0
    hand: int = 0
    places: set[int] = field(default_factory=set)  # cards in front that were played or activated


@dataclass
class Changes:
    seats: list[SeatChanges]
    slots: set[int] = field(default_factory=set)
    harbour: bool = False
    discards: bool = False


def changes_since(view: View, since: int | None) -> Changes:
    """The sum of `view.history[since:]`; by default, of the last event."""
    events = view.history[-1 if since is None else since :]
    changes = Changes([SeatChanges() for _ in view.players])
    laid: Counter[int] = Counter()
    for event in reversed(events):  # newest first, as cards in front are counted from the end
        _add_amounts(changes, event)
        front = view.players[event.seat].front
        places = changes.seats[event.seat].places
        if event.slot is not None:
            changes.slots.add(event.slot)
        if event.cleared:
            changes.discards = True
        if event.deed is ActionKind.ACTIVATE and event.card == HARBOUR:
            changes.harbour = True
        elif event.deed is ActionKind.ACTIVATE:
            # Copies are activated in the order in which they lie.
            copies = [place for place, card in enumerate(front) if card.id == event.card]
            if event.seat == view.to_move:
                copies = [place for place in view.turn.used[::-1] if place in copies] or copies
            places.update([place for place in copies if place not in places][:1])
        elif event.deed is ActionKind.DISCARD or (
            event.deed is ActionKind.PLAY and event.card and view.cards[event.card].one_shot
        ):
            changes.discards = True
        elif event.deed is ActionKind.PLAY:
            laid[event.seat] += 1
            places.add(len(front) - laid[event.seat])
    # Income is told with a turn's first event but paid before it, so the oldest one's is not new.
    for event in events[1:]:
        _add_payout(changes.seats[event.seat], event.income)
    if events and not view.turn.begun:
        _add_payout(changes.seats[view.to_move], view.turn.income)
    return changes


def _add_amounts(changes: Changes, event: Event) -> None:
    mover = changes.seats[event.seat]
    mover.gold += event.gold
    mover.vikings += event.vikings
    mover.hand += (
        event.drawn
        + (event.deed is ActionKind.BUY)
        - (event.deed in (ActionKind.PLAY, ActionKind.DISCARD))
    )
    if event.target is not None:
        changes.seats[event.target].gold -= event.taken_gold
        changes.seats[event.target].vikings -= event.taken_vikings
        _add_payout(changes.seats[event.target], event.answer)


def _add_payout(seat: SeatChanges, payout: Payout | None) -> None:
    if payout:
        seat.gold += payout.gold
        seat.vikings += payout.vikings
