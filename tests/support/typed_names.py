"""Reading what people type, without a Discord to type it in."""

from types import SimpleNamespace

from msgspec.structs import replace

from bot.chat.screens import markup
from bot.chat.screens.names import seat_names
from bot.tables.model import Person
from tests.support.positions import CARDS


def context_at(table, language="en"):
    """As much of a command's context as its options need, for whoever has the first seat."""
    return SimpleNamespace(
        table=table,
        person=Person(table.seats[0].user, table.seats[0].name),
        names=seat_names(table, language),
        words=markup.for_messages(language),
        labels=markup.for_labels(language),
    )


def with_cards_named(*names):
    """The tests' cards, and also `card_1`, `card_2`… with these names."""
    made = [
        replace(CARDS["farm"], id=f"card_{number}", name={"en": name})
        for number, name in enumerate(names, start=1)
    ]
    return replace(CARDS, cards=(*CARDS.cards, *made))
