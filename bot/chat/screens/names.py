"""What people and seats are called. Equal names are always told apart."""

from collections import Counter
from collections.abc import Sequence

import discord

from bot.chat.screens.markup import for_labels
from bot.tables.model import Table
from render.pictures import can_draw
from render.text.plaintext import tidy
from render.text.words import Words

_LONGEST_NAME = 32


def name_of(user: discord.abc.User, *, on_any_server: bool = False) -> str:
    """Their display name, or their account's if a picture would lose most of that."""
    display = (user.global_name or user.name) if on_any_server else user.display_name
    # Normalising can make a name many times longer than Discord allows, so it is cut again.
    shown, account = (tidy(n)[:_LONGEST_NAME].rstrip() for n in (display, user.name))
    return shown if can_draw(shown) or not can_draw(account) else account


def seat_names(table: Table, language: str) -> list[str]:
    """Plain text, not yet escaped for a message."""
    words = for_labels(language)
    return [
        words("stand-in-seat", name=words.player(name, index))
        if seat.level and not seat.computer
        else name
        for index, (seat, name) in enumerate(
            zip(table.seats, own_names(table, language), strict=True)
        )
    ]


def short_names(table: Table, language: str) -> list[str]:
    """The seats' own names, without the computers' levels unless those tell two seats apart."""
    words, names = for_labels(language), own_names(table, language)
    short = [
        words(f"computer-{seat.computer}") if seat.computer else name
        for seat, name in zip(table.seats, names, strict=True)
    ]
    return short if told_apart(words, short) == short else names


def own_names(table: Table, language: str) -> list[str]:
    """The seats' names, whether or not the computer is standing in."""
    words = for_labels(language)
    names = [
        words("computer-seat", name=words(f"computer-{n}"), level=words(f"level-{seat.level}"))
        if (n := seat.computer)
        else seat.name
        for seat in table.seats
    ]
    return told_apart(words, names)


def person_name(words: Words, table: Table, user: int | None, name: str) -> str:
    """For a message: someone who has or had a seat, as the table now calls them."""
    seats = table.seats
    held = [i for i, seat in enumerate(seats) if user and seat.holders[-1:] == (user,)]
    if held:
        return words.player(own_names(table, words.language)[held[0]], held[0])
    if name and any(seat.name.casefold() == name.casefold() for seat in seats):
        return words("earlier-holder", name=words.foreign(name))
    return words.foreign(name) if name else words("someone")


def told_apart(words: Words, names: Sequence[str]) -> list[str]:
    """The names, with its place in the list after each one that another is like."""
    names = list(names)
    while True:
        counts = Counter(name.casefold() for name in names if name)
        if len(counts) == counts.total():
            return names
        names = [
            f"{name} ({words.number(place)})" if counts[name.casefold()] > 1 else name
            for place, name in enumerate(names, start=1)
        ]
