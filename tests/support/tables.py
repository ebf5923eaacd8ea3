"""Pure tables, for testing their steps."""

from msgspec.structs import replace

from bot.tables import clocks, lobby
from bot.tables.lobby import NewTableOptions, Place
from bot.tables.model import Person
from engine import builtin_cards
from tests.support.positions import player, position


def open_lobby(players, **options):
    people = [Person(number, f"P{number}") for number in range(1, players + 1)]
    options = NewTableOptions(**{"cards": builtin_cards(), "language": "en"} | options)
    return replace(lobby.new_table("0" * 12, people, Place(1, 1), options), seed="00" * 32), people


def game(players, **options):
    """A running table, and its people in turn order."""
    before, (host, *_) = open_lobby(players, **options)
    table = clocks.wind(before, lobby.start(before, host))
    return table, [Person(seat.user, seat.name) for seat in table.seats if seat.user]


def arranged(table, **moment):
    """The table in a position, as `positions.position` describes one."""
    moment.setdefault("others", [player() for _ in table.seats[1:]])
    return replace(table, game=(game := position(**moment)), cards=game.cards)


def step(table, change, *arguments, after=0, **options):
    """Take a step some seconds later, and wind the clock as the service does."""
    before = replace(table, now=table.now + after)
    return clocks.wind(before, change(before, *arguments, **options))


def later(table, seconds):
    return step(table, clocks.on_due, after=seconds)
