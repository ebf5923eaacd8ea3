"""The subcommands of `nar`. Each imports what it needs only when it runs, to start quickly."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import cards, simulating
from bot.cli.links import read_link
from bot.cli.output import names_a_folder
from bot.settings import load_settings

app = typer.Typer(
    help="Nar, a Viking card game for Discord. Settings come from the environment or .env.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # in its boxes, a flag looks as if it took a value: --help <bool>
    pretty_exceptions_enable=False,  # they print local variables, and one of those is the token
)
app.add_typer(cards.app, name="cards")


def _print_version(asked: bool) -> None:
    if asked:
        from bot.version import version

        print(f"nar {version()}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Show the version and exit."),
    ] = False,
) -> None:
    pass


@app.command()
def run() -> None:
    """Run the bot on Discord."""
    from bot.cli.running import run_bot

    run_bot(load_settings())


@app.command()
def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="A free one if not given.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a browser on this machine, with no Discord account."""
    from bot.cli.demo import run_demo

    run_demo(load_settings(), port=port, browser=browser)


@app.command()
def doctor(
    channel: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Also post, edit and delete a board in this channel."),
    ] = None,
) -> None:
    """Check the settings, database, card file, fonts and token."""
    from bot.cli.doctor import examine

    raise typer.Exit(0 if examine(None if channel is None else _channel_id(channel)) else 1)


def _channel_id(text: str) -> int:
    if (link := read_link(text)) is None:
        advice = "give the channel's id or link: hold the channel in Discord, and copy its link"
        raise typer.BadParameter(advice, param_hint="--channel")
    return link.channel


@app.command()
def status(
    as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False,
) -> None:
    """Say whether the bot is running and well. Exit with 0 only if it is."""
    from bot.cli.status import show_status

    raise typer.Exit(0 if show_status(load_settings().database, as_json=as_json) else 1)


@app.command()
def table(
    link_or_id: Annotated[
        str,
        typer.Argument(
            metavar="LINK_OR_ID", help="A link to a channel, thread or message, or a table's id."
        ),
    ],
    close: Annotated[
        bool, typer.Option("--close", help="End it with no final score. This cannot be undone.")
    ] = False,
) -> None:
    """Say who is to move at a table, and what is in the way."""
    from bot.cli.table import NoTable, show_table

    try:
        show_table(load_settings().database, link_or_id, close=close)
    except NoTable as found_instead:
        print(found_instead, file=sys.stderr)
        raise typer.Exit(1) from None


@app.command()
def backup(file: str) -> None:
    """Copy the database, safely even while the bot runs. FILE may be a folder."""
    from bot.store.files import back_up

    copy = Path(file)
    if names_a_folder(file):
        copy /= time.strftime("nar-%Y%m%d-%H%M%S.db")
    back_up(load_settings().database, copy)
    print(f"Wrote {copy}")


@app.command()
def restore(file: Path) -> None:
    """Put a backup in the database's place. Stop the bot first. What it replaces is kept."""
    from bot.store import restoring

    database = load_settings().database
    kept = restoring.restore(file, database)
    print(f"Restored {database} from {file}.")
    if kept:
        print(f"What it replaced is kept as {kept}.")
    print("Start the bot, and every open table will post its board as it stood at the backup.")


@app.command()
def verify(file: Path) -> None:
    """Check a transcript from /nar replay. Its seed, every move and the result must agree."""
    from bot.cli.verifying import verify_file

    raise typer.Exit(0 if verify_file(file) else 1)


app.command(short_help="Play computers against each other, and report on the games.")(
    simulating.simulate
)
