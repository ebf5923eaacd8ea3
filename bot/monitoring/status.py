"""The figures that `nar status` prints and `NAR_METRICS` serves."""

import time
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bot.monitoring.report import SILENT_SECONDS, OverdueJob, Report
from bot.monitoring.stuck import StuckTable, stuck_tables
from bot.services.answer_times import Answers
from bot.services.uptime import HEARTBEAT_SECONDS
from bot.store import Store, files

NOT_RUNNING = "The bot is not running."
STARTING = "The bot is still starting, or `nar restore` is at work."


class TableFigures(Struct, frozen=True):
    lobbies: int
    playing: int
    stuck: list[StuckTable]


class BotStatus(Struct, frozen=True, kw_only=True):
    """Its fields are those of `nar status --json`. None means that a figure is not known."""

    well: bool = False
    problems: list[str]  # why it is not well
    running: bool | None = None
    on_gateway: bool | None = None
    version: str | None = None  # of the running bot
    started_at: int | None = None  # Unix time
    last_connected_at: int | None = None
    answers: Answers | None = None
    tables: TableFigures | None = None
    overdue_jobs: tuple[OverdueJob, ...] | None = None
    database_bytes: int | None = None


def bot_status(report: Report | None, *, running: bool) -> BotStatus:
    """The part that needs no database. Pass a report only if it is from a bot that is running."""
    if report is None:
        problem = STARTING if running else NOT_RUNNING
        return BotStatus(problems=[problem], running=running, on_gateway=False)
    status = BotStatus(
        problems=[], running=True, version=report.version, started_at=report.started_at
    )
    if (silence := time.time() - report.written_at) > SILENT_SECONDS:
        problem = (
            f"The bot has not reported for {silence:.0f} s. It is frozen, or its disk is full."
        )
        return replace(status, problems=[problem])
    problems = []
    if not report.on_gateway:
        problems.append("The bot is not on Discord's gateway. It keeps trying to connect.")
    elif not report.clock_runs:
        problems.append(
            f"The games' clocks are stopped. If that lasts over {HEARTBEAT_SECONDS:.0f} s, "
            "the bot cannot write to its database, and the log says why."
        )
    return replace(
        status,
        well=not problems,
        problems=problems,
        on_gateway=report.on_gateway,
        answers=report.answers,
        overdue_jobs=report.overdue_jobs,
    )


async def with_stored(
    status: BotStatus, report: Report | None, store: Store, path: Path
) -> BotStatus:
    """Add the figures that come from the database."""
    tables, beat = await store.overview.open_tables(), await store.uptime.get()
    lobbies = sum(table.lobby for table in tables)
    stuck = stuck_tables(tables, report, await uptime_now(store, status))
    return replace(
        status,
        last_connected_at=round(beat[0]) if beat else None,
        tables=TableFigures(lobbies, len(tables) - lobbies, stuck),
        database_bytes=sum(map(_size, (path, files.journals(path)[0]))),
    )


async def uptime_now(store: Store, status: BotStatus) -> float:
    """Return the time on the uptime clock, which stands at its last beat unless the bot is well."""
    last_seen, downtime = await store.uptime.get() or (0, 0)
    return (time.time() if status.well else last_seen) - downtime


def _size(path: Path) -> int:
    with suppress(FileNotFoundError):
        return path.stat().st_size
    return 0
