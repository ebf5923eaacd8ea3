"""Measures the built-in card sets, and writes the tables and the charts of docs/balance.md.

python -m benchmarks.balance [PART ...] [--cards NAME] [--workers N]
"""

import argparse
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from bot.cli.simulating import MEASURES, play_series, with_progress
from engine import apply, builtin_cards, new_game
from engine.cards import CardSet, Clan
from engine.cards.sets import builtin_names
from engine.game.state import Ending
from engine.game.views import own_view
from engine.players import Level, rank
from engine.rules.outcomes import outcome
from engine.simulation import Record, Summary, summarise
from engine.simulation.estimates import Estimate
from engine.simulation.games import Contestant
from engine.simulation.strategies import Strategy
from engine.simulation.summary import SCORE_PARTS
from render.pictures.charts import draw_report

DOCS = Path(__file__).parents[1] / "docs"
PAGE = DOCS / "balance.md"

SEED = 1349  # kept for this page: tune on any other
TABLE_SIZES = (2, 3, 4)
SIZE_HEADINGS = [f"{size} players" for size in TABLE_SIZES]
GAMES = 3000
STRATEGY_GAMES = 500
CHOICE_GAMES = 200
CLOSE_CALL = 1.0  # in points
HARD_GAMES = {2: 8, 4: 2}  # by table size
CARDS_NAMED = 3
DUELS = (  # the stronger level, the weaker, the share that it must win, and the games
    (Level.EASY, Level.RANDOM, 0.80, 1000),
    (Level.NORMAL, Level.RANDOM, 0.95, 1000),
    (Level.NORMAL, Level.EASY, 0.65, 1000),
    (Level.HARD, Level.NORMAL, 0.65, 60),
)

Row = Sequence[str]
Measure = Callable[[Summary], str]


@dataclass(frozen=True)
class Subject:
    """The card set that is being measured."""

    name: str
    workers: int | None

    @property
    def cards(self) -> CardSet:
        return builtin_cards(self.name)

    def play(self, players: Sequence[Contestant], games: int) -> list[Record]:
        series = play_series(self.cards, players, games, SEED, self.workers)
        return list(
            with_progress(series, games, f"{self.name}: {','.join(p.value for p in players)}")
        )

    def measure(self, players: Sequence[Contestant], games: int) -> Summary:
        return summarise(self.cards, self.play(players, games))


def publish(subject: Subject, table_name: str, headings: Row, rows: Iterable[Row]) -> None:
    """Print a table, and put it between the page's two marks of that name."""
    name = f"{subject.name} {table_name}"
    lines = [headings, ["---"] * len(headings), *rows]
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    print(table, flush=True)
    marked = re.compile(f"(<!-- {name} -->\n).*?(<!-- /{name} -->)", re.DOTALL)
    page, found = marked.subn(lambda mark: mark[1] + table + mark[2], PAGE.read_text("utf-8"))
    if not found:
        raise SystemExit(f"{PAGE} has no place marked for the table {name!r}.")
    PAGE.write_text(page, "utf-8")


def in_fair_shares(wins: Estimate, players: int) -> str:
    return f"{wins.value * players:.2f} ({wins.low * players:.2f} to {wins.high * players:.2f})"


def seats(summary: Summary) -> str:
    return ", ".join(f"{wins.value:.1%}" for wins in summary.wins_by_seat)


def rounds(summary: Summary) -> str:
    return f"{summary.median_rounds.value:g}"


def ending(end: Ending) -> Measure:
    return lambda summary: summary.endings[end].percent()


def least_bought(summary: Summary) -> str:
    worst = min((c for c in summary.cards if c.taken.samples), key=lambda c: c.taken.value)
    return f"{worst.card.name['en']}, {worst.taken.percent()}"


def most_winning(summary: Summary) -> str:
    best = max(summary.cards, key=lambda c: c.wins.value)
    return f"{best.card.name['en']}, {in_fair_shares(best.wins, summary.players)}"


def points(summary: Summary) -> str:
    *parts, total = (f"{summary.points[part].value:.1f}" for part in SCORE_PARTS)
    return f"{' + '.join(parts)} = {total}"


def clan_wins(summary: Summary, clan: Clan) -> str:
    wins = summary.wins_by_clan[clan]
    followers = wins.samples / (summary.games * summary.players)
    return f"{followers:.0%} of players; {in_fair_shares(wins, summary.players)}"


LIVELY_TARGETS = (  # for each of `MEASURES`
    "at most 5 points",
    "at least 75%",
    "at least 30%",
    "at least 8%",
    "at most 40%",
    "no more than `classic`",
)
TARGETS: tuple[tuple[str, str, Measure], ...] = (
    ("Each seat's wins", "within 3 points of a fair share", seats),
    ("Median rounds", "15 to 22", rounds),
    ("Ended by eight cards", "at least 15%", ending(Ending.EIGHT_CARDS)),
    ("Ended by the deck", "at least 15%", ending(Ending.DECK)),
    ("Reached the round limit", "at most 0.5%", ending(Ending.ROUND_LIMIT)),
    ("Least bought card", "at least 10%", least_bought),
    ("Most winning card, in fair shares", "at most 1.4", most_winning),
    ("Mean points: front + hand + sets + Vikings", "none", points),
)


def cards(subject: Subject) -> None:
    summaries = [subject.measure([Level.NORMAL] * size, GAMES) for size in TABLE_SIZES]
    lively = zip(MEASURES, LIVELY_TARGETS, MEASURES.values(), strict=True)
    rows = [(label, aim, *map(figure, summaries)) for label, aim, figure in (*lively, *TARGETS)]
    publish(subject, "targets", ["Measure", "Target", *SIZE_HEADINGS], rows)
    rows = [(clan.title(), *(clan_wins(s, clan) for s in summaries)) for clan in Clan]
    publish(subject, "clans", ["Clan", *SIZE_HEADINGS], rows)
    (DOCS / "pictures" / f"balance-{subject.name}.png").write_bytes(draw_report(summaries).data)


def strategies(subject: Subject) -> None:
    def wins(strategy: Strategy, size: int) -> str:
        summary = subject.measure([strategy, *[Level.NORMAL] * (size - 1)], STRATEGY_GAMES)
        return in_fair_shares(summary.wins_by_player[strategy], size)

    rows = [[f"`{each}`", *(wins(each, size) for size in TABLE_SIZES)] for each in Strategy]
    publish(subject, "strategies", ["Strategy", *SIZE_HEADINGS], rows)


def turn_openings(subject: Subject, size: int) -> Iterable[list[float]]:
    """For each turn of some `normal` games, the values of its different first moves, best first."""
    for number in range(CHOICE_GAMES):
        game = new_game(subject.cards, size, f"{SEED}/{number}".encode())
        while not game.over:
            seen = own_view(game)
            ranked = rank(seen)
            if not seen.turn.begun:
                events = [(outcome(seen, action), value) for action, value in ranked]
                yield list({(event.deed, event.card): value for event, value in events}.values())
            game = apply(game, ranked[0][0])


def choices(subject: Subject) -> None:
    def figures(size: int) -> Row:
        turns = list(turn_openings(subject, size))
        close = [any(values[0] - other <= CLOSE_CALL for other in values[1:]) for values in turns]
        return (
            str(size),
            f"{median(map(len, turns)):g}",
            f"{fmean(len(values) == 1 for values in turns):.1%}",
            f"{fmean(close):.0%}",
        )

    headings = ["Players", "Median moves", "Only one move", "Second best within a point"]
    publish(subject, "choices", headings, map(figures, TABLE_SIZES))


def levels(subject: Subject) -> None:
    rows = []
    for stronger, weaker, target, games in DUELS:
        records = subject.play([stronger, weaker], games)
        wins = summarise(subject.cards, records).wins_by_player[stronger].percent()
        rows.append((f"`{stronger}` against `{weaker}`", f"{games:,}", f"{target:.0%}", wins))
        if stronger is Level.HARD:
            habits(subject, records)
    publish(subject, "levels", ["Two players", "Games", "Must win", "Wins"], rows)


def habits(subject: Subject, records: Sequence[Record]) -> None:
    """What `hard` does differently from the `normal` across the table."""

    def row(level: Level, other: Level) -> Row:
        own, others = (
            [seat for record in records for seat in record.seats if seat.player == player]
            for player in (level, other)
        )
        lead = Counter(card for seat in own for card in seat.bought)
        lead.subtract(card for seat in others for card in seat.bought)
        liked = sorted(lead, key=lambda card: (-lead[card], card))[:CARDS_NAMED]
        return (
            f"`{level}`",
            *(f"{fmean(getattr(seat.score, part) for seat in own):.1f}" for part in SCORE_PARTS),
            ", ".join(f"{subject.cards[card].name['en']} +{lead[card]}" for card in liked),
        )

    headings = ["Level", *map(str.title, SCORE_PARTS), "Bought in more games than by the other"]
    publish(
        subject, "habits", headings, [row(Level.HARD, Level.NORMAL), row(Level.NORMAL, Level.HARD)]
    )


def hard(subject: Subject) -> None:
    summaries = [subject.measure([Level.HARD] * size, games) for size, games in HARD_GAMES.items()]
    # So few games say nothing about single cards.
    rows = [
        (label, *map(figure, summaries))
        for label, _, figure in TARGETS
        if figure not in (least_bought, most_winning)
    ]
    publish(
        subject,
        "hard",
        ["Measure", *(f"{s.players} players, {s.games} games" for s in summaries)],
        rows,
    )


PARTS = {part.__name__: part for part in (cards, choices, strategies, levels, hard)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; else all")
    parser.add_argument("--cards", choices=builtin_names(), help="one set; else each")
    parser.add_argument("--workers", type=int, help="processes; one a core by default")
    options = parser.parse_args()
    names = options.parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    for set_name in [options.cards] if options.cards else builtin_names():
        for name in names:
            PARTS[name](Subject(set_name, options.workers))


if __name__ == "__main__":
    main()
