"""`nar simulate`: games between computer players on every core, and a report on them."""

import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict

from bot.cli.cardsets import named_cards
from bot.cli.output import check_output, write_output
from bot.problem import Problem
from bot.settings import load_settings
from engine.cards import CardSet
from engine.cards.sets import CLASSIC
from engine.players import Level
from engine.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from engine.simulation import Record, Summary, play_game, summarise
from engine.simulation.estimates import Estimate
from engine.simulation.games import CLAN_FOLLOWER, Contestant
from engine.simulation.guests import Guest, GuestError

MOST_GAMES = 100_000  # a report keeps every game's record in memory
MOST_WORKERS = 61  # Windows can wait for no more processes
_LARGEST_BATCH = 20
_BATCHES_A_WORKER = 16  # at least, so that all finish at about the same time
_LEVELS = ", ".join(Level)

# How lively a set's games are.
MEASURES: dict[str, Callable[[Summary], str]] = {
    "Most that one opening card shifts the chance of winning": lambda s: s.opening_shift,
    "Laid cards with an ability that get activated": lambda s: s.activated.percent(),
    "Players who lay their starter": lambda s: s.starter_laid.percent(),
    "Moves that take something from a rival": lambda s: s.takings.percent(),
    "Turns that begin with the whole market affordable": lambda s: s.rich_turns.percent(),
    "Moves in a game": lambda s: s.moves.number(),
    "Players whose first move is the commonest one": (
        lambda s: f"{s.commonest_first_move}, {s.same_first_move.percent()}"
    ),
    "Players who end with four cards of one clan": lambda s: s.clan_followers.percent(),
    "Choices that cards offer a player in a game": lambda s: s.choices.number(),
}


def simulate(
    players: Annotated[
        str,
        typer.Option(
            help=f"2 to 4, with commas between them. Each is a level ({_LEVELS}), "
            "or a function of your own from a view to an action, as in my_module:my_function."
        ),
    ] = "normal,normal",
    set_name: Annotated[
        str | None,
        typer.Option(
            "--cards",
            metavar="NAME_OR_FILE",
            help=f"A built-in set or a card file; else NAR_CARDS, else {CLASSIC}.",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON line for each game, and no report.")
    ] = False,
    chart: Annotated[
        str | None, typer.Option(metavar="FILE", help="Also draw the report in this PNG file.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=MOST_WORKERS, help="Processes; one a core by default.")
    ] = None,
) -> None:
    """Play computers against each other, moving them round the seats, and report on the games."""
    seated = _contestants(players)
    if chart:
        _check_chart_path(chart)
    cards = named_cards(set_name or load_settings().cards or CLASSIC)

    records = []
    series = play_series(cards, seated, games, seed, workers)
    try:
        for record in with_progress(series, games, "Playing"):
            records.append(record)
            if as_json:
                print(json.dumps(_json_line(record)), flush=True)
    except GuestError as error:
        raise Problem(f"{error}.") from error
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


def _contestants(players: str) -> list[Contestant]:
    seated = [_contestant(name) for name in players.replace(",", " ").split()]
    if not MIN_PLAYERS <= len(seated) <= MAX_PLAYERS:
        problem = (
            f"List {MIN_PLAYERS} to {MAX_PLAYERS} levels, as in normal,easy; not {len(seated)}."
        )
        raise typer.BadParameter(problem, param_hint="--players")
    return seated


def _contestant(name: str) -> Contestant:
    if name.lower() in list(Level):
        return Level(name.lower())
    if ":" not in name:
        problem = f"{name!r} is not a level. Choose from {_LEVELS}, or name a module:function."
        raise typer.BadParameter(problem, param_hint="--players")
    # An installed command does not look in the current folder. Workers inherit the path.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    guest = Guest(name.replace(".py:", ":"))
    try:
        guest.load()
    except GuestError as error:
        raise Problem(f"{error}.") from error
    return guest


def _check_chart_path(name: str) -> None:
    """Before the games, which may take an hour."""
    path = Path(name)
    if path.suffix.lower() != ".png":
        raise typer.BadParameter("The name must end in .png.", param_hint="--chart")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (`is_dir` raises if it may not be entered)
        raise typer.BadParameter(f"There is no folder {path.parent}.", param_hint="--chart")
    check_output(name, force=True)


def _save_chart(summary: Summary, name: str) -> None:
    from render.pictures.charts.report import draw_report

    write_output(name, draw_report([summary]).data, force=True)
    typer.echo(f"Wrote {name}", err=True)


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
    shares("Player", "Wins", summary.wins_by_player)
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
    table(["Measure", "Figure"], [(label, figure(summary)) for label, figure in MEASURES.items()])
    shares("Dealt, and no rival was", "Wins", summary.wins_by_opening)
    table(["Points from", "Mean"], [(part, mean.number()) for part, mean in summary.points.items()])
    table(
        ["Card", "Bought, when in the market", "Its buyers win"],
        [(c.card.id, c.taken.percent(), c.wins.percent()) for c in summary.cards],
    )
