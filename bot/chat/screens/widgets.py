"""Buttons and pictures that several screens share."""

from collections.abc import Sequence
from functools import partial

from bot.chat.screens.blocks import Art, Button, Style
from bot.chat.screens.controls import Control
from engine.game.views import View
from render.pictures import draw_board, draw_final
from render.text import results, textmode
from render.text.words import Words


def button(labels: Words, name: str, control: Control, style: Style = Style.PLAIN) -> Button:
    return Button(labels(f"button-{name}"), control, style)


def board_art(
    labels: Words,
    seen: View,
    names: Sequence[str],
    since: int | None = None,
    forfeited: Sequence[int] = (),
) -> Art:
    """The board, or the final score once there is one."""
    if seen.over:
        alt = " ".join(results.result_lines(labels, seen, names, forfeited))
        return Art("final-score", alt, partial(draw_final, seen, names, labels, forfeited))
    alt = textmode.board_alt(labels, seen, names)
    return Art("board", alt, partial(draw_board, seen, names, labels, since))
