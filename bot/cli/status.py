"""`nar status`: whether the bot is well, from its lock, its report and its database."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from bot.cli.plain_lines import counted, moment, print_fields
from bot.monitoring.report import OverdueJob, Report, read_report
from bot.monitoring.status import BotStatus, TableFigures, bot_status, with_stored
from bot.problem import Problem
from bot.services.answer_times import LATELY_SECONDS, MOST_KEPT, Answers
from bot.store.reading import is_in_use, reading

_MOST_LISTED = 20


def show_status(database: Path, *, as_json: bool) -> bool:
    """Print the status, whatever state the database is in. Returns whether the bot is well."""
    status = asyncio.run(_read_status(database))
    if as_json:
        print(msgspec.json.format(msgspec.json.encode(status)).decode())
    else:
        print("\n".join(status.problems or ["The bot is running and well."]))
        print_fields(_fields(status))
    return status.well


def ask_bot(database: Path) -> tuple[BotStatus, Report | None]:
    """Return what can be told without the database. Raises `Problem` if that is unreadable."""
    running = is_in_use(database)
    try:
        report = read_report(database) if running else None
    except OSError as error:
        advice = "Run this as the user who runs the bot."
        raise Problem(f"Cannot read {error.filename}: {error.strerror}. {advice}") from error
    return bot_status(report, running=running), report


async def _read_status(database: Path) -> BotStatus:
    status = BotStatus(problems=[])
    try:
        status, report = ask_bot(database)
        async with reading(database) as store:
            return await with_stored(status, report, store, database)
    except Problem as problem:
        # A bot of another version may be running and write no report, so it is not "starting".
        known = [] if status.running and not status.version else status.problems
        return replace(status, well=False, problems=[*known, str(problem)])


def _fields(status: BotStatus) -> Iterator[tuple[str, str]]:
    if status.version and status.started_at:
        yield "Version", status.version
        yield "Started", moment(status.started_at)
    if status.on_gateway:
        yield "Gateway", "connected"
    elif status.last_connected_at:
        yield "Gateway", f"last known to be connected at {moment(status.last_connected_at)}"
    if status.answers:
        yield from _answers(status.answers)
    if status.tables:
        yield from _tables(status.tables)
    if status.overdue_jobs is not None:
        yield from _jobs(status.overdue_jobs)
    if status.database_bytes is not None:
        yield "Database", f"{status.database_bytes / 1e6:,.1f} MB"


def _answers(answers: Answers) -> Iterator[tuple[str, str]]:
    full = answers.answered + answers.failed == MOST_KEPT
    lately = f"of the last {MOST_KEPT:,}" if full else f"in the last {LATELY_SECONDS // 60} minutes"
    yield "Answers", f"{answers.answered:,} given and {answers.failed:,} failed, {lately}"
    for step, took in {"acknowledged": answers.acknowledged, "replied to": answers.replied}.items():
        if took:
            median, most = (f"{1000 * seconds:,.0f} ms" for seconds in (took.median, took.p99))
            yield "", f"half were {step} within {median}, and 99% within {most}"


def _tables(tables: TableFigures) -> Iterator[tuple[str, str]]:
    games, lobbies = counted(tables.playing, "game"), counted(tables.lobbies, "lobby", "lobbies")
    yield "Tables", f"{games} and {lobbies} open, {len(tables.stuck) or 'none'} stuck"
    for table in tables.stuck[:_MOST_LISTED]:
        yield "Stuck", f"{table.id} {table.link or '(in no channel)'}"
        yield "", table.advice
    if (more := len(tables.stuck) - _MOST_LISTED) > 0:
        yield "Stuck", f"{more:,} more, which `nar status --json` lists"


def _jobs(jobs: tuple[OverdueJob, ...]) -> Iterator[tuple[str, str]]:
    yield "Jobs", f"{len(jobs) or 'none'} overdue"
    for (kind, failing), count in Counter((job.kind, job.failing) for job in jobs).items():
        since = min(job.due_since for job in jobs if (job.kind, job.failing) == (kind, failing))
        yield "", f"{count:,} {kind}, {'failing' if failing else 'waiting'} since {moment(since)}"
