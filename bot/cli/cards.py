"""`nar cards`: exporting, checking and printing card sets."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.cardsets import builtin_named, card_file, configured_cards, named_cards, problems_in
from bot.cli.guides import sheet_guide, toml_guide
from bot.cli.output import check_output, write_output
from bot.settings import load_settings
from engine.cardfile import CardFileError, write_cards
from engine.cards.sets import CLASSIC, builtin_toml
from engine.rules.events import Ending
from engine.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from engine.simulation.summary import Summary, survey
from engine.text.spelling import printable
from render.text.words import Words, languages

app = typer.Typer(help="Make, check and print card sets.", no_args_is_help=True)

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]

PROGRESS_SECONDS = 3
_RARELY_BOUGHT = 0.2
_DOMINANT = 1.4  # fair shares of the wins


@app.command()
def export(
    file: Annotated[
        str | None, typer.Argument(help="A .toml, .csv or .xlsx file; else standard output.")
    ] = None,
    cards: Annotated[
        str, typer.Option(metavar="NAME_OR_FILE", help="A built-in set, or a card file.")
    ] = CLASSIC,
    force: Force = False,
) -> None:
    """Write a card set as a file to start from. The end of its name gives the format."""
    if file and file.lower().endswith((".xls", ".ods")):
        raise typer.BadParameter("end the name with .xlsx, which every spreadsheet opens")
    guide = sheet_guide() if file and file.lower().endswith(".xlsx") else toml_guide()
    try:
        data = write_cards(named_cards(cards), file or "", guide)
    except CardFileError as error:
        raise problems_in(cards, error.args) from error
    if file is None:
        sys.stdout.buffer.write(data)
    else:
        _write(file, data, force=force)


@app.command()
def check(
    file: str,
    games: Annotated[
        int, typer.Option(min=0, max=100_000, help="Games for each table size; 0 skips them.")
    ] = 60,
) -> None:
    """List a card file's problems, or sum up how a sound one plays."""
    from bot.services.card_check import check_cards, stalling

    name = builtin_named(file)
    found = check_cards(builtin_toml(name).encode() if name else card_file(Path(file)), file)
    for note in found.notes:
        print(printable(f"{file}: note: {note}"), flush=True)
    if (cards := found.cards) is None:
        raise problems_in(file, found.problems)
    copies = sum(card.copies for card in cards.cards)
    verdict = f"{file} is sound: {len(cards.cards)} different cards, {copies} in all."
    print(printable(verdict), flush=True)
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1) if games else ():
        summary = survey(cards, players, games, _progress(f"{games} games of {players} players"))
        print(_in_brief(summary), flush=True)
        stalled = round(games * summary.endings[Ending.ROUND_LIMIT].value)
        if warning := stalling(cards, players, stalled, games):
            print(f"  warning: {warning}", flush=True)
    if games:
        print(f"That is a rough guide, from {games} `normal` games at each size.")
        print("For a full report, run `nar simulate --cards FILE`.")


def _progress(work: str) -> Callable[[int], None]:
    """Says how far the work is, on standard error, whenever it has been silent for a while."""
    said = time.monotonic()

    def report(done: int) -> None:
        nonlocal said
        if time.monotonic() - said >= PROGRESS_SECONDS:
            print(f"Played {done} of {work}...", file=sys.stderr, flush=True)
            said = time.monotonic()

    return report


def _in_brief(summary: Summary) -> str:
    seats = ", ".join(f"{wins.low:.0%}-{wins.high:.0%}" for wins in summary.wins_by_seat)
    endings = ", ".join(
        f"{end.replace('_', ' ')} {share.value:.0%}" for end, share in summary.endings.items()
    )
    lines = [
        f"{summary.players} players: median {summary.median_rounds.value:.0f} rounds; "
        f"wins by seat {seats}; endings {endings}"
    ]
    # Only what the whole confidence interval supports, because the sample is small.
    remarks = {
        "seldom bought": [f for f in summary.cards if f.taken.high < _RARELY_BOUGHT],
        "may be too strong": [
            f for f in summary.cards if f.wins.low > _DOMINANT * summary.fair_share
        ],
    }
    for remark, figures in remarks.items():
        if figures:
            lines.append(f"  {remark}: {', '.join(each.card.id for each in figures)}")
    return "\n".join(lines)


@app.command()
def sheet(
    file: Annotated[
        str | None, typer.Argument(help="A card file or a built-in set; else new tables' cards.")
    ] = None,
    output: Annotated[str, typer.Option("--output", "-o")] = "nar-cards.pdf",
    language: Annotated[str | None, typer.Option(help="NAR_LANGUAGE if not given.")] = None,
    force: Force = False,
) -> None:
    """Draw a card set as print-and-play PDF pages."""
    from render.pictures.cards.printing import print_sheets

    settings = load_settings()
    code = (language or settings.language).lower()
    if code not in languages():
        raise typer.BadParameter(
            f"choose one of: {', '.join(languages())}", param_hint="--language"
        )
    if file and file.lower().endswith(".pdf"):
        raise typer.BadParameter("this names the card file; use --output for the PDF")
    cards = named_cards(file) if file else configured_cards(settings)
    check_output(output, force=force)
    _write(output, print_sheets(cards, Words(code)), force=force)


def _write(file: str, data: bytes, *, force: bool) -> None:
    write_output(file, data, force=force)
    print(f"Wrote {file}")
