"""Playing one game of a series on the real engine, and keeping what a report needs of it."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from engine.cards import CardSet, Clan
from engine.game.deal import new_game
from engine.game.moves import apply, legal_actions
from engine.game.state import Game, result
from engine.game.views import View, own_view
from engine.players import Level, choose
from engine.rules.actions import Action, ActionKind
from engine.rules.events import Ending
from engine.rules.pieces import front_of, piece_of
from engine.rules.scoring import Score, clan_counts
from engine.simulation.guests import Guest
from engine.simulation.strategies import Strategy, follow

Contestant = Level | Strategy | Guest

CLAN_FOLLOWER = 4  # cards of one clan in front, from which a player counts as following it


class SeatRecord(Struct, frozen=True):
    player: str
    turns: int
    cards_in_front: int
    score: Score
    bought: frozenset[str]
    clans: frozenset[Clan]  # that this seat followed
    opening: frozenset[str] = frozenset()  # the cards in its first hand
    laid_starter: bool = False
    abilities: int = 0  # cards in front that have one
    activated: int = 0  # those of them whose card this seat activated
    first_move: str = ""  # its kind and its card, whatever the slot or the target
    choices: int = 0  # questions that it answered, of those with more than one answer


class Record(Struct, frozen=True):
    seats: tuple[SeatRecord, ...]
    rounds: int
    end: Ending
    winners: tuple[int, ...]
    offered: frozenset[str]  # the cards that reached the market
    moves: int = 0  # an answer to a card's question is part of the move that asked it
    takings: int = 0  # moves that took something from an opponent
    turns: int = 0  # in which there was a move to make
    rich_turns: int = 0  # that began with every card in the market affordable

    def win(self, seat: int) -> float:
        """A seat's part of the win, which a full tie divides."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


def play_game(cards: CardSet, players: Sequence[Contestant], seed: int, number: int) -> Record:
    """Game `number` of the series that `seed` names. Each game moves the players on by one seat."""
    shift = number % len(players)
    seated = [*players[shift:], *players[:shift]]
    game = opening = new_game(cards, len(seated), _derived("deal", seed, number))
    whim = int.from_bytes(_derived("players", seed, number))
    turn_starts: list[Game] = []
    offered: set[str] = set()
    choices: Counter[int] = Counter()
    while not game.over:
        offered.update([card.id for card in game.market if card])
        if not game.turn.begun:
            turn_starts.append(game)
        elif game.turn.asking:
            choices[game.to_move] += len(legal_actions(game)) > 1
        game = apply(game, _move(own_view(game), seated[game.to_move], whim, number))

    assert game.ending is not None
    final = result(game)
    return Record(
        seats=tuple(
            _seat_record(opening, game, seat, player.value, final.scores[seat], choices[seat])
            for seat, player in enumerate(seated)
        ),
        rounds=game.round,
        end=game.ending,
        winners=final.winners,
        offered=frozenset(offered),
        moves=sum(e.deed not in (ActionKind.REST, ActionKind.CHOOSE) for e in game.history),
        takings=sum(bool(event.taken_gold or event.taken_vikings) for event in game.history),
        turns=len(turn_starts),
        rich_turns=sum(map(_affords_the_market, turn_starts)),
    )


def _derived(use: str, seed: int, number: int) -> bytes:
    return hashlib.sha256(f"{use}/{seed}/{number}".encode()).digest()


def _move(seen: View, player: Contestant, seed: int, number: int) -> Action:
    if isinstance(player, Guest):
        return player.move(seen, number)
    return choose(seen, player, seed) if isinstance(player, Level) else follow(seen, player)


def _affords_the_market(game: Game) -> bool:
    front, gold = front_of(game.current.front), game.current.gold
    return all(front.price(piece_of(card)) <= gold for card in game.market if card)


def _seat_record(
    opening: Game, game: Game, seat: int, name: str, score: Score, choices: int
) -> SeatRecord:
    def cards_of(deed: ActionKind) -> frozenset[str]:
        return frozenset(
            e.card for e in game.history if e.seat == seat and e.deed is deed and e.card
        )

    player, activated = game.players[seat], cards_of(ActionKind.ACTIVATE)
    abilities = [card.id for card in player.front if card.abilities]
    first = next(event for event in game.history if event.seat == seat)
    return SeatRecord(
        player=name,
        turns=player.turns,
        cards_in_front=len(player.front),
        score=score,
        bought=cards_of(ActionKind.BUY),
        clans=frozenset(
            clan for clan, count in clan_counts(player.front).items() if count >= CLAN_FOLLOWER
        ),
        opening=frozenset(card.id for card in opening.players[seat].hand),
        laid_starter=game.cards.starter in cards_of(ActionKind.PLAY),
        abilities=len(abilities),
        activated=sum(card in activated for card in abilities),
        first_move=f"{first.deed} {first.card or ''}".strip(),
        choices=choices,
    )
