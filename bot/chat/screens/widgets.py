"""Buttons and pictures that several screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from bot.chat.screens.blocks import Art, Button, Style
from bot.chat.screens.controls import Control
from engine.game.views import View
from render.pictures import draw_board, draw_final
from render.text import results, textmode
from render.text.words import Words

T = TypeVar("T")


def button(labels: Words, name: str, control: Control, style: Style = Style.PLAIN) -> Button:
    return Button(labels(f"button-{name}"), control, style)


def tabs(labels: Words, here: Control, ways: Mapping[str, Control]) -> list[Button]:
    """A button for each way, by its name. Those that lead to `here` are turned off."""
    return [Button(labels(f"button-{name}"), to, disabled=to == here) for name, to in ways.items()]


def page_of(items: Sequence[T], size: int, page: int) -> tuple[Sequence[T], int, int]:
    """One page's items, its number and the last page's. A page past the end gives the last."""
    last = max(0, len(items) - 1) // size
    page = min(page, last)
    return items[page * size :][:size], page, last


def pager(
    labels: Words, control: Callable[[int], Control], page: int, last: int, /, **steps: int
) -> list[Button]:
    """Back and Next, or buttons named for other steps, among pages 0 to `last` if there are two."""
    steps = steps or {"back": -1, "next": 1}
    ways = {name: control(min(max(0, page + step), last)) for name, step in steps.items()}
    return tabs(labels, control(page), ways) if last else []


def board_art(
    labels: Words,
    seen: View,
    names: Sequence[str],
    since: int | None = None,
    forfeited: Sequence[int] = (),
    *,
    overruled: bool = False,
) -> Art:
    """The board, or the final score once there is one that no moderator has overruled."""
    if seen.over and not overruled:
        alt = " ".join(results.result_lines(labels, seen, names, forfeited))
        return Art("final-score", alt, partial(draw_final, seen, names, labels, forfeited))
    seen = replace(seen, called_off=True) if overruled else seen  # so that no row is lit
    alt = textmode.board_alt(labels, seen, names)
    return Art("board", alt, partial(draw_board, seen, names, labels, since))
