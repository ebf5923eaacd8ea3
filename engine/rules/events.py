"""What a game's history is made of."""

from enum import StrEnum

from msgspec import Struct

from engine.rules.actions import Action, ActionKind, Activate, Buy, Choose, Discard, Pass, Play
from engine.rules.changes import Change


class Ending(StrEnum):
    EIGHT_CARDS = "eight_cards"
    DECK = "deck"
    ROUND_LIMIT = "round_limit"


class Payout(Struct, frozen=True, omit_defaults=True):
    """What cards in front give their owner outside the owner's own move."""

    gold: int = 0
    vikings: int = 0

    @staticmethod
    def of(gold: int, vikings: int) -> "Payout | None":
        return Payout(gold, vikings) if gold or vikings else None


class Event(Struct, frozen=True, omit_defaults=True):
    """One move or rest, as the whole table sees it. Its amounts are totals of its `changes`."""

    seat: int
    round: int
    deed: ActionKind
    card: str | None = None
    slot: int | None = None  # of the market card that was bought or cleared
    target: int | None = None
    gold: int = 0  # the mover's net change, takings included
    vikings: int = 0  # likewise
    drawn: int = 0
    actions: int = 0
    discards: int = 0
    taken_gold: int = 0
    taken_vikings: int = 0
    ending: Ending | None = None  # set on the event that triggers the end
    discount: int = 0  # the part of the card's cost that was not paid
    cleared: str | None = None  # the market card that went to the discard pile
    answer: Payout | None = None  # what the target gained for being robbed
    income: Payout | None = None  # on a turn's first event: its income, which came before it
    option: int | None = None  # with `chosen`, the answer to the question of `card`
    chosen: str | None = None
    changes: tuple[Change, ...] = ()

    @property
    def action(self) -> Action | None:
        """The action that caused this event; a rest has none."""
        match self.deed, self.card, self.slot:
            case ActionKind.BUY, _, int(slot):
                return Buy(slot)
            case ActionKind.PLAY, str(card), _:
                return Play(card, self.target)
            case ActionKind.DISCARD, str(card), _:
                return Discard(card)
            case ActionKind.ACTIVATE, str(card), _:
                return Activate(card, self.target)
            case ActionKind.CHOOSE, _, _:
                return Choose(self.chosen, self.option, self.target)
        return Pass() if self.deed is ActionKind.PASS else None
