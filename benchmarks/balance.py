"""Measures the built-in card sets, and writes the tables and the charts of docs/balance.md.

python -m benchmarks.balance [PART ...] [--cards NAME] [--workers N] [--share FRACTION]
"""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.cli.simulating import MEASURES, play_series, with_progress
from engine import builtin_cards
from engine.cards import CardSet, Clan
from engine.cards.sets import builtin_names
from engine.players import Level
from engine.rules.events import Ending
from engine.simulation import Summary, summarise
from engine.simulation.estimates import Estimate
from engine.simulation.games import Contestant
from engine.simulation.strategies import Strategy
from engine.simulation.summary import SCORE_PARTS
from render.pictures.charts.report import draw_report

DOCS = Path(__file__).parents[1] / "docs"
PAGE = DOCS / "balance.md"

SEED = 1349  # kept for this page: tune on any other
TABLE_SIZES = (2, 3, 4)
SIZE_HEADINGS = [f"{size} players" for size in TABLE_SIZES]
GAMES = 3000
STRATEGY_GAMES = 500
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
    share: float  # of the usual number of games

    @property
    def cards(self) -> CardSet:
        return builtin_cards(self.name)

    def games(self, usual: int) -> int:
        return max(1, round(usual * self.share))

    def measure(self, players: Sequence[Contestant], usual_games: int) -> Summary:
        games, label = self.games(usual_games), f"{self.name}: {','.join(p.value for p in players)}"
        series = play_series(self.cards, players, games, SEED, self.workers)
        return summarise(self.cards, list(with_progress(series, games, label)))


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
    "at most 30%",
    "at least 35%",
    "several",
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
    rows += [
        (f"Four cards of {clan.title()}", "none", *(clan_wins(s, clan) for s in summaries))
        for clan in Clan
    ]
    headings = [f"In {subject.games(GAMES):,} games", "Target", *SIZE_HEADINGS]
    publish(subject, "targets", headings, rows)
    (DOCS / "pictures" / f"balance-{subject.name}.png").write_bytes(draw_report(summaries).data)


def strategies(subject: Subject) -> None:
    def wins(strategy: Strategy, size: int) -> str:
        summary = subject.measure([strategy, *[Level.NORMAL] * (size - 1)], STRATEGY_GAMES)
        return in_fair_shares(summary.wins_by_player[strategy], size)

    rows = [[f"`{each}`", *(wins(each, size) for size in TABLE_SIZES)] for each in Strategy]
    headings = [f"In {subject.games(STRATEGY_GAMES):,} games", *SIZE_HEADINGS]
    publish(subject, "strategies", headings, rows)


def levels(subject: Subject) -> None:
    rows = []
    for stronger, weaker, target, games in DUELS:
        summary = subject.measure([stronger, weaker], games)
        duel, wins = f"`{stronger}` against `{weaker}`", summary.wins_by_player[stronger]
        rows.append((duel, f"{summary.games:,}", f"{target:.0%}", wins.percent()))
    publish(subject, "levels", ["Two players", "Games", "Must win", "Wins"], rows)


PARTS = {part.__name__: part for part in (cards, strategies, levels)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; else all")
    parser.add_argument("--cards", choices=builtin_names(), help="one set; else each")
    parser.add_argument("--workers", type=int, help="processes; one a core by default")
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    options = parser.parse_args()
    names = options.parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    for set_name in [options.cards] if options.cards else builtin_names():
        for name in names:
            PARTS[name](Subject(set_name, options.workers, options.share))


if __name__ == "__main__":
    main()
