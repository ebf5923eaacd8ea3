"""A table's log: its moves and notices, in the order in which they happened."""

from collections.abc import Iterator

from bot.chat.screens import markup
from bot.chat.screens.blocks import compose
from bot.chat.screens.names import seat_names
from bot.chat.screens.terms import terms_lines
from bot.store.displays import Span
from bot.tables.model import Notice, Table
from bot.tables.turns import TIMEOUTS_ALLOWED
from engine.state import Event
from engine.views import view
from render.text.narration import event_lines
from render.text.words import Words

_ITEMS_PER_MESSAGE = 14
_PINGING = ("reminder", "timed-out", "stand-in", "dms-closed", "new-host", "release-warning")


def untold(table: Table, told: Span) -> Span | None:
    """The next message's worth of what has not been told, if there is any."""
    events, notices = told.events[1], told.notices[1]
    backlog = Span((events, table.move_number), (notices, table.notice_count))
    items = list(_items(table, backlog))[:_ITEMS_PER_MESSAGE]
    if not items:
        return None
    numbers = [item.number + 1 for item in items if isinstance(item, Notice)]
    return Span((events, events + len(items) - len(numbers)), (notices, max([notices, *numbers])))


def nothing_after(told: Span) -> Span:
    return Span((told.events[1],) * 2, (told.notices[1],) * 2)


def log_lines(words: Words, table: Table, span: Span) -> list[str]:
    assert table.game is not None
    seen, names = view(table.game), seat_names(table, words.language)
    lines = []
    for item in _items(table, span):
        if isinstance(item, Event):
            lines += event_lines(words, seen, names, item)
        else:
            lines.append(notice_line(words, item))
            if item.kind == "started-solo":
                lines += terms_lines(words, table)
    return lines


def log_text(table: Table, span: Span) -> str:
    words = markup.for_messages(table.language)
    return compose(words, log_lines(words, table, span))


def notices_in(table: Table, span: Span) -> list[Notice]:
    return [notice for notice in table.notices if notice.number in range(*span.notices)]


def addressed(table: Table, span: Span) -> list[int]:
    """The people whom this stretch of the log speaks to."""
    return [n.user for n in notices_in(table, span) if n.user and n.kind in _PINGING]


def notice_line(words: Words, notice: Notice) -> str:
    player = words.foreign(notice.name) if notice.name else words("someone")
    if notice.user and notice.kind in _PINGING:
        player = markup.mention(notice.user)
    key = "-".join(filter(None, ("notice", notice.kind, notice.detail)))
    return words(key, player=player, timeouts=TIMEOUTS_ALLOWED)


def _items(table: Table, span: Span) -> Iterator[Event | Notice]:
    assert table.game is not None
    notices = notices_in(table, span)
    for number in range(*span.events):
        while notices and notices[0].after_events <= number:
            yield notices.pop(0)
        yield table.game.history[number]
    yield from notices
