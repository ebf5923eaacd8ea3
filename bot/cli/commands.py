"""The subcommands of `nar`, and their options."""

import typer

from bot.settings import load_settings

app = typer.Typer(
    help="Nar, a Viking card game for Discord. Settings come from the environment or .env.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they print local variables, and one of those is the token
)


@app.callback()
def _nar() -> None:
    pass


@app.command()
def run() -> None:
    """Run the bot on Discord."""
    from bot.cli.running import run_bot

    run_bot(load_settings())
