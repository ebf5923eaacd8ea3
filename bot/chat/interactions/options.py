"""What a command's `card` and `target` mean.

Discord may deliver an autocomplete value, its label, or anything that a person typed.
"""

import re
from collections.abc import Sequence

from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import RefusedInWords
from bot.chat.screens import choices, markup
from bot.tables.model import Table
from bot.tables.refused import Refused
from engine.cards import Card
from engine.game.state import ActionKind
from engine.game.views import View
from engine.text.spelling import fold
from render.text import matching
from render.text.plaintext import shorten, tidy
from render.text.words import languages

_VALUE = re.compile(r"([0-9a-f]{12}):([0-9]{1,6}):(\w{1,32})")
_NUMBERED = re.compile(r"(\d{1,2})\. (.+)")
_MENTION = re.compile(r"<@!?(\d{1,20})>")
_LONGEST_ECHO = 40


def value_for(table: Table, key: object) -> str:
    """An autocomplete value, which is good only until the next move or takeback at this table."""
    return f"{table.id}:{table.log_length}:{key}"


def read_card(context: Context, seen: View, kind: ActionKind, text: str) -> str:
    """The key of the choice that the text means, whether or not it is a legal one."""
    if (key := _value(context.table, text)) is not None:
        return key
    number, name = _parts(text)
    if kind is ActionKind.BUY and number and not name:
        return str(number - 1)
    offered = [choice.card for choice in choices.legal(seen, kind)]
    in_reach = [choice.card for choice in choices.offered(seen, kind)]
    everything = list(seen.cards.by_id.values())
    found = _named(context, text, offered) or _named(context, text, everything)
    if (
        not found
        and fold(name)
        and len(partly := matching.containing(context.labels, name, in_reach)) == 1
    ):
        found = partly
    if len(found) != 1:
        raise unknown_card(context, text, found or offered)
    if kind is not ActionKind.BUY:
        return found[0].id
    slots = [slot for slot, card in enumerate(seen.market) if card == found[0]]
    if not slots:
        raise Refused("not-in-market", card=found[0])
    return str(number - 1 if number - 1 in slots else slots[0])


def read_target(context: Context, text: str) -> int:
    table = context.table
    if (key := _value(table, text)) is not None and key.isdecimal():
        return int(key)
    if (mentioned := _MENTION.fullmatch(text.strip())) and (
        seat := table.seat_of(int(mentioned[1]))
    ) is not None:
        return seat
    number, name = _parts(text)
    seats = [
        seat
        for seat, shown in enumerate(context.names)
        if {fold(text), fold(name)} - {""} & {fold(shown), fold(shown.partition(" (")[0])}
    ]
    if len(seats) == 1 and not (number and name):
        return seats[0]
    if 1 <= number <= len(table.seats):
        return number - 1
    players = context.words.listing(
        f"{context.words.number(seat + 1)}. {context.words.player(shown, seat)}"
        for seat, shown in enumerate(context.names)
        if seat != table.seat_of(context.person.id)
    )
    raise RefusedInWords(
        context.words("unknown-player", text=_echo(context, text), players=players)
    )


def search_term(text: str) -> str:
    """The part of a half-typed text, or of a label, that names something."""
    return _parts(text)[1] or text


def unknown_card(context: Context, text: str, among: Sequence[Card]) -> RefusedInWords:
    lines = [context.words("unknown-card", text=_echo(context, text))]
    if near := matching.nearest(context.labels, search_term(text), among):
        lines.append(
            context.words("nearest", cards=context.words.listing(map(context.words.card, near)))
        )
    return RefusedInWords(*lines)


def _named(context: Context, text: str, among: Sequence[Card]) -> list[Card]:
    whole = matching.named(context.labels, text, among)
    return whole or matching.named(context.labels, _parts(text)[1], among)


def _value(table: Table, text: str) -> str | None:
    match = _VALUE.fullmatch(text.strip())
    if match and (match[1], int(match[2])) != (table.id, table.log_length):
        raise Refused("stale-choice")
    return match[3] if match else None


def _parts(text: str) -> tuple[int, str]:
    """The number (0 if none) and the name in '3', 'Farm' or '3. Farm · 1 gold · …'."""
    head = tidy(text)
    for language in languages():
        head = head.partition(markup.for_labels(language)("part-separator"))[0]
    if head.rstrip(".").isdecimal() and len(head) <= 3:
        return int(head.rstrip(".")), ""
    match = _NUMBERED.fullmatch(head)
    return (int(match[1]), match[2]) if match else (0, head)


def _echo(context: Context, text: str) -> str:
    return context.words.foreign(shorten(tidy(text), _LONGEST_ECHO))
