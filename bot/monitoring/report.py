"""What only the running bot knows, which it keeps in a file beside the database.

It is not in the database, so that the bot can still report while that is locked.
"""

from pathlib import Path

import msgspec
from msgspec import Struct

from bot.services.answer_times import Answers
from bot.store import files
from bot.whole_files import replacing

REWRITE_SECONDS = 10  # even if nothing has changed
SILENT_SECONDS = 45  # a report this old is from a bot that has frozen
OVERDUE_SECONDS = 60  # work that has waited this long is not merely under way


class OverdueJob(Struct, frozen=True):
    kind: str
    table: str | None
    due_since: int  # Unix time
    failing: bool  # its last run raised an unexpected error


class Obstacle(Struct, frozen=True):
    """Why a table cannot be shown."""

    kind: str  # "permissions", or what `Presenter.obstacle` returns
    permissions: tuple[str, ...] = ()  # those that the bot lacks


class Report(Struct, frozen=True, kw_only=True):
    version: str
    started_at: int  # Unix time
    written_at: int = 0
    on_gateway: bool
    clock_runs: bool
    answers: Answers = Answers()
    overdue_jobs: tuple[OverdueJob, ...] = ()
    obstacles: dict[str, Obstacle] = {}  # by table


def write_report(database: Path, report: Report) -> None:
    with replacing(_path(database), files.PRIVATE) as partial:
        partial.write_bytes(msgspec.json.encode(report))


def read_report(database: Path) -> Report | None:
    """Return None if there is none, or it is not one that this version can read."""
    try:
        return msgspec.json.decode(_path(database).read_bytes(), type=Report)
    except (FileNotFoundError, msgspec.DecodeError):
        return None


def delete_report(database: Path) -> None:
    _path(database).unlink(missing_ok=True)


def _path(database: Path) -> Path:
    return files.beside(database, ".status")
