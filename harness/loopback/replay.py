"""Replaying a table's stored log, independently of the bot."""

from collections.abc import Sequence

from bot.tables.log import LogEntry
from bot.tables.model import Table
from engine import Game, apply


def positions(table: Table, log: Sequence[LogEntry]) -> dict[float, Game]:
    """The game at each version of the table."""
    game = table.opening()
    by_version: dict[float, Game] = {}
    by_place = {}
    for entry in log:
        if entry.takeback:
            by_version[entry.number], game = game, by_place[entry.place]
        elif entry.event.action:
            by_version[entry.number] = by_place[entry.place] = game
            game = apply(game, entry.event.action)
    return by_version | {len(log): game}
