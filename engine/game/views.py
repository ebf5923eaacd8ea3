"""What one seat, or the public, may see. Whatever is not listed here stays secret."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card, CardSet
from engine.cards.effects import Moment
from engine.game.state import Game, result
from engine.rules.changes import DECK, HAND, CardMoved, Gained
from engine.rules.events import Ending, Event
from engine.rules.pieces import front_of
from engine.rules.position import UNSEEN, Position, Turn
from engine.rules.scoring import Result, Score
from engine.rules.versions import RULES_VERSION


class PlayerView(Struct, frozen=True):
    gold: int
    vikings: int
    front: tuple[Card, ...]
    hand_size: int
    turns: int

    @property
    def guarded(self) -> bool:
        return front_of(self.front).guarded

    @property
    def income(self) -> Sequence[Gained]:
        """What each card in front pays as the player's turn starts."""
        return front_of(self.front).rewards.get(Moment.TURN, ())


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
    drawn: tuple[Card, ...] = ()  # that seat's own draws, oldest first
    rules: int = RULES_VERSION
    called_off: bool = False  # set by a host that ends the game early: it is then nobody's turn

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

    def event(self, place: int) -> Event:
        """The event at a place in the history, naming the cards in it that this seat drew."""
        event = self.history[place]
        since = sum(later.drawn for later in self.history[place:] if later.seat == self.seat)
        if event.seat != self.seat or not event.drawn or since > len(self.drawn):
            return event
        drawn = iter(self.drawn[-since:])
        changes = (
            replace(change, card=next(drawn).id)
            if isinstance(change, CardMoved) and (change.origin, change.destination) == (DECK, HAND)
            else change
            for change in event.changes
        )
        return replace(event, changes=tuple(changes))

    def score(self, seat: int) -> Score:
        """A seat's score as far as this view knows it: others' hand points show at the end."""
        if self.result:
            return self.result.scores[seat]
        return Score(*self.position.points(self.position.seats[seat]))

    def card_points(self, seat: int, card: Card) -> int:
        """What one of the cards in front of a seat scores there now."""
        holdings = self.position.holdings(self.position.seats[seat])
        counted = (e.points(holdings.front) + e.shifting_points(holdings) for e in card.effects)
        return card.points + sum(counted)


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
        drawn=() if seat is None else game.players[seat].drawn,
        rules=game.rules,
    )


def own_view(position: Game | View) -> View:
    """A view as it is, or a game as the player to move sees it."""
    return view(position, position.to_move) if isinstance(position, Game) else position


def position_seen(seen: View, known: Sequence[Sequence[Card]] = ()) -> Position:
    """With `UNSEEN` for the deck, and for whatever is in the others' hands and is not `known`."""
    hands = []
    for seat, player in enumerate(seen.players):
        held = seen.hand if seat == seen.seat else tuple(known[seat]) if known else ()
        hands.append(held + (UNSEEN,) * (player.hand_size - len(held)))
    return Position(seen, hands, (UNSEEN,) * seen.deck_size)
