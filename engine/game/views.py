"""What one seat, or the public, may see. Whatever is not listed here stays secret."""

from functools import cached_property

from msgspec import Struct

from engine.cards import Card, CardSet
from engine.game.state import Ending, Event, Game, Turn
from engine.rules.pieces import front_of
from engine.rules.position import Position, position_seen
from engine.rules.scoring import Result, Score, card_points, result


class PlayerView(Struct, frozen=True):
    gold: int
    vikings: int
    front: tuple[Card, ...]
    hand_size: int
    turns: int

    @property
    def guarded(self) -> bool:
        return front_of(self.front).guarded


class View(Struct, frozen=True, dict=True):
    cards: CardSet
    seat: int | None  # whose view this is; None for the public
    hand: tuple[Card, ...]  # that seat's own
    players: tuple[PlayerView, ...]
    market: tuple[Card | None, ...]
    deck_size: int
    discards: tuple[Card, ...]
    round: int
    to_move: int
    turn: Turn
    ending: Ending | None
    history: tuple[Event, ...]
    result: Result | None  # once the game is over

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def current(self) -> PlayerView:
        return self.players[self.to_move]

    @cached_property
    def position(self) -> Position:
        """For the engine's own questions, of which a panel asks a hundred. Never change it."""
        return position_seen(self)

    def score(self, seat: int) -> Score:
        """A seat's score as far as this view knows it: others' hand points show at the end."""
        if self.result:
            return self.result.scores[seat]
        return Score(*self.position.points(self.position.seats[seat]))

    def card_points(self, seat: int, card: Card) -> int:
        """What one of the cards in front of a seat scores there now."""
        standing = self.position.standing(self.position.seats[seat])
        return card_points(card, self.players[seat].front, standing)


def view(game: Game, seat: int | None = None) -> View:
    """The game as `seat` sees it, or as an onlooker does."""
    if seat is not None and not 0 <= seat < len(game.players):
        raise ValueError(f"there is no seat {seat} in a game of {len(game.players)}")
    return View(
        cards=game.cards,
        seat=seat,
        hand=() if seat is None else game.players[seat].hand,
        players=tuple(
            [PlayerView(p.gold, p.vikings, p.front, len(p.hand), p.turns) for p in game.players]
        ),
        market=game.market,
        deck_size=len(game.deck),
        discards=game.discards,
        round=game.round,
        to_move=game.to_move,
        turn=game.turn,
        ending=game.ending,
        history=game.history,
        result=result(game) if game.over else None,
    )


def own_view(position: Game | View) -> View:
    """A view as it is, or a game as the player to move sees it."""
    return view(position, position.to_move) if isinstance(position, Game) else position
