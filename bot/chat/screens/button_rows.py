"""Putting many buttons into rows that take few lines on a phone, where each row wraps by itself."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bot.chat.screens.blocks import MOST_BUTTONS_IN_A_ROW, MOST_COMPONENTS, Button, Row

# In pixels, on a phone that is 360 wide. A wrong guess costs a line and nothing more.
_LINE, _PADDING, _GAP = 272, 24, 8
_USUAL_LETTER = 8
_WITH_A_TAIL, _TAIL = re.compile(r"[بپتثفکگلنی]\b"), 6.5  # Persian letters that end a word widely
_LETTERS = {
    letter: width
    for letters, width in {
        "\u200c\ufe0f\u2068\u2069": 0,
        " \u00a0:ijlابنیل": 3.7,
        "frtرزژپتث": 5.7,
        "cszآدذو۱": 6.7,
        "bdghnopquABCDGHNOPRUVهسطف": 9,
        "mwMWشصض…": 12.4,
        "🪙⚠⏳": 17.5,
    }.items()
    for letter in letters
}


def packed(buttons: Sequence[Button], fillers: Sequence[Button] = ()) -> list[Row]:
    """The buttons in order and then the fillers, unless moving some up saves a line.

    A filler can go into any gap, and a button into one beside others of its colour.
    """
    narrowest = sorted(fillers, key=lambda button: _width(button.label))
    arrangements = (
        _lines(buttons, fillers, narrowest[:moving], in_order=in_order)
        for in_order in (True, False)
        for moving in range(len(fillers) + 1)
    )
    rows: list[list[Button]] = []
    for line in min(arrangements, key=len):
        if rows and len(rows[-1]) + len(line) <= MOST_BUTTONS_IN_A_ROW:
            rows[-1] += line
        else:
            rows.append(line)
    everything = [*buttons, *fillers]
    if len(rows) + len(everything) > MOST_COMPONENTS - 2:  # beside a picture and its text
        starts = range(0, len(everything), MOST_BUTTONS_IN_A_ROW)
        rows = [everything[start : start + MOST_BUTTONS_IN_A_ROW] for start in starts]
    return list(rows)


def _lines(
    buttons: Sequence[Button], fillers: Sequence[Button], moving: list[Button], *, in_order: bool
) -> list[list[Button]]:
    """The lines that they wrap into, with each that is `moving` in the lowest that has room."""
    lines: list[list[Button]] = []
    staying = [button for button in fillers if button not in moving]
    for button in (*buttons, *staying):
        alike = [] if in_order else [line for line in lines if line[-1].style is button.style]
        _add(button, lines, alike + lines[-1:])
    for button in reversed(moving):
        _add(button, lines, lines[::-1])
    return lines


def _add(button: Button, lines: list[list[Button]], candidates: list[list[Button]]) -> None:
    for line in candidates:
        if sum(_width(each.label) + _GAP for each in line) + _width(button.label) <= _LINE:
            line.append(button)
            return
    lines.append([button])


@lru_cache(maxsize=1024)
def _width(label: str) -> float:
    letters = sum(_LETTERS.get(letter, _USUAL_LETTER) for letter in label)
    return _PADDING + letters + _TAIL * len(_WITH_A_TAIL.findall(label))
