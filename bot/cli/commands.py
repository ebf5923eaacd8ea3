"""The subcommands of `nar`. Each imports what it needs only when it runs, to start quickly."""

import re
import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import cards, simulating
from bot.cli.output import names_a_folder
from bot.settings import load_settings

app = typer.Typer(
    help="Nar, a Viking card game for Discord. Settings come from the environment or .env.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they print local variables, and one of those is the token
)
app.add_typer(cards.app, name="cards")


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
    """From the id, a mention, or a link to the channel or to a message in it."""
    found = re.fullmatch(r"(?:<?#|\S*/channels/\d+/)?(\d{15,19})(?:>|/\d*)?", text.strip())
    if found is None:
        advice = "give the channel's id or link: hold the channel in Discord, and copy its link"
        raise typer.BadParameter(advice, param_hint="--channel")
    return int(found[1])


@app.command()
def backup(file: str) -> None:
    """Copy the database to FILE, or into a folder, safely even while the bot runs."""
    from bot.store.files import back_up

    copy = Path(file)
    if names_a_folder(file):
        copy /= time.strftime("nar-%Y%m%d-%H%M%S.db")
    back_up(load_settings().database, copy)
    print(f"Wrote {copy}")


@app.command()
def restore(file: Path) -> None:
    """Put the backup FILE in the database's place, keeping what it replaces. Stop the bot first."""
    from bot.store import restoring

    database = load_settings().database
    kept = restoring.restore(file, database)
    print(f"Restored {database} from {file}.")
    if kept:
        print(f"What it replaced is kept as {kept}.")
    print("Start the bot, and every open table will post its board as it stood at the backup.")


@app.command()
def verify(file: Path) -> None:
    """Check a transcript from /nar replay: its seed, every move and the result."""
    from bot.cli.verifying import verify_file

    raise typer.Exit(0 if verify_file(file) else 1)


app.command()(simulating.simulate)
