"""Playing one game of a series on the real engine, and keeping what a report needs of it."""

import hashlib
from collections.abc import Sequence

from msgspec import Struct

from engine.actions import Action
from engine.cards import CardSet, Clan
from engine.deal import new_game
from engine.moves import apply
from engine.players import Level, choose
from engine.scoring import Score, clan_counts, result
from engine.simulation.strategies import Strategy, follow
from engine.state import ActionKind, Ending, Game
from engine.views import View, own_view

Contestant = Level | Strategy

CLAN_FOLLOWER = 4  # cards of one clan in front, from which a player counts as following it


class SeatRecord(Struct, frozen=True):
    player: str
    turns: int
    cards_in_front: int
    score: Score
    bought: frozenset[str]
    clans: frozenset[Clan]  # that this seat followed


class Record(Struct, frozen=True):
    seats: tuple[SeatRecord, ...]
    rounds: int
    end: Ending
    winners: tuple[int, ...]
    offered: frozenset[str]  # the cards that reached the market

    def win(self, seat: int) -> float:
        """A seat's part of the win, which a full tie divides."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


def play_game(cards: CardSet, players: Sequence[Contestant], seed: int, number: int) -> Record:
    """Game `number` of the series that `seed` names. Each game moves the players on by one seat."""
    shift = number % len(players)
    seated = [*players[shift:], *players[:shift]]
    game = new_game(cards, len(seated), _derived("deal", seed, number))
    whim = int.from_bytes(_derived("players", seed, number))
    offered: set[str] = set()
    while not game.over:
        offered.update([card.id for card in game.market if card])
        game = apply(game, _move(own_view(game), seated[game.to_move], whim))
    return _record(game, seated, frozenset(offered))


def _derived(use: str, seed: int, number: int) -> bytes:
    return hashlib.sha256(f"{use}/{seed}/{number}".encode()).digest()


def _move(seen: View, player: Contestant, seed: int) -> Action:
    return choose(seen, player, seed) if isinstance(player, Level) else follow(seen, player)


def _record(game: Game, seated: Sequence[Contestant], offered: frozenset[str]) -> Record:
    standing = result(game)
    purchases = [(e.seat, e.card) for e in game.history if e.deed is ActionKind.BUY and e.card]
    seats = tuple(
        SeatRecord(
            player=seated[seat].value,
            turns=player.turns,
            cards_in_front=len(player.front),
            score=standing.scores[seat],
            bought=frozenset(card for buyer, card in purchases if buyer == seat),
            clans=frozenset(
                clan for clan, count in clan_counts(player.front).items() if count >= CLAN_FOLLOWER
            ),
        )
        for seat, player in enumerate(game.players)
    )
    assert game.ending is not None
    return Record(seats, game.round, game.ending, standing.winners, offered)
