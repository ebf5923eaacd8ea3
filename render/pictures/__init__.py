"""Views drawn as pictures. The names below are the public API; every submodule is internal.

`names` are display names by seat, exactly as people wrote them.
"""

from render.pictures.banner import draw_banner
from render.pictures.board.picture import draw_board
from render.pictures.cards.full import draw_card
from render.pictures.charts.history import draw_career, draw_score_chart
from render.pictures.drawing.icons import art_names
from render.pictures.drawing.sheet import Picture
from render.pictures.hand import draw_hand
from render.pictures.key import KeyPart, draw_key
from render.pictures.panel.picture import draw_panel
from render.pictures.result import draw_final
from render.pictures.standings import StandingRow, draw_standings
from render.pictures.type.names import can_draw

__all__ = [
    "KeyPart",
    "Picture",
    "StandingRow",
    "art_names",
    "can_draw",
    "draw_banner",
    "draw_board",
    "draw_card",
    "draw_career",
    "draw_final",
    "draw_hand",
    "draw_key",
    "draw_panel",
    "draw_score_chart",
    "draw_standings",
]
