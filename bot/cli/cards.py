"""`nar cards`: exporting, checking and printing card sets."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.cardsets import configured_cards, load_cards
from bot.problem import Problem
from bot.settings import load_settings
from engine.sets import builtin_toml
from engine.simulation.summary import Summary, survey
from engine.state import MAX_PLAYERS, MIN_PLAYERS
from render.text.cardguide import effect_keywords, effect_rows
from render.text.words import Words, languages

app = typer.Typer(help="Make, check and print card sets.", no_args_is_help=True)

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]

_RARELY_BOUGHT = 0.2
_DOMINANT = 1.4  # fair shares of the wins

_GUIDE = """\
A card set for Nar. Edit it, run `nar cards check` on it, and name it in NAR_CARDS.

For the whole set:
  starter       the id of the card in every opening hand
  round_limit   the round that ends a game which nobody has ended
  [sets]        points for five cards of one clan, and for one card of each clan
  [players]     for 2, 3 and 4 players: each seat's gold, and the size of the deck
  [harbour]     the ability that anyone may activate; delete it to play without one

For each card, of which only the name is required:
  name          "One name", or {{ en = "…", fa = "…" }}
  id            a short name in Latin letters
  cost          gold to buy it, and again to play it
  points        what it scores in front of a player
  hand_points   what it scores if it is still in a hand at the end
  kind          permanent, location or one_shot
  clan          trade, raiding, settling or lore
  basic         true for the cards that opening hands are dealt from; they have no clan
  copies        how many there are
  needs_viking  true if activating it costs a Viking
  art           an illustration; without one it gets its clan's
  effects       up to three of those below. An ability happens on activation, or at once
                on a one-shot. A lasting effect holds while the card is in front.

{effects}

{keywords}"""


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Standard output if not given.")] = None,
    force: Force = False,
) -> None:
    """Write the built-in cards as a commented file to start from."""
    guide = _GUIDE.format(
        effects="\n".join(
            f"  {toml}\n      {when}: {text}" for toml, when, text in effect_rows(Words("en"))
        ),
        keywords="\n".join(
            f"  {name} is one of: {', '.join(valid)}" for name, valid in effect_keywords().items()
        ),
    )
    comments = "".join(f"# {line}".rstrip() + "\n" for line in guide.splitlines())
    data = f"{comments}\n{builtin_toml()}".encode()
    if file is None:
        sys.stdout.buffer.write(data)
    else:
        _write(file, data, force=force)


@app.command()
def check(
    file: Path,
    games: Annotated[
        int, typer.Option(min=0, max=100_000, help="Games for each table size; 0 skips them.")
    ] = 60,
) -> None:
    """List every problem in a card file, or sum up how a sound one plays."""
    cards = load_cards(file)
    copies = sum(card.copies for card in cards.cards)
    print(f"{file} is sound: {len(cards.cards)} different cards, {copies} in all.", flush=True)
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1) if games else ():
        print(_in_brief(survey(cards, players, games)), flush=True)
    if games:
        print(f"That is a rough guide, from {games} `normal` games at each size.")
        print("For a full report, name the file in NAR_CARDS and run `nar simulate`.")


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
        Path | None, typer.Argument(help="A card file; else NAR_CARDS or the built-in set.")
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o")] = Path("nar-cards.pdf"),
    language: Annotated[str | None, typer.Option(help="NAR_LANGUAGE if not given.")] = None,
    force: Force = False,
) -> None:
    """Draw a card set as print-and-play PDF pages."""
    from render.pictures.printing import print_sheets

    settings = load_settings()
    code = (language or settings.language).lower()
    if code not in languages():
        raise typer.BadParameter(
            f"choose one of: {', '.join(languages())}", param_hint="--language"
        )
    if file and file.suffix.lower() == ".pdf":
        raise typer.BadParameter("this names the card file; use --output for the PDF")
    cards = load_cards(file) if file else configured_cards(settings)
    _write(output, print_sheets(cards, Words(code)), force=force)


def _write(path: Path, data: bytes, *, force: bool) -> None:
    try:
        with path.open("wb" if force else "xb") as file:
            file.write(data)
    except FileExistsError as error:
        raise Problem(f"{path} already exists. Choose another name, or add --force.") from error
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from error
    print(f"Wrote {path}")
