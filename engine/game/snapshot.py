"""A game as JSON. It is read together with its card set and rules version, which are kept apart."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from engine.cards import Card, CardSet
from engine.game.state import RULES_VERSION, Ending, Event, Game, Player, Turn, check_rules


class _Player(Struct):
    gold: int
    vikings: int
    hand: list[str]
    front: list[str]
    turns: int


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
    def ids(cards: Iterable[Card]) -> list[str]:
        return [card.id for card in cards]

    stored = _Game(
        [_Player(p.gold, p.vikings, ids(p.hand), ids(p.front), p.turns) for p in game.players],
        [card.id if card else None for card in game.market],
        ids(game.deck),
        ids(game.left_out),
        ids(game.discards),
        game.round,
        game.to_move,
        game.turn,
        game.ending,
        game.over,
        game.history,
    )
    return msgspec.json.encode(stored).decode()


def load_game(snapshot: str, cards: CardSet, rules: int = RULES_VERSION) -> Game:
    """Raises `UnknownRules`, or else `ValueError` or `KeyError` if the snapshot is damaged."""
    check_rules(rules, cards)

    def named(ids: Iterable[str]) -> tuple[Card, ...]:
        return tuple([cards[card_id] for card_id in ids])

    stored = msgspec.json.decode(snapshot, type=_Game)
    return Game(
        cards,
        tuple(
            Player(p.gold, p.vikings, named(p.hand), named(p.front), p.turns)
            for p in stored.players
        ),
        tuple(cards[card_id] if card_id else None for card_id in stored.market),
        named(stored.deck),
        named(stored.left_out),
        named(stored.discards),
        stored.round,
        stored.to_move,
        stored.turn,
        stored.ending,
        stored.over,
        stored.history,
        rules,
    )
