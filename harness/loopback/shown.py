"""Reading the bot's messages, and saying how they differ from a stored table."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf

from bot.chat.screens import controls, markup
from bot.chat.screens.blocks import compose
from bot.chat.screens.controls import Control
from bot.chat.screens.names import seat_names
from bot.chat.screens.table_controls import ShowHistory, TakeBack
from bot.chat.screens.widgets import board_art
from bot.tables import log, results
from bot.tables.log import LogEntry
from bot.tables.model import Table
from engine import view
from engine.rules.actions import ActionKind
from harness.loopback.model import Channel, Message
from harness.loopback.people import Person
from render.text import narration, textmode
from render.text.plaintext import shorten
from render.text.words import languages

MOST_MESSAGES = 2  # that a table leaves in its channel: the lobby's summary and the board
_LONGEST_ALT_TEXT = 1024
_WARNING = re.compile("[\u2066-\u2069]*⚠️")


def controls_on(message: Message) -> list[Control]:
    """Those that can be pressed."""
    enabled = (each["custom_id"] for each in message.controls if not each.get("disabled"))
    return list(filter(None, map(controls.parse, enabled)))


def has(message: Message, control: Control) -> bool:
    return control in controls_on(message)


def has_refusal(panel: Message) -> bool:
    """Any warning counts but that the table cannot be shown, after which the move still stands."""
    unshown = [markup.for_messages(each)("cannot-show", cause="|") for each in languages()]
    warnings = filter(_WARNING.match, panel.text.splitlines())
    return any(all(text.partition("|")[0] not in line for text in unshown) for line in warnings)


def version_of(board: Message) -> float:
    """The length of the log that a board shows: infinite for a result, and -1 for no board."""
    for control in controls_on(board):  # a live board has Take back before History
        if isinstance(control, TakeBack | ShowHistory):
            return control.version if isinstance(control, TakeBack) else inf
    return -1


def is_board(message: Message) -> bool:
    return message.author.bot and version_of(message) >= 0


def moves_in(message: Message) -> list[str]:
    """Its lines that tell a move or a takeback."""
    return list(filter(_move_lines().search, message.text.splitlines()))


def telling(
    table: Table, entries: Sequence[LogEntry], seat: int | None = None, *, marking: bool = False
) -> list[str]:
    """The line that should tell a seat each entry. History marks the undone ones."""
    if table.game is None:
        return []
    words, seen = markup.for_messages(table.language), view(table.game, seat)
    names = seat_names(table, table.language)
    takebacks = [entry for entry in entries if entry.takeback]

    def line(entry: LogEntry) -> str:
        event = entry.event
        if entry.takeback:
            player = words.player(names[event.seat], event.seat)
            move = narration.move_name(words, seen, names, event)
            return words("took-move-back", player=player, move=move)
        undone = any(e.number > entry.number and e.place <= entry.place for e in takebacks)
        own = seat is not None and not undone
        told = narration.event_lines(words, seen, names, seen.event(entry.place) if own else event)
        return words("history-undone", move=told[0]) if undone and marking else told[0]

    return [markup.directed(words, line(entry)) for entry in entries]


def in_channel(channel: Channel, table: Table, *, filtered: bool = False) -> Iterator[str]:
    assert table.game is not None
    ours = [message for message in channel.messages.values() if message.author.bot]
    boards = list(filter(is_board, ours))
    if boards != ours[-1:] or not boards:
        yield f"the channel has {len(boards)} boards, or its board is not last"
        return
    if len(ours) > MOST_MESSAGES:
        yield f"the table has {len(ours)} messages in its channel"
    [board] = boards
    labels, names = markup.for_labels(table.language), seat_names(table, table.language)
    art = board_art(labels, table.public_view(), names, None, results.forfeits(table))
    words = markup.for_messages(table.language)
    plainer = (compose(words, text) for text in (markup.escape(art.alt), words("text-refused")))
    true = _alt(board) == _cut(art.alt) or (filtered and any(_says(board, t) for t in plainer))
    if not true or version_of(board) != (table.log_length if table.open else inf):
        yield "the channel ends on an outdated board"
    told, standing = moves_in(board), telling(table, log.without_undone(table.log))
    if told != standing[len(standing) - len(told) :]:
        yield "the board does not tell the newest moves once each"


def hands_of(person: Person, table: Table) -> list[Message]:
    return [hand for hand in person.dm.messages.values() if table.location.link in hand.text]


def in_dm(person: Person, table: Table, *, filtered: bool = False) -> Iterator[str]:
    assert table.game is not None
    hands, name = hands_of(person, table), person.user.name
    seen = view(table.game, table.seat_of(person.user.id))
    alt = textmode.cards_alt if table.open else textmode.hand_alt
    if not hands and not table.open:
        return  # a deleted hand is not sent again once the game is over
    if len(hands) != 1:
        yield f"{name} has {len(hands)} hand messages"
    elif filtered and not hands[0].has_picture:
        words = markup.for_messages(table.language)
        lines = textmode.cards_lines if table.open else textmode.hand_lines
        if not hands[0].text.endswith(compose(words, lines(words, seen))):
            yield f"{name} has an outdated hand in words"
    elif _alt(hands[0]) != _cut(alt(markup.for_labels(table.language), seen)):
        yield f"{name} has an outdated hand"


@cache
def _move_lines() -> re.Pattern[str]:
    keys = [*(f"did-{kind}" for kind in ActionKind), "took-move-back"]
    keys += [f"did-{kind}-for" for kind in ActionKind if kind is not ActionKind.PASS]
    anything = dict.fromkeys(("player", "card", "move", "amount"), "ANYTHING")
    wordings = [markup.for_messages(each)(key, **anything) for each in languages() for key in keys]
    pattern = "|".join(re.escape(text).replace("ANYTHING", ".+") for text in wordings)
    return re.compile(pattern.replace("\\ ", r"\s"))  # a name's last digit can join the next word


def _says(message: Message, text: str) -> bool:
    """Wherever a long text was broken between the content and the embeds."""
    return "".join(text.split()) in "".join(message.text.split())


def _alt(message: Message) -> str | None:
    return message.attachments[0].description if message.attachments else None


def _cut(alt: str) -> str:
    return shorten(alt, _LONGEST_ALT_TEXT)
