"""The state of a game. Nothing here changes: every move makes a new state."""

from __future__ import annotations

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card, CardSet
from engine.rules.actions import Action, Activate, Buy, Discard, Pass, Play

RULES_VERSION = 2  # 2 added effects, and changed nothing for a set that has none of them
MIN_PLAYERS = 2
MAX_PLAYERS = 4
MARKET_SLOTS = 6
STARTING_VIKINGS = 5
OPENING_HAND = 3
MAX_FRONT = 8
HARBOUR_PLACE = -1  # stands for the Harbour among the places in front of a player


class UnknownRules(ValueError):
    """A rules version that this Nar cannot play under."""


def check_rules(rules: int, cards: CardSet) -> None:
    if rules > RULES_VERSION:
        raise UnknownRules(f"rules version {rules} is from a newer version of Nar; upgrade Nar")
    if rules < 1:
        raise UnknownRules(f"rules version {rules} is not one that Nar has had")
    if rules < cards.oldest_rules:
        raise UnknownRules(f"these cards need rules version {cards.oldest_rules}, not {rules}")


class Ending(StrEnum):
    EIGHT_CARDS = "eight_cards"
    DECK = "deck"
    ROUND_LIMIT = "round_limit"


class ActionKind(StrEnum):
    BUY = "buy"
    PLAY = "play"
    DISCARD = "discard"
    ACTIVATE = "activate"
    PASS = "pass"
    REST = "rest"


def kind_of(action: Action) -> ActionKind:
    return ActionKind(str(action.__struct_config__.tag))


class Payout(Struct, frozen=True, omit_defaults=True):
    """What cards in front give their owner outside the owner's own move."""

    gold: int = 0
    vikings: int = 0


class Event(Struct, frozen=True, omit_defaults=True):
    """One move or rest, as the whole table sees it."""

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
        return Pass() if self.deed is ActionKind.PASS else None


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


class Player(Struct, frozen=True):
    gold: int
    vikings: int
    hand: tuple[Card, ...]
    front: tuple[Card, ...] = ()
    turns: int = 0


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
