"""What a command's `card` and `target` mean.

Discord may deliver an autocomplete value, its label, or anything that a person typed.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache

from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import RefusedInWords
from bot.chat.screens import choices, markup
from bot.tables.model import Table
from bot.tables.refused import Refused
from engine.cards import Card
from engine.game.views import View
from engine.rules.actions import ActionKind
from engine.text.spelling import fold
from render.text import matching
from render.text.plaintext import shorten, tidy
from render.text.words import languages

_VALUE = re.compile(r"([0-9a-f]{12}):([0-9]{1,6}):(\w{1,32})")
_NUMBERED = re.compile(r"(\d{1,2})\. (.+)")
_MENTION = re.compile(r"<@!?(\d{1,20})>")
_LONGEST_ECHO = 40
_MOST_PARTS_OF_A_NAME = 16


def value_for(table: Table, key: object) -> str:
    """An autocomplete value, which is good only until the next move or takeback at this table."""
    return f"{table.id}:{table.log_length}:{key}"


def read_card(context: Context, seen: View, kind: ActionKind, text: str) -> str:
    """The key of the choice that the text means, whether or not it is a legal one.

    Raises `Refused` unless the text means just one card.
    """
    if (key := key_in(context.table, text)) is not None:
        return key
    number, name = _parts(text)
    found = named_cards(context, text, seen.cards.by_id.values())
    if not found and kind is ActionKind.BUY and number and not name:
        return str(number - 1)
    in_reach = [choice.card for choice in choices.offered(seen, kind)]
    found = found or matching.partly_named(context.labels, name, in_reach)
    if len({context.labels.card(card) for card in found}) == 1:  # a set may repeat a name
        found = [card for card in found if card in in_reach] or found[:1]
    if len(found) != 1:
        raise unknown_card(context, text, found or [c.card for c in choices.legal(seen, kind)])
    if kind is not ActionKind.BUY:
        return found[0].id
    slots = [slot for slot, card in enumerate(seen.market) if card == found[0]]
    if not slots:
        raise Refused("not-in-market", card=found[0])
    return str(number - 1 if name and number - 1 in slots else slots[0])


def named_cards(context: Context, text: str, cards: Collection[Card]) -> list[Card]:
    """The cards whose whole name the text is, or else as much of its beginning as a label's is."""
    found = (matching.named(context.labels, name, cards) for name in _readings(text))
    return next(filter(None, found), [])


def read_target(context: Context, text: str) -> int:
    """The seat that the text means. Raises `Refused` unless it means just one."""
    table, names = context.table, context.names
    own = table.seat_of(context.person.id)
    if (key := key_in(table, text)) is not None and key.isdecimal():
        return int(key)
    if (mentioned := _MENTION.fullmatch(text.strip())) and (
        seat := table.seat_of(int(mentioned[1]))
    ) is not None:
        return seat
    number, name = _parts(text)
    tests: list[Callable[[int], bool]] = [
        lambda seat: tidy(text) == names[seat],
        lambda seat: bool(fold(text)) and fold(text) == fold(names[seat]),
        lambda seat: seat == number - 1,
        lambda seat: bool(fold(name)) and fold(name) == fold(names[seat].partition(" (")[0]),
        lambda seat: seat != own and matching.is_part(name, names[seat]),
    ]
    seats = matching.best_matches(tests, range(len(names)))
    if len(seats) == 1:
        return seats[0]
    players = context.words.listing(
        f"{context.words.number(seat + 1)}. {context.words.player(shown, seat)}"
        for seat, shown in enumerate(names)
        if seat != own
    )
    raise RefusedInWords(context.words("unknown-player", text=echo(context, text), players=players))


def search_term(text: str) -> str:
    """The part of a half-typed text, or of a label, that names something."""
    return _parts(text)[1] or text


def unknown_card(context: Context, text: str, among: Sequence[Card]) -> RefusedInWords:
    lines = [context.words("unknown-card", text=echo(context, text))]
    if near := matching.nearest(context.labels, search_term(text), among):
        lines.append(
            context.words("nearest", cards=context.words.listing(map(context.words.card, near)))
        )
    return RefusedInWords(*lines)


def _readings(text: str) -> Iterator[str]:
    """The names that a text could hold, longest first: a name may have a separator in it too."""
    whole = tidy(text)
    ends = [len(whole), *(match.start() for match in _separator().finditer(whole))]
    for end in sorted(ends, reverse=True)[-_MOST_PARTS_OF_A_NAME:]:
        yield whole[:end]
        if numbered := _NUMBERED.fullmatch(whole[:end]):
            yield numbered[2]


@cache
def _separator() -> re.Pattern[str]:
    separators = (markup.for_labels(language)("part-separator") for language in languages())
    return re.compile("|".join(map(re.escape, separators)))


def key_in(table: Table, text: str) -> str | None:
    """The key, if the text is an autocomplete value. Raises `Refused` for one that is stale."""
    match = _VALUE.fullmatch(text.strip())
    if match and (match[1], int(match[2])) != (table.id, table.log_length):
        raise Refused("stale-choice")
    return match[3] if match else None


def _parts(text: str) -> tuple[int, str]:
    """The number (0 if none) and the name in '3', 'Farm' or '3. Farm · 1 gold · …'."""
    head = _separator().split(tidy(text), maxsplit=1)[0]
    if head.rstrip(".").isdecimal() and len(head) <= 3:
        return int(head.rstrip(".")), ""
    match = _NUMBERED.fullmatch(head)
    return (int(match[1]), match[2]) if match else (0, head)


def echo(context: Context, text: str) -> str:
    return context.words.foreign(shorten(tidy(text), _LONGEST_ECHO))
