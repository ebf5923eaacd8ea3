"""The `nar` command.

Commands import what they need when they run: search workers load this module too, and must
not pay for discord.py or Pillow.
"""

import io
import sys

from bot.problem import Problem


def main() -> None:
    from bot.cli.commands import app

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show Persian
    try:
        app()
    except Problem as problem:
        print(problem, file=sys.stderr)
        sys.exit(problem.exit_code)
