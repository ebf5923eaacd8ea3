"""Buttons and pictures that several screens share."""

from collections.abc import Sequence
from functools import partial

from bot.chat.screens.blocks import Art, Button, Style, control
from bot.tables.model import Table
from engine.state import ActionKind
from engine.views import View
from render.pictures import draw_board, draw_final
from render.text import narration, textmode
from render.text.words import Words

MAIN_DEEDS = (ActionKind.BUY, ActionKind.PLAY, ActionKind.DISCARD, ActionKind.ACTIVATE)


def table_button(labels: Words, table: Table, verb: str, style: Style = Style.PLAIN) -> Button:
    return Button(labels(f"button-{verb}"), control(verb, table.id), style)


def kind_buttons(labels: Words, table_id: str, deeds: Sequence[ActionKind]) -> list[Button]:
    return [
        Button(labels(f"button-{deed}"), control("choose", table_id, deed), Style.MAIN)
        for deed in deeds
    ]


def board_art(labels: Words, seen: View, names: list[str], since: int | None = None) -> Art:
    """The board, or the final score once there is one."""
    if seen.over:
        alt = " ".join(narration.result_lines(labels, seen, names))
        return Art("final-score", alt, partial(draw_final, seen, names, labels))
    alt = textmode.board_alt(labels, seen, names)
    return Art("board", alt, partial(draw_board, seen, names, labels, since))
