"""`nar simulate`: games between computer players on every core, and a report on them."""

import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict

from bot.cli.cardsets import configured_cards
from bot.problem import Problem
from bot.settings import load_settings
from engine.cards import CardSet
from engine.players import Level
from engine.simulation import Record, Summary, play_game, summarise
from engine.simulation.estimates import Estimate
from engine.simulation.games import CLAN_FOLLOWER, Contestant
from engine.state import MAX_PLAYERS, MIN_PLAYERS

MOST_GAMES = 100_000  # a report keeps every game's record in memory
MOST_WORKERS = 61  # Windows can wait for no more processes
_LARGEST_BATCH = 20
_BATCHES_A_WORKER = 16  # at least, so that all finish at about the same time
_LEVELS = ", ".join(Level)


def simulate(
    players: Annotated[
        str, typer.Option(help=f"2 to 4 levels, with commas between them: {_LEVELS}.")
    ] = "normal,normal",
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON line for each game, and no report.")
    ] = False,
    chart: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Also draw the report in this PNG file.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=MOST_WORKERS, help="Processes; one a core by default.")
    ] = None,
) -> None:
    """Play computers against each other, moving them round the seats, and report on the games."""
    levels = _levels(players)
    if chart:
        _check_chart_path(chart)
    cards = configured_cards(load_settings())

    records = []
    for record in with_progress(play_series(cards, levels, games, seed, workers), games, players):
        records.append(record)
        if as_json:
            print(json.dumps(_json_line(record)), flush=True)
    summary = summarise(cards, records)
    if not as_json:
        _print_report(summary, seed)
    if chart:
        _save_chart(summary, chart)


def play_series(
    cards: CardSet,
    players: Sequence[Contestant],
    games: int,
    seed: int,
    workers: int | None = None,
) -> Iterator[Record]:
    """The games in order. Each depends only on the seed and its number, never on its process."""
    play = partial(play_game, cards, players, seed)
    workers = min(workers or _cores(), games, MOST_WORKERS)
    if workers == 1:
        yield from map(play, range(games))
        return
    batch = max(1, min(_LARGEST_BATCH, games // (workers * _BATCHES_A_WORKER)))
    leave_ctrl_c_to_the_parent = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(workers, leave_ctrl_c_to_the_parent) as pool:
        yield from pool.imap(play, range(games), batch)


def with_progress(records: Iterable[Record], games: int, label: str) -> Iterator[Record]:
    """The bar goes to standard error, and only on a terminal, so that output can be piped."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        yield from progress.track(records, games, description=label)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _levels(players: str) -> list[Level]:
    names = players.lower().replace(",", " ").split()
    for name in names:
        if name not in list(Level):
            problem = f"{name!r} is not a level. Choose from {_LEVELS}."
            raise typer.BadParameter(problem, param_hint="--players")
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        problem = (
            f"List {MIN_PLAYERS} to {MAX_PLAYERS} levels, as in normal,easy; not {len(names)}."
        )
        raise typer.BadParameter(problem, param_hint="--players")
    return [Level(name) for name in names]


def _check_chart_path(path: Path) -> None:
    """Before the games, which may take an hour."""
    if path.suffix.lower() != ".png":
        raise typer.BadParameter("The name must end in .png.", param_hint="--chart")
    if not path.parent.is_dir():
        raise typer.BadParameter(f"There is no folder {path.parent}.", param_hint="--chart")


def _save_chart(summary: Summary, path: Path) -> None:
    from render.charts import draw_report

    try:
        path.write_bytes(draw_report([summary]).data)
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from error
    typer.echo(f"Wrote {path}", err=True)


def _json_line(record: Record) -> dict[str, object]:
    return {
        "players": [seat.player for seat in record.seats],
        "rounds": record.rounds,
        "end": record.end,
        "turns": [seat.turns for seat in record.seats],
        "cards_in_front": [seat.cards_in_front for seat in record.seats],
        "scores": [asdict(seat.score) | {"total": seat.score.total} for seat in record.seats],
        "winners": record.winners,
    }


def _print_report(summary: Summary, seed: int) -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table

    console = Console(highlight=False, markup=False)

    def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        drawn = Table(*headings, box=SIMPLE_HEAD, show_edge=False)
        for row in rows:
            drawn.add_row(*row)
        console.print("", drawn)

    def shares(heading: str, measure: str, figures: Mapping[str, Estimate]) -> None:
        table([heading, measure], [(name, share.percent()) for name, share in figures.items()])

    console.print(
        f"Games: {summary.games:,}. Players: {summary.players}. Seed: {seed}.\n"
        f"A fair share of wins is {summary.fair_share:.1%}. Brackets hold 95% confidence intervals."
    )
    shares("Level", "Wins", summary.wins_by_player)
    shares("Seat", "Wins", {str(n): wins for n, wins in enumerate(summary.wins_by_seat, 1)})
    shares(
        f"With {CLAN_FOLLOWER} or more cards of",
        "Wins",
        {clan.value: wins for clan, wins in summary.wins_by_clan.items()},
    )
    table(
        ["Length", "Rounds"],
        [
            ("median", summary.median_rounds.number()),
            ("shortest", str(min(summary.lengths))),
            ("longest", str(max(summary.lengths))),
        ],
    )
    shares("Ending", "Games", {e.replace("_", " "): s for e, s in summary.endings.items()})
    table(["Points from", "Mean"], [(part, mean.number()) for part, mean in summary.points.items()])
    table(
        ["Card", "Bought, when in the market", "Its buyers win"],
        [(c.card.id, c.taken.percent(), c.wins.percent()) for c in summary.cards],
    )
