"""What has to be true of a fault run. Each check yields the ways in which it is not."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from math import inf
from pathlib import Path

from benchmarks.faults.game_driver import Attempt
from bot.tables.log import Author, LogEntry
from bot.tables.model import Status, Table
from engine import IllegalAction
from harness.loopback import shown
from harness.loopback.model import Message
from harness.loopback.party import confirmed
from harness.loopback.replay import positions


def nothing_lost(
    table: Table,
    log: Sequence[LogEntry],
    acknowledged: Sequence[Attempt],
    boards: Sequence[Message],
) -> Iterator[str]:
    """Every move that was acknowledged or shown is stored. True at every moment of a game."""
    moves = [attempt for attempt in acknowledged if attempt.action]
    for version, action, _ in moves:
        if version >= len(log) or log[version].takeback or log[version].event.action != action:
            yield f"move {version} was acknowledged but is not stored"
    for version, times in Counter(attempt.version for attempt in moves).items():
        if times > 1:
            yield f"move {version} was acknowledged to {times} different attempts"
    told, newest = set(shown.telling(table, log)), len(log) if table.open else inf
    if any(shown.version_of(b) > newest or not told >= set(shown.moves_in(b)) for b in boards):
        yield "a board tells a move that is not stored"


def nothing_repeated(log: Sequence[LogEntry], attempts: Sequence[Attempt]) -> Iterator[str]:
    """Anything applied twice would land at a place in the log for which nobody chose it."""
    chosen = {(attempt.version, attempt.action) for attempt in attempts}
    for entry in log:
        action = None if entry.takeback else entry.event.action
        if entry.author is Author.PERSON and (entry.number, action) not in chosen:
            yield f"entry {entry.number} of the log is stored but nobody made it"


def takebacks_obeyed(
    log: Sequence[LogEntry], acknowledged: Sequence[Attempt], answers: Mapping[int, bool]
) -> Iterator[str]:
    """One that was not put to the others was done at once, and one that was went by their word."""
    at_once = {attempt.version: True for attempt in acknowledged if attempt.action is None}
    for version, wanted in (at_once | dict(answers)).items():
        if log[version].takeback != wanted:
            yield f"the takeback at {version} was {'lost' if wanted else 'made, though refused'}"


def replays(table: Table, log: Sequence[LogEntry]) -> Iterator[str]:
    if table.status is not Status.FINISHED:
        yield f"the game is {table.status}, not finished"
    try:
        if positions(table, log)[len(log)] != table.game:
            yield "its log does not replay to its stored state"
    except IllegalAction:
        yield "its stored moves are not legal"


def pinged_once(table: Table, log: Sequence[LogEntry], posts: Sequence[Message]) -> Iterator[str]:
    """A turn that a takeback returns to is the same turn; one that it cancels starts afresh."""
    began, turn_at = {}, {}
    previous = None
    for version, game in positions(table, log).items():
        turn = (game.round, game.to_move)
        if previous is None or turn > previous:
            began[turn] = version
        previous, turn_at[version] = turn, began[turn]
    pings = Counter(
        (user, turn_at.get(shown.version_of(post)))
        for post in posts
        for user in post.pinged
        if shown.is_board(post)
    )
    for (_, version), times in pings.items():
        if times > 1:
            yield f"the turn that began at {version} was pinged {times} times"


def sound(database: Path) -> Iterator[str]:
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as db:
        if (verdict := db.execute("PRAGMA integrity_check").fetchall()) != [("ok",)]:
            yield f"SQLite's integrity check says {verdict}"
        if db.execute("PRAGMA foreign_key_check").fetchall():
            yield "a foreign key is broken"


def acknowledged(attempts: Sequence[Attempt]) -> list[Attempt]:
    return [attempt for attempt in attempts if confirmed(attempt.interaction)]
