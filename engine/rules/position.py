"""A game that changes in place, and the way to one from a `Game` or a `View` and back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from engine.cards import Card
from engine.cards.effects import Standing
from engine.game.state import ActionKind, Event, Game, Player, Turn
from engine.rules.actions import Action, Activate, Buy, Discard, Pass, Play
from engine.rules.pieces import Front, Piece, front_of, piece_of, shifting_points

if TYPE_CHECKING:
    from engine.game.views import PlayerView, View

# Looking a member up in its enum is slow enough to show in a profile.
BUY: Final = ActionKind.BUY
PLAY: Final = ActionKind.PLAY
DISCARD: Final = ActionKind.DISCARD
ACTIVATE: Final = ActionKind.ACTIVATE
PASS: Final = ActionKind.PASS

UNSEEN: Final = Card("unseen", {"en": "Unseen"})  # stands in for each card that a view hides

Move = tuple[ActionKind, Piece | None, int | None]  # the number is a buy's slot, or a target


class Seat:
    def __init__(self, gold: int, vikings: int, hand: list[Piece], front: Front, turns: int):
        self.gold = gold
        self.vikings = vikings
        self.hand = hand
        self.front = front
        self.turns = turns


class Position:
    def __init__(
        self, source: Game | View, hands: Sequence[Sequence[Card]], deck: Sequence[Card]
    ) -> None:
        self.cards = source.cards
        players: Sequence[Player | PlayerView] = source.players
        self.seats = [
            Seat(p.gold, p.vikings, list(map(piece_of, hand)), front_of(p.front), p.turns)
            for p, hand in zip(players, hands, strict=True)
        ]
        self.market = [None if card is None else piece_of(card) for card in source.market]
        self.harbour = None if source.cards.harbour is None else piece_of(source.cards.harbour)
        self.deck = tuple(deck)
        self.round = source.round
        self.to_move = source.to_move
        self.ending = source.ending
        self.over = source.over
        self.thrown_away: list[Card] = []  # since the source, like the events
        self.events: list[Event] = []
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

    def standing(self, seat: Seat) -> Standing:
        rivals = [other.front.cards for other in self.seats if other is not seat]
        return Standing(seat.gold, seat.vikings, len(seat.hand), seat.front.cards, rivals)

    def points(self, seat: Seat) -> tuple[int, int, int, int]:
        """From cards in front, cards in hand, sets and Vikings."""
        front = seat.front
        in_front = front.printed_points + front.counted_points
        if front.shifting:
            in_front += shifting_points(front.shifting, self.standing(seat))
        in_hand = 0
        for piece in seat.hand:
            in_hand += piece.hand_points
        return in_front, in_hand, front.set_points(self.cards.sets), seat.vikings

    def score(self, seat: Seat) -> int:
        in_front, in_hand, sets, vikings = self.points(seat)
        return in_front + in_hand + sets + vikings

    def as_game(self, source: Game) -> Game:
        """What has become of the game that this position was made from."""
        return replace(
            source,
            players=tuple(
                [
                    Player(
                        s.gold, s.vikings, tuple([p.card for p in s.hand]), s.front.cards, s.turns
                    )
                    for s in self.seats
                ]
            ),
            market=tuple([None if piece is None else piece.card for piece in self.market]),
            deck=self.deck,
            discards=source.discards + tuple(self.thrown_away),
            round=self.round,
            to_move=self.to_move,
            turn=Turn(
                self.actions,
                self.extra_discards,
                self.begun,
                self.discarded,
                self.viking_spent,
                self.fresh,
                self.used,
                self.income,
            ),
            ending=self.ending,
            over=self.over,
            history=source.history + tuple(self.events),
        )


def position_of(game: Game) -> Position:
    return Position(game, [player.hand for player in game.players], game.deck)


def position_seen(seen: View, known: Sequence[Sequence[Card]] = ()) -> Position:
    """With `UNSEEN` for the deck, and for whatever is in the others' hands and is not `known`."""
    hands = []
    for seat, player in enumerate(seen.players):
        held = seen.hand if seat == seen.seat else tuple(known[seat]) if known else ()
        hands.append(held + (UNSEEN,) * (player.hand_size - len(held)))
    return Position(seen, hands, (UNSEEN,) * seen.deck_size)


def move_of(position: Position, action: Action) -> Move:
    """For an action that names a card of the set, or a slot of the market."""
    if isinstance(action, Buy):
        return BUY, position.market[action.slot], action.slot
    if isinstance(action, Pass):
        return PASS, None, None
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
    return (Play if kind is PLAY else Activate)(piece.card.id, number)
