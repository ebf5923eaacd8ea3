"""A player's hand, as a DM or as a private reply."""

from collections.abc import Sequence
from functools import partial

from bot.chat.screens import markup
from bot.chat.screens.blocks import Art, Row, Screen, Style, compose
from bot.chat.screens.names import own_names
from bot.chat.screens.table_controls import OpenPanel, ShowBoard, ShowHistory, ShowRules
from bot.chat.screens.terms import where
from bot.chat.screens.widgets import button
from bot.tables.model import Table
from engine.game.views import view
from render.pictures import draw_hand
from render.text import textmode


def hand_screen(
    table: Table,
    seat: int,
    language: str,
    *,
    text_mode: bool,
    by_dm: bool = False,
    above: Sequence[str] = (),
) -> Screen:
    """Until the end a DM shows only the cards, so that fewer moves have to edit it."""
    assert table.game is not None
    words, labels = markup.for_messages(language), markup.for_labels(language)
    seen = view(table.game, seat)
    heading = words("hand-heading" if table.open else "hand-final", link=where(words, table))
    buttons = [
        button(labels, "my-turn", OpenPanel(table.id), Style.MAIN),
        button(labels, "peek", ShowBoard(table.id)),
        button(labels, "history", ShowHistory(table.id)),
        button(labels, "rules", ShowRules(table.id)),
    ]
    rows: list[Row] = [buttons] if table.open else []
    cards_only = by_dm and table.open
    if text_mode:
        lines = (textmode.cards_lines if cards_only else textmode.hand_lines)(words, seen)
        return Screen(compose(words, above, heading, lines), rows)
    draw = partial(draw_hand, seen, own_names(table, language)[seat], labels, cards_only=cards_only)
    alt = (textmode.cards_alt if cards_only else textmode.hand_alt)(labels, seen)
    return Screen(compose(words, above, heading), rows, Art("hand", alt, draw))
