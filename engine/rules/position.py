"""A game that changes in place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, Protocol

from msgspec import Struct

from engine.cards import Card, CardSet
from engine.cards.effects import Holdings
from engine.rules.actions import Action, ActionKind, Activate, Buy, Choose, Discard, Pass, Play
from engine.rules.events import Ending, Event, Payout
from engine.rules.pieces import Front, Piece, front_of, piece_of, shifting_points

# Looking a member up in its enum is slow enough to show in a profile.
BUY: Final = ActionKind.BUY
PLAY: Final = ActionKind.PLAY
DISCARD: Final = ActionKind.DISCARD
ACTIVATE: Final = ActionKind.ACTIVATE
PASS: Final = ActionKind.PASS
CHOOSE: Final = ActionKind.CHOOSE

UNSEEN: Final = Card("unseen", {"en": "Unseen"})  # stands in for each card that a view hides

# The number is a buy's slot, or a target. A choice's piece is the card or option that is chosen.
Move = tuple[ActionKind, Piece | None, int | None]

HARBOUR_PLACE = -1  # stands for the Harbour among the places in front of a player


class Turn(Struct, frozen=True, omit_defaults=True):
    """What the current player has left to do, and has already done."""

    actions: int = 1
    extra_discards: int = 0
    begun: bool = False
    discarded: bool = False
    viking_spent: bool = False
    fresh: tuple[int, ...] = ()  # places in front that were filled this turn
    used: tuple[int, ...] = ()  # places in front that were activated this turn
    income: Payout | None = None  # paid as the turn started
    asking: str | None = None  # the card whose question has to be answered next
    moves: int = 0  # made so far, apart from answers


class PublicPlayer(Protocol):
    @property
    def gold(self) -> int: ...
    @property
    def vikings(self) -> int: ...
    @property
    def front(self) -> tuple[Card, ...]: ...
    @property
    def turns(self) -> int: ...


class PublicState(Protocol):
    """What a `Game` and a `View` have in common."""

    @property
    def cards(self) -> CardSet: ...
    @property
    def players(self) -> Sequence[PublicPlayer]: ...
    @property
    def market(self) -> tuple[Card | None, ...]: ...
    @property
    def discards(self) -> tuple[Card, ...]: ...
    @property
    def round(self) -> int: ...
    @property
    def to_move(self) -> int: ...
    @property
    def turn(self) -> Turn: ...
    @property
    def ending(self) -> Ending | None: ...
    @property
    def over(self) -> bool: ...
    @property
    def rules(self) -> int: ...


class PlayerState:
    def __init__(self, gold: int, vikings: int, hand: list[Piece], front: Front, turns: int):
        self.gold = gold
        self.vikings = vikings
        self.hand = hand
        self.front = front
        self.turns = turns
        self.drawn: tuple[Card, ...] = ()  # since the position was made


class Position:
    def __init__(
        self, source: PublicState, hands: Sequence[Sequence[Card]], deck: Sequence[Card]
    ) -> None:
        self.cards = source.cards
        self.seats = [
            PlayerState(p.gold, p.vikings, list(map(piece_of, hand)), front_of(p.front), p.turns)
            for p, hand in zip(source.players, hands, strict=True)
        ]
        self.market = [None if card is None else piece_of(card) for card in source.market]
        self.harbour = None if source.cards.harbour is None else piece_of(source.cards.harbour)
        self.deck = tuple(deck)
        self.round = source.round
        self.to_move = source.to_move
        self.ending = source.ending
        self.over = source.over
        self.rules = source.rules
        self.discards = list(source.discards)
        self.events: list[Event] | None = None  # a list is kept only for a caller that sets one
        self.start_turn(source.turn)

    def start_turn(self, turn: Turn) -> None:
        self.me = self.seats[self.to_move]
        self.actions = turn.actions
        self.extra_discards = turn.extra_discards
        self.begun = turn.begun
        self.discarded = turn.discarded
        self.viking_spent = turn.viking_spent
        self.fresh = turn.fresh
        self.used = turn.used
        self.income = turn.income
        self.moves = turn.moves
        self.asking = None if turn.asking is None else piece_of(self.cards[turn.asking])

    def turn(self) -> Turn:
        return Turn(
            actions=self.actions,
            extra_discards=self.extra_discards,
            begun=self.begun,
            discarded=self.discarded,
            viking_spent=self.viking_spent,
            fresh=self.fresh,
            used=self.used,
            income=self.income,
            asking=self.asking.card.id if self.asking else None,
            moves=self.moves,
        )

    def holdings(self, seat: PlayerState) -> Holdings:
        rivals = [other.front.cards for other in self.seats if other is not seat]
        return Holdings(seat.gold, seat.vikings, len(seat.hand), seat.front.cards, rivals)

    def points(self, seat: PlayerState) -> tuple[int, int, int, int]:
        """From cards in front, cards in hand, sets and Vikings."""
        front = seat.front
        in_front = front.printed_points + front.counted_points
        if front.shifting:
            in_front += shifting_points(front.shifting, self.holdings(seat))
        in_hand = 0
        for piece in seat.hand:
            in_hand += piece.hand_points
        return in_front, in_hand, front.set_points(self.cards.sets), seat.vikings

    def score(self, seat: PlayerState) -> int:
        in_front, in_hand, sets, vikings = self.points(seat)
        return in_front + in_hand + sets + vikings

    def standings(self) -> list[tuple[int, int]]:
        """By seat, the score and then the cards in front, which break a tie. The greatest wins."""
        return [(self.score(seat), seat.front.size) for seat in self.seats]


def move_of(position: Position, action: Action) -> Move:
    """A legal action, in the form that the rules work on."""
    if isinstance(action, Buy):
        return BUY, position.market[action.slot], action.slot
    if isinstance(action, Pass):
        return PASS, None, None
    if isinstance(action, Choose):
        assert position.asking is not None
        if action.option is not None:
            return CHOOSE, position.asking.options[action.option], action.target
        return CHOOSE, piece_of(position.cards[action.card or ""]), action.target
    piece = piece_of(position.cards[action.card])
    if isinstance(action, Discard):
        return DISCARD, piece, None
    return PLAY if isinstance(action, Play) else ACTIVATE, piece, action.target


def action_of(move: Move) -> Action:
    kind, piece, number = move
    if piece is None:
        return Pass()
    if kind is BUY:
        assert number is not None
        return Buy(number)
    if kind is DISCARD:
        return Discard(piece.card.id)
    if kind is CHOOSE:
        return Choose(piece.card.id if piece.option is None else None, piece.option, number)
    return (Play if kind is PLAY else Activate)(piece.card.id, number)
