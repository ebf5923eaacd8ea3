"""A board and a panel of a game that is not stored, for trying a channel."""

from msgspec.structs import replace

from bot.chat.screens.blocks import Art, Button, Layout, Menu, Row, Screen
from bot.chat.screens.board import table_screen
from bot.chat.screens.table_panel import table_panel
from bot.tables.lobby import NewTableOptions, Venue, new_table
from bot.tables.model import Pace, Person, Table
from engine.cards.sets import builtin_cards

_NO_ID = "0" * 12


def sample_board(language: str, table_id: str = _NO_ID) -> Screen:
    """Its buttons are turned off, and hold `table_id`, by which it can be found again."""
    board = table_screen(_table(language, table_id), round)
    return replace(board, pings=(), rows=[_disabled(row) for row in board.rows])


def sample_panel(language: str) -> Layout:
    panel = table_panel(_table(language), 0, language, round, text_mode=False).layout()
    blocks = [_disabled(block) if isinstance(block, list) else block for block in panel.blocks]
    return Layout(blocks)


def sample_panel_art(language: str) -> Art:
    """The picture of a panel, from a new deal each time."""
    return next(block for block in sample_panel(language).blocks if isinstance(block, Art))


def _table(language: str, table_id: str = _NO_ID) -> Table:
    people = [Person(1, "Astrid"), Person(2, "Kaveh")]
    options = NewTableOptions(cards=builtin_cards(), language=language, pace=Pace.NONE, start=True)
    return new_table(table_id, people, Venue(None), options)


def _disabled(row: Row) -> list[Button]:
    assert not isinstance(row, Menu)
    return [replace(button, disabled=True) for button in row]
