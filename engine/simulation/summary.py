"""What a series of games shows: who wins, how games end, and which cards matter."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from engine.cards import Card, CardSet, Clan
from engine.players import Level
from engine.scoring import Score
from engine.simulation.estimates import Estimate, mean_of, median_of, share_of
from engine.simulation.games import Record, play_game
from engine.state import Ending

SCORE_PARTS = (*Score.__struct_fields__, "total")


class CardFigures(Struct, frozen=True):
    card: Card
    taken: Estimate  # of the games in which it reached the market, those in which it was bought
    wins: Estimate  # of the players who bought it


class Summary(Struct, frozen=True):
    games: int
    wins_by_player: dict[str, Estimate]  # for each seat that it filled
    wins_by_seat: tuple[Estimate, ...]
    wins_by_clan: dict[Clan, Estimate]  # of the players who followed it
    median_rounds: Estimate
    lengths: dict[int, int]  # games, by their rounds
    endings: dict[Ending, Estimate]
    points: dict[str, Estimate]  # of an average player, by `SCORE_PARTS`
    cards: tuple[CardFigures, ...]

    @property
    def players(self) -> int:
        return len(self.wins_by_seat)

    @property
    def fair_share(self) -> float:
        return 1 / self.players


def survey(cards: CardSet, players: int, games: int, seed: int = 0) -> Summary:
    """Play `normal` games of a card set, one after another, and summarise them."""
    table = [Level.NORMAL] * players
    return summarise(cards, [play_game(cards, table, seed, number) for number in range(games)])


def summarise(cards: CardSet, records: Sequence[Record]) -> Summary:
    """`records` holds at least one game, and all are of one table size."""
    by_player: dict[str, list[float]] = defaultdict(list)
    by_clan: dict[Clan, list[float]] = defaultdict(list)
    for record in records:
        for index, seat in enumerate(record.seats):
            by_player[seat.player].append(record.win(index))
            for clan in seat.clans:
                by_clan[clan].append(record.win(index))
    rounds = [record.rounds for record in records]
    return Summary(
        games=len(records),
        wins_by_player={player: share_of(wins) for player, wins in by_player.items()},
        wins_by_seat=tuple(
            share_of(record.win(seat) for record in records)
            for seat in range(len(records[0].seats))
        ),
        wins_by_clan={clan: share_of(by_clan[clan]) for clan in Clan},
        median_rounds=median_of(rounds),
        lengths=dict(sorted(Counter(rounds).items())),
        endings={end: share_of(record.end is end for record in records) for end in Ending},
        points={part: _points(records, part) for part in SCORE_PARTS},
        cards=_card_figures(cards, records),
    )


def _points(records: Sequence[Record], part: str) -> Estimate:
    # The scores at one table rise and fall together, so each game is one sample.
    return mean_of([fmean([getattr(s.score, part) for s in record.seats]) for record in records])


def _card_figures(cards: CardSet, records: Sequence[Record]) -> tuple[CardFigures, ...]:
    taken: dict[str, list[bool]] = defaultdict(list)
    wins: dict[str, list[float]] = defaultdict(list)
    for record in records:
        for card_id in record.offered:
            taken[card_id].append(any(card_id in seat.bought for seat in record.seats))
        for index, seat in enumerate(record.seats):
            for card_id in seat.bought:
                wins[card_id].append(record.win(index))
    return tuple(
        CardFigures(card, share_of(taken[card.id]), share_of(wins[card.id])) for card in cards.cards
    )
