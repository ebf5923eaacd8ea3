"""Pure tables, for testing their steps."""

import pytest
from msgspec.structs import replace

from bot.chat.screens.history_text import notice_line
from bot.tables import clocks, lobby
from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.log import Author
from bot.tables.model import Person
from bot.tables.refused import Refused
from engine import builtin_cards
from engine.rules.events import Ending
from harness.simulated import plain
from render.text.words import Words
from tests.support.positions import player, position

WORDS = Words("en")
MODERATOR = Person(99, "Moderator", moderator=True)


def open_lobby(players, **options):
    people = [Person(number, f"P{number}") for number in range(1, players + 1)]
    options = NewTableOptions(**{"cards": builtin_cards(), "language": "en"} | options)
    return replace(lobby.new_table("0" * 12, people, Venue(1, 1), options), seed="00" * 32), people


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


def waited(table, seconds):
    """The table after so long, with each thing that fell due meanwhile done in its turn."""
    end = table.now + seconds
    while (due := clocks.next_due(table)) is not None and due <= end and not table.computer_to_move:
        table = later(table, max(0, due - table.now))
    return replace(table, now=end)


def finished(table, *scores):
    """The table once its game has ended with these scores, by seat."""
    players = tuple(player(vikings=score) for score in scores)
    end = replace(table.game, players=players, ending=Ending.DECK, over=True)
    return table.advanced(end, Author.PERSON)


def in_round(table, number):
    return replace(table, game=replace(table.game, round=number))


def told(table):
    """The table's notices, as its channel reads them."""
    return plain("\n".join(notice_line(WORDS, table, notice) for notice in table.notices))


def refusal(change, *arguments):
    """What a person reads when this step refuses them. Fails the test if it is taken."""
    with pytest.raises(Refused) as raised:
        change(*arguments)
    return plain(WORDS(f"refused-{raised.value.key}", **raised.value.values))
