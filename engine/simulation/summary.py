"""What a series of games shows: who wins, how games end, and which cards matter."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from engine.cards import Card, CardSet, Clan
from engine.players import Level
from engine.rules.events import Ending
from engine.rules.scoring import Score
from engine.simulation.estimates import Estimate, mean_of, median_of, ratio_of, share_of
from engine.simulation.games import Record, SeatRecord, play_game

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
    commonest_first_move: str
    same_first_move: Estimate  # of the players, those who made that one
    clan_followers: Estimate  # of the players
    choices: Estimate  # that a player makes in a game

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


def survey(
    cards: CardSet, players: int, games: int, played: Callable[[int], None] = lambda _: None
) -> Summary:
    """Play `normal` games of a card set and summarise them. `played` hears the count after each."""
    records = []
    for number in range(games):
        records.append(play_game(cards, [Level.NORMAL] * players, 0, number))
        played(number + 1)
    return summarise(cards, records)


def summarise(cards: CardSet, records: Sequence[Record]) -> Summary:
    """`records` holds at least one game, and all are of one table size."""
    by_player = _wins_by(records, lambda _, seat: [seat.player])
    by_clan = _wins_by(records, lambda _, seat: seat.clans)
    by_opening = _wins_by(records, _dealt_to_no_rival)
    rounds = [record.rounds for record in records]
    first_moves = Counter(seat.first_move for record in records for seat in record.seats)
    [(commonest, _)] = first_moves.most_common(1)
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
        wins_by_opening={card: share_of(by_opening[card]) for card in sorted(by_opening)},
        activated=ratio_of(
            (sum(s.activated for s in r.seats), sum(s.abilities for s in r.seats)) for r in records
        ),
        starter_laid=share_of(seat.laid_starter for record in records for seat in record.seats),
        takings=ratio_of((record.takings, record.moves) for record in records),
        rich_turns=ratio_of((record.rich_turns, record.turns) for record in records),
        moves=mean_of([record.moves for record in records]),
        commonest_first_move=commonest,
        same_first_move=_of_players(records, lambda seat: seat.first_move == commonest),
        clan_followers=_of_players(records, lambda seat: bool(seat.clans)),
        choices=mean_of([fmean(seat.choices for seat in record.seats) for record in records]),
    )


def _of_players(records: Sequence[Record], holds: Callable[[SeatRecord], bool]) -> Estimate:
    return ratio_of((sum(map(holds, record.seats)), len(record.seats)) for record in records)


def _wins_by(
    records: Sequence[Record], groups: Callable[[Record, SeatRecord], Iterable[str]]
) -> dict[str, list[float]]:
    """For each group that `groups` puts a seat in, the part of a win that each such seat got."""
    wins = defaultdict(list)
    for record in records:
        for index, seat in enumerate(record.seats):
            for group in groups(record, seat):
                wins[group].append(record.win(index))
    return wins


def _dealt_to_no_rival(record: Record, seat: SeatRecord) -> frozenset[str]:
    return seat.opening.difference(*(rival.opening for rival in record.seats if rival is not seat))


def _points(records: Sequence[Record], part: str) -> Estimate:
    # The scores at one table rise and fall together, so each game is one sample.
    return mean_of([fmean([getattr(s.score, part) for s in record.seats]) for record in records])


def _card_figures(cards: CardSet, records: Sequence[Record]) -> tuple[CardFigures, ...]:
    taken: dict[str, list[bool]] = defaultdict(list)
    wins = _wins_by(records, lambda _, seat: seat.bought)
    for record in records:
        for card_id in record.offered:
            taken[card_id].append(any(card_id in seat.bought for seat in record.seats))
    return tuple(
        CardFigures(card, share_of(taken[card.id]), share_of(wins[card.id])) for card in cards.cards
    )
