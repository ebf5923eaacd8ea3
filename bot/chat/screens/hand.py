"""A player's hand, as a DM or as a private reply."""

from collections.abc import Sequence
from functools import partial

from bot.chat.screens import markup
from bot.chat.screens.blocks import Art, Row, Screen, compose
from bot.chat.screens.widgets import MAIN_DEEDS, kind_buttons, table_button
from bot.tables.model import Table
from engine.state import ActionKind
from engine.views import view
from render.pictures import draw_hand
from render.text import textmode


def hand_screen(
    table: Table, seat: int, language: str, *, text_mode: bool, above: Sequence[str] = ()
) -> Screen:
    """It says nothing of whose turn it is, so that others' moves rarely need to edit it."""
    assert table.game is not None
    words, labels = markup.for_messages(language), markup.for_labels(language)
    seen = view(table.game, seat)
    heading = words("hand-heading" if table.open else "hand-final", link=markup.table_link(table))
    rows: list[Row] = []
    if table.open:
        verbs = ("peek", "rules") if table.rated else ("peek", "rules", "hint")
        looking = [table_button(labels, table, verb) for verb in verbs]
        rows = [kind_buttons(labels, table.id, (*MAIN_DEEDS, ActionKind.PASS)), looking]
    if text_mode:
        return Screen(compose(words, above, heading, textmode.hand_lines(words, seen)), rows)
    draw = partial(draw_hand, seen, table.seats[seat].name, labels)
    art = Art("hand", textmode.hand_alt(labels, seen), draw)
    return Screen(compose(words, above, heading), rows, art)
