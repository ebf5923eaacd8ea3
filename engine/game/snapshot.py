"""A game as JSON. It is read together with its card set and rules version, which are kept apart."""

from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.cards import CardSet
from engine.game.deal import replay
from engine.game.moves import IllegalAction
from engine.game.state import Game, Player
from engine.rules.events import Ending, Event
from engine.rules.position import Turn
from engine.rules.versions import RULES_VERSION, check_rules

_PILES = {"hand", "front", "drawn", "market", "deck", "left_out", "discards"}  # stored as ids


class _Player(Struct):
    gold: int
    vikings: int
    hand: list[str]
    front: list[str]
    turns: int
    drawn: list[str] = []


class _Game(Struct):
    players: list[_Player]
    market: list[str | None]
    deck: list[str]
    left_out: list[str]
    discards: list[str]
    round: int
    to_move: int
    turn: Turn
    ending: Ending | None
    over: bool
    history: tuple[Event, ...]


def dump_game(game: Game) -> str:
    card_id = attrgetter("id")
    stored = _fields(game, card_id) | {"players": [_fields(p, card_id) for p in game.players]}
    del stored["cards"], stored["rules"]
    return msgspec.json.encode(stored).decode()


def load_game(snapshot: str, cards: CardSet, rules: int = RULES_VERSION) -> Game:
    """Raises `UnknownRules`, or else `ValueError` or `KeyError` if the snapshot is damaged."""
    check_rules(rules, cards)
    stored, card = msgspec.json.decode(snapshot, type=_Game), cards.__getitem__
    fields = _fields(stored, card)
    fields["players"] = tuple(Player(**_fields(player, card)) for player in stored.players)
    return Game(cards=cards, rules=rules, **fields)


def _fields(record: Struct, convert: Callable[[Any], object]) -> dict[str, Any]:
    """The fields of a game or a player, with each card or id in its piles converted."""
    fields = asdict(record)
    for pile in fields.keys() & _PILES:
        fields[pile] = tuple([None if each is None else convert(each) for each in fields[pile]])
    return fields


def lacks_changes(game: Game) -> bool:
    """Whether it is as Nar 1.1 or older stored it."""
    return bool(game.history) and not any(event.changes for event in game.history)


def with_changes(game: Game, opening: Callable[[], Game]) -> Game:
    """Give a game that Nar 1.1 or older stored the changes of its events, by replaying it.

    Any other game is returned as it is, and so is one that does not follow from its opening.
    """
    if lacks_changes(game):
        with suppress(IllegalAction):
            again = replay(opening(), [event.action for event in game.history if event.action])[-1]
            players = tuple(replace(player, drawn=()) for player in again.players)
            turn = replace(again.turn, moves=0)
            if replace(again, players=players, turn=turn, history=game.history) == game:
                return again
    return game
