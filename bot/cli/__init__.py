"""The `nar` command.

Commands import what they need when they run: search workers load this module too, and must
not pay for discord.py or Pillow.
"""

import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from bot.problem import Problem


def main() -> None:
    from bot.cli.commands import app

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show Persian
    try:
        _run(app)
    except Problem as problem:
        print(problem, file=sys.stderr)
        sys.exit(problem.exit_code)


def _run(app: Callable[[], object]) -> None:
    """Commands explain the failures that they expect; any other of a file's is one line too."""
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except OSError as error:
        with suppress(OSError):  # or Python would try that output again, and complain, as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        what = f"use {error.filename}" if error.filename else "finish"
        raise Problem(f"Cannot {what}: {error.strerror or error}.") from error
