"""What has to be true of a fault run. Each check yields the ways in which it is not."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import reduce
from pathlib import Path

from benchmarks.faults.sitting import Attempt
from bot.tables.model import Status, Table
from engine import Action, IllegalAction, apply, new_game
from tests.loopback.party import confirmed


def nothing_lost(
    table: Table, acknowledged: Sequence[Attempt], told: Sequence[str], to_tell: Sequence[str]
) -> Iterator[str]:
    """Every move that was acknowledged or shown is stored. True at every moment of a game."""
    history = table.game.history if table.game else ()
    for number, action, _ in acknowledged:
        if number >= len(history) or history[number].action != action:
            yield f"move {number} was acknowledged but is not stored"
    for number, times in Counter(attempt.number for attempt in acknowledged).items():
        if times > 1:
            yield f"move {number} was acknowledged to {times} different attempts"
    if told != to_tell[: len(told)]:
        yield "the channel tells a move that is not stored, or tells one twice"


def nothing_repeated(table: Table, attempts: Sequence[Attempt]) -> Iterator[str]:
    """A move applied twice would land at a place in the history for which nobody chose it."""
    assert table.game is not None
    chosen = {(attempt.number, attempt.action) for attempt in attempts}
    for number, event in enumerate(table.game.history):
        by_a_person = event.action and table.seats[event.seat].present
        if by_a_person and (number, event.action) not in chosen:
            yield f"move {number} is stored but nobody made it"


def replays(table: Table, moves: Sequence[Action]) -> Iterator[str]:
    if table.status is not Status.FINISHED:
        yield f"the game is {table.status}, not finished"
    start = new_game(table.cards, len(table.seats), bytes.fromhex(table.seed), table.salt)
    try:
        if reduce(apply, moves, start) != table.game:
            yield "its moves do not replay to its stored state"
    except IllegalAction:
        yield "its stored moves are not legal"


def sound(database: Path) -> Iterator[str]:
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as db:
        if (verdict := db.execute("PRAGMA integrity_check").fetchall()) != [("ok",)]:
            yield f"SQLite's integrity check says {verdict}"
        if db.execute("PRAGMA foreign_key_check").fetchall():
            yield "a foreign key is broken"


def acknowledged(attempts: Sequence[Attempt]) -> list[Attempt]:
    return [attempt for attempt in attempts if confirmed(attempt.interaction)]
