"""Reading the bot's messages, and saying how they differ from a stored table."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf

from bot.chat.screens import controls, markup
from bot.chat.screens.controls import Control
from bot.chat.screens.names import seat_names
from bot.chat.screens.table_controls import ShowHistory, TakeBack
from bot.chat.screens.widgets import board_art
from bot.tables import log, results
from bot.tables.log import Entry
from bot.tables.model import Table
from engine import view
from engine.game.state import ActionKind
from harness.loopback.model import Channel, Message
from harness.loopback.people import Person
from render.text import narration, textmode
from render.text.plaintext import shorten
from render.text.words import languages

MOST_MESSAGES = 2  # that a table leaves in its channel: the lobby's summary and the board
_LONGEST_ALT_TEXT = 1024
_REFUSAL = re.compile("\n[\u2066-\u2069]*⚠️")  # in a first line it is a warning about the channel


def controls_on(message: Message) -> list[Control]:
    """Those that can be pressed."""
    enabled = (each["custom_id"] for each in message.controls if not each.get("disabled"))
    return list(filter(None, map(controls.parse, enabled)))


def has(message: Message, control: Control) -> bool:
    return control in controls_on(message)


def has_refusal(panel: Message) -> bool:
    return _REFUSAL.search(panel.text) is not None


def version_of(board: Message) -> float:
    """The length of the log that a board shows: infinite for a result, and -1 for no board."""
    for control in controls_on(board):  # a live board has Take back before History
        if isinstance(control, TakeBack | ShowHistory):
            return control.version if isinstance(control, TakeBack) else inf
    return -1


def moves_in(message: Message) -> list[str]:
    """Its lines that tell a move or a takeback."""
    return list(filter(_move_lines().search, message.text.splitlines()))


def telling(table: Table, entries: Sequence[Entry]) -> list[str]:
    """The line that should tell each entry."""
    if table.game is None:
        return []
    words, seen = markup.for_messages(table.language), view(table.game)
    names = seat_names(table, table.language)

    def line(entry: Entry) -> str:
        event = entry.event
        if not entry.takeback:
            return narration.event_lines(words, seen, names, event)[0]
        player = words.player(names[event.seat], event.seat)
        move = narration.move_name(words, seen, names, event)
        return words("took-move-back", player=player, move=move)

    return [markup.directed(words, line(entry)) for entry in entries]


def in_channel(channel: Channel, table: Table) -> Iterator[str]:
    assert table.game is not None
    ours = [message for message in channel.messages.values() if message.author.bot]
    boards = [message for message in ours if message.has_picture]
    if boards != ours[-1:] or not boards:
        yield f"the channel has {len(boards)} boards, or its board is not last"
        return
    if len(ours) > MOST_MESSAGES:
        yield f"the table has {len(ours)} messages in its channel"
    [board] = boards
    labels, names = markup.for_labels(table.language), seat_names(table, table.language)
    art = board_art(labels, view(table.game), names, None, results.forfeits(table))
    if version_of(board) != (table.log_length if table.open else inf) or _alt(board) != _cut(
        art.alt
    ):
        yield "the channel ends on an outdated board"
    told, standing = moves_in(board), telling(table, log.without_undone(table.log))
    if told != standing[len(standing) - len(told) :]:
        yield "the board does not tell the newest moves once each"


def hands_of(person: Person, table: Table) -> list[Message]:
    return [hand for hand in person.dm.messages.values() if markup.table_link(table) in hand.text]


def in_dm(person: Person, table: Table) -> Iterator[str]:
    assert table.game is not None
    hands, name = hands_of(person, table), person.user.name
    seen = view(table.game, table.seat_of(person.user.id))
    alt = textmode.cards_alt if table.open else textmode.hand_alt
    if not hands and not table.open:
        return  # a deleted hand is not sent again once the game is over
    if len(hands) != 1:
        yield f"{name} has {len(hands)} hand messages"
    elif _alt(hands[0]) != _cut(alt(markup.for_labels(table.language), seen)):
        yield f"{name} has an outdated hand"


@cache
def _move_lines() -> re.Pattern[str]:
    keys = [*(f"did-{kind}" for kind in ActionKind), "took-move-back"]
    anything = dict.fromkeys(("player", "card", "move"), "ANYTHING")
    wordings = [markup.for_messages(each)(key, **anything) for each in languages() for key in keys]
    return re.compile("|".join(re.escape(text).replace("ANYTHING", ".+") for text in wordings))


def _alt(message: Message) -> str | None:
    return message.attachments[0].description if message.attachments else None


def _cut(alt: str) -> str:
    return shorten(alt, _LONGEST_ALT_TEXT)
