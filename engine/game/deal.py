"""Setting up a game.

Every order comes from HMAC-SHA256, keyed with the secret seed, over the public salt. So a deal
is the same in every Python version and can be checked once the seed is revealed.
"""

import hashlib
import hmac
import json
from collections.abc import Iterable, Sequence

from engine.cards import Card, CardSet
from engine.game.moves import apply, begin_turn
from engine.game.state import Game, Player
from engine.rules.actions import Action
from engine.rules.limits import (
    MARKET_SLOTS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    OPENING_HAND,
    STARTING_VIKINGS,
)
from engine.rules.versions import RULES_VERSION, check_rules

Copy = tuple[Card, int]

_COMPACT_JSON = json.JSONEncoder(separators=(",", ":"))


def new_game(
    cards: CardSet, players: int, seed: bytes, salt: Sequence[str] = (), rules: int = RULES_VERSION
) -> Game:
    """Deal a game for 2 to 4 players. The same arguments always give the same game."""
    check_rules(rules, cards)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"Nar is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    size = cards.table_size(players)
    starter = cards[cards.starter]
    every_copy = [(c, n) for c in cards.cards for n in range(cards.copies_dealt(c, players))]
    spares = [c for c in cards.cards for _ in range(cards.copies_dealt(c, players), c.copies)]
    others = [(card, n) for card, n in every_copy if card.id != starter.id or n >= players]

    each = OPENING_HAND - 1
    basics = _shuffled([copy for copy in others if copy[0].basic], seed, salt, "hands")
    dealt = basics[: each * players]
    rest = [card for card, _ in _shuffled(set(others) - set(dealt), seed, salt, "deck")]
    if starter.copies < players or len(dealt) < each * players or len(rest) <= MARKET_SLOTS:
        raise ValueError(f"this card set has too few cards to deal to {players} players")

    hands = [[card for card, _ in dealt[seat::players]] for seat in range(players)]
    gold = (*size.starting_gold, *[0] * players)
    bottom = len(rest) if size.deck is None else MARKET_SLOTS + size.deck
    game = Game(
        cards=cards,
        players=tuple(
            Player(gold[seat], STARTING_VIKINGS, (starter, *hand))
            for seat, hand in enumerate(hands)
        ),
        market=tuple(rest[:MARKET_SLOTS]),
        deck=tuple(rest[MARKET_SLOTS:bottom]),
        left_out=tuple(rest[bottom:] + spares),
        rules=rules,
    )
    return begin_turn(game)


def starting_player(players: int, seed: bytes, salt: Sequence[str] = ()) -> int:
    """Which of the people around the table takes seat 0; the others follow in their order."""
    return min(range(players), key=lambda index: _rank(seed, salt, "start", "", index))


def commitment(seed: bytes) -> str:
    """What can be shown of a seed before play, to prove afterwards that it did not change."""
    return hashlib.sha256(seed).hexdigest()


def replay(opening: Game, actions: Iterable[Action]) -> list[Game]:
    """Every position of a game, from its opening to after the last action."""
    positions = [opening]
    for action in actions:
        positions.append(apply(positions[-1], action))
    return positions


def _shuffled(copies: Iterable[Copy], seed: bytes, salt: Sequence[str], use: str) -> list[Copy]:
    return sorted(copies, key=lambda copy: _rank(seed, salt, use, copy[0].id, copy[1]))


def _rank(seed: bytes, salt: Sequence[str], use: str, card_id: str, number: int) -> bytes:
    message = _COMPACT_JSON.encode([list(salt), use, card_id, number])
    return hmac.digest(seed, message.encode("ascii"), "sha256")
