"""A table's whole log, a page at a time, for anyone."""

from functools import partial

from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import history_text
from bot.chat.screens.blocks import Reply
from bot.chat.screens.table_controls import ShowHistory
from bot.chat.screens.terms import terms_lines
from bot.chat.screens.widgets import pager
from bot.tables.refused import Refused

ENTRIES_PER_PAGE = 25


@handles(ShowHistory)
async def history(context: Context, control: ShowHistory) -> Reply:
    """The newest page comes first, and is always a full one."""
    table, words = context.table, context.words
    if table.game is None:
        raise Refused("not-started")
    pages = max(1, -(-table.log_length // ENTRIES_PER_PAGE))
    back = min(control.pages_back, pages - 1)
    end = table.log_length - back * ENTRIES_PER_PAGE
    start = max(0, end - ENTRIES_PER_PAGE)
    entries = await context.app.store.tables.log(table.id, start)
    turning = pager(
        context.labels, partial(ShowHistory, table.id), back, pages - 1, earlier=1, later=-1
    )
    return context.say(
        words("history-heading", page=pages - back, pages=pages),
        terms_lines(words, table) if start == 0 else None,
        history_text.page(words, table, entries, end - start, table.seat_of(context.person.id)),
        rows=[turning],
    )
