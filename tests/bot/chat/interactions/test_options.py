"""Which card or rival a typed text means."""

from contextlib import suppress

import pytest

from bot.chat.interactions.options import read_card, read_target
from bot.tables.refused import Refused
from engine import view
from engine.rules.actions import ActionKind
from tests.support.tables import arranged, game
from tests.support.typed_names import context_at, with_cards_named

MARKET = ("farm", "longhouse", "trade_ship", "raven", "lookout", "farm")


def card_meant(kind, typed, **moment):
    """The id of the card that the text means in this position, or None if it is refused."""
    table = arranged(game(2)[0], gold=9, **moment)
    with suppress(Refused):
        key = read_card(context_at(table), view(table.game, 0), kind, typed)
        return table.game.market[int(key)].id if kind is ActionKind.BUY else key


@pytest.mark.parametrize(
    "typed",
    ["trade ship", "TRADE-SHIP", " Trade  Ship ", "كشتي تجاري", "کشتی\u200cتجاری", "۳", "٣", "3"],
)
def test_a_name_is_understood_however_it_is_typed(typed):
    assert card_meant(ActionKind.BUY, typed, market=MARKET) == "trade_ship"


@pytest.mark.parametrize(
    ("kind", "typed", "meant"),
    [
        (ActionKind.BUY, "house", "longhouse"),
        (ActionKind.PLAY, "rav", "raven"),
        (ActionKind.ACTIVATE, "har", "harbour"),
    ],
)
def test_a_part_of_a_name_is_enough_if_one_card_alone_has_it(kind, typed, meant):
    assert card_meant(kind, typed, market=MARKET, hand=["raven", "hoard"]) == meant


@pytest.mark.parametrize(
    ("held", "other", "typed"),
    [
        ("Card 0", "Card 1", "Card 1"),  # the held card's id is card_1
        ("Card 0", "Axe", "card 1"),
        ("Axe", "Axe+", "axe+"),
        ("Axe", "Axe · Old", "Axe · Old · +1 Viking"),
        ("Card 12", "Axe", "Card 1"),
    ],
)
def test_a_typed_name_never_means_a_card_of_another_name(held, other, typed):
    moment = {"cards": with_cards_named(held, other), "hand": ["card_1"]}
    assert card_meant(ActionKind.DISCARD, typed, **moment) != "card_1"
    assert card_meant(ActionKind.DISCARD, held, **moment) == "card_1"


@pytest.mark.parametrize(("typed", "meant"), [("1", 2), ("Card 1", 3), ("card_1", 1), ("2", 2)])
def test_a_name_comes_before_a_slots_number_and_an_id(typed, meant):
    cards, market = with_cards_named("Axe", "1", "Card 1"), ["card_1", "card_2", "card_3"] * 2
    assert card_meant(ActionKind.BUY, typed, cards=cards, market=market) == f"card_{meant}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("ram", "Bahram"), ("Bah", None), ("Anna", "Anna"), ("ann", "Anna"), ("zed", None)],
)
def test_a_part_of_a_name_is_a_target_if_one_rival_alone_has_it(typed, meant):
    (table, _), names = game(4), ["Annabel", "Bahram", "Bahar", "Anna"]
    for seat, name in enumerate(names):
        table = table.with_seat(seat, name=name)
    if meant:
        assert names[read_target(context_at(table), typed)] == meant
    else:
        with pytest.raises(Refused):
            read_target(context_at(table), typed)
