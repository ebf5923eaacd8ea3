"""The state of a game. Nothing here changes: every move makes a new state."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card, CardSet
from engine.rules.events import Ending, Event
from engine.rules.position import Position, Turn
from engine.rules.scoring import Result, Score
from engine.rules.versions import RULES_VERSION


class Player(Struct, frozen=True):
    gold: int
    vikings: int
    hand: tuple[Card, ...]
    front: tuple[Card, ...] = ()
    turns: int = 0
    drawn: tuple[Card, ...] = ()  # all that they have drawn from the deck, which the history hides


class Game(Struct, frozen=True):
    """Everything about a game, secrets included. Seat 0 moves first."""

    cards: CardSet
    players: tuple[Player, ...]
    market: tuple[Card | None, ...]
    deck: tuple[Card, ...]  # top card first
    left_out: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    round: int = 1
    to_move: int = 0
    turn: Turn = Turn()
    ending: Ending | None = None
    over: bool = False
    history: tuple[Event, ...] = ()
    rules: int = RULES_VERSION  # the version that it was dealt under, and keeps

    def __repr__(self) -> str:
        # A state in a log line or traceback must not give away hands or the deck.
        return f"<Game of {len(self.players)}, round {self.round}, {len(self.history)} events>"

    @property
    def current(self) -> Player:
        return self.players[self.to_move]

    def with_player(self, seat: int, player: Player) -> Game:
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))


def position_of(game: Game) -> Position:
    """A position that keeps its events, for `game_of`."""
    position = Position(game, [player.hand for player in game.players], game.deck)
    position.events = []
    return position


def game_of(position: Position, source: Game) -> Game:
    """What has become of the game that a position was made from."""
    players = [
        Player(
            gold=seat.gold,
            vikings=seat.vikings,
            hand=tuple([piece.card for piece in seat.hand]),
            front=seat.front.cards,
            turns=seat.turns,
            drawn=before.drawn + seat.drawn,
        )
        for seat, before in zip(position.seats, source.players, strict=True)
    ]
    return replace(
        source,
        players=tuple(players),
        market=tuple([None if piece is None else piece.card for piece in position.market]),
        deck=position.deck,
        discards=tuple(position.discards),
        round=position.round,
        to_move=position.to_move,
        turn=position.turn(),
        ending=position.ending,
        over=position.over,
        history=source.history + tuple(position.events or ()),
    )


def score(game: Game, seat: int) -> Score:
    """A seat's full score, hand points included."""
    position = position_of(game)
    return Score(*position.points(position.seats[seat]))


def result(game: Game) -> Result:
    """The scores and places if the game ended now."""
    position = position_of(game)
    scores = tuple(Score(*position.points(seat)) for seat in position.seats)
    standings = position.standings()
    places = tuple(1 + sum(other > own for other in standings) for own in standings)
    return Result(scores, places)
