"""Short wording with symbols among its words, as in "+2🪙 per 🔺Raiding"."""

import re
from functools import lru_cache

from engine.cards import Clan
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import Colour
from render.pictures.drawing.sheet import Sheet
from render.pictures.symbols import tokens
from render.pictures.type.fitting import TextStyle
from render.pictures.type.shaping import Face, baseline_drop, line_width
from render.pictures.type.writing import label

# The emoji that the same wording has in a message.
_SYMBOLS = {
    "🪙": tokens.GOLD_COIN,
    "🏠": tokens.LOCATION,
    "⭐": tokens.CLAN_SHAPES[Clan.TRADE],
    "🔺": tokens.CLAN_SHAPES[Clan.RAIDING],
    "🟩": tokens.CLAN_SHAPES[Clan.SETTLING],
    "🔵": tokens.CLAN_SHAPES[Clan.LORE],
}
_AT_SYMBOLS = re.compile(f"([{''.join(_SYMBOLS)}])")
_SYMBOL_HEIGHT, _SYMBOL_WIDTH, _SPACE = 0.92, 0.98, 0.25  # in ems


@lru_cache(maxsize=4096)
def inline_width(text: str, face: Face, rtl: bool) -> float:
    """Return the width of the wording in ems."""
    return sum(_advance(part, face, rtl) for part in _AT_SYMBOLS.split(text))


def write_inline(sheet: Sheet, text: str, box: Box, style: TextStyle, ground: Colour) -> None:
    """Write one line in the middle of the box. The caller has made sure that it fits."""
    size, rtl = style.size, sheet.rtl
    x = box.x + (box.width - inline_width(text, style.face, rtl) * size) / 2
    for part in _AT_SYMBOLS.split(text):
        spot = Box(x, box.y, _advance(part, style.face, rtl) * size, box.height)
        x = spot.end
        if part in _SYMBOLS:
            height = round(size * _SYMBOL_HEIGHT)
            sheet.stamp(tokens.token_stamp(_SYMBOLS[part], height, ground=ground), spot)
        elif words := part.strip():
            spaces = part[0].isspace() - part[-1].isspace()
            drop = baseline_drop(text) - baseline_drop(words)
            spot = spot.moved(spaces * _SPACE * size / 2, drop * size)
            sheet.stamp(label(words, style, ground, rtl), spot)


def _advance(part: str, face: Face, rtl: bool) -> float:
    if part in _SYMBOLS:
        return _SYMBOL_WIDTH
    # Word by word, as most words have been measured before.
    words = part.split(" ")
    return sum(line_width(word, face, rtl) for word in words) + _SPACE * (len(words) - 1)
