"""What a series of games shows: who wins, how games end, and which cards matter."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from engine.cards import Card, CardSet, Clan
from engine.game.state import Ending
from engine.players import Level
from engine.rules.scoring import Score
from engine.simulation.estimates import Estimate, mean_of, median_of, ratio_of, share_of
from engine.simulation.games import Record, play_game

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
    wins_by_opening: dict[str, Estimate]  # of players who were dealt a card that no rival was
    activated: Estimate  # of the laid cards that have an ability
    starter_laid: Estimate  # of the players
    takings: Estimate  # of the moves
    rich_turns: Estimate  # that began with the whole market affordable
    moves: Estimate  # in a game

    @property
    def players(self) -> int:
        return len(self.wins_by_seat)

    @property
    def fair_share(self) -> float:
        return 1 / self.players

    @property
    def opening_shift(self) -> str:
        """The opening card that moves the chance of winning most, and by how many points."""
        if not self.wins_by_opening:
            return "-"
        card, wins = max(
            self.wins_by_opening.items(), key=lambda item: abs(item[1].value - self.fair_share)
        )
        value, low, high = (100 * (x - self.fair_share) for x in (wins.value, wins.low, wins.high))
        return f"{card}, {value:+.1f} ({low:+.1f} to {high:+.1f})"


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
        wins_by_opening=_wins_by_opening(records),
        activated=ratio_of(
            (sum(s.activated for s in r.seats), sum(s.abilities for s in r.seats)) for r in records
        ),
        starter_laid=share_of(seat.laid_starter for record in records for seat in record.seats),
        takings=ratio_of((record.takings, record.moves) for record in records),
        rich_turns=ratio_of((record.rich_turns, record.turns) for record in records),
        moves=mean_of([record.moves for record in records]),
    )


def _wins_by_opening(records: Sequence[Record]) -> dict[str, Estimate]:
    wins: dict[str, list[float]] = defaultdict(list)
    for record in records:
        holders = Counter(card for seat in record.seats for card in seat.opening)
        for index, seat in enumerate(record.seats):
            for card in seat.opening:
                if holders[card] == 1:
                    wins[card].append(record.win(index))
    return {card: share_of(wins[card]) for card in sorted(wins)}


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
