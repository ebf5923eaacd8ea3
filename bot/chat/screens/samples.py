"""A board and a panel of a game that is not stored, for trying a channel."""

from msgspec.structs import replace

from bot.chat.screens.blocks import Button, Layout, Menu, Row, Screen
from bot.chat.screens.board import table_screen
from bot.chat.screens.table_panel import table_panel
from bot.tables.lobby import NewTableOptions, Place, new_table
from bot.tables.model import Pace, Person, Table
from engine.cards.sets import builtin_cards


def sample_board(language: str) -> Screen:
    board = table_screen(_table(language), round)
    return replace(board, pings=(), rows=[_disabled(row) for row in board.rows])


def sample_panel(language: str) -> Layout:
    panel = table_panel(_table(language), 0, language, round, text_mode=False).layout()
    blocks = [_disabled(block) if isinstance(block, list) else block for block in panel.blocks]
    return replace(panel, blocks=blocks)


def _table(language: str) -> Table:
    people = [Person(1, "Astrid"), Person(2, "Kaveh")]
    options = NewTableOptions(cards=builtin_cards(), language=language, pace=Pace.NONE, start=True)
    return new_table("0" * 12, people, Place(None), options)


def _disabled(row: Row) -> list[Button]:
    assert not isinstance(row, Menu)
    return [replace(button, disabled=True) for button in row]
