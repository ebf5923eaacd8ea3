"""What the built-in card set must hold, however its numbers are tuned."""

import re
from collections import Counter
from typing import get_args

import pytest

from engine import builtin_cards
from engine.cards import Clan, Kind
from engine.effects import AnyEffect
from tests.support.positions import CARDS as TEST_CARDS

SET = builtin_cards()
CARDS = SET.cards


def test_there_are_about_forty_cards_each_with_an_id_of_its_own():
    assert 35 <= len(CARDS) <= 50
    assert len({card.id for card in CARDS}) == len(CARDS)


@pytest.mark.parametrize("cards", [SET, TEST_CARDS], ids=["built-in", "test"])
def test_every_effect_is_on_some_card(cards):
    used = {type(effect) for card in cards.cards for effect in card.effects}
    assert used == set(get_args(AnyEffect))


@pytest.mark.parametrize(("language", "letter"), [("en", "[A-Z]"), ("fa", "[\u0600-\u06ff]")])
def test_every_card_has_a_name_of_its_own_in_each_language(language, letter):
    names = [card.name[language] for card in SET.by_id.values()]
    assert [name for name in names if not re.match(letter, name)] == []
    assert len(set(names)) == len(names)


def test_the_cards_that_the_rulebook_names_are_basic_and_keep_their_names():
    assert SET.starter == "trade_ship"
    assert SET["trade_ship"].name == {"en": "Trade Ship", "fa": "کشتی تجاری"}
    assert SET["attack"].name == {"en": "Attack", "fa": "حمله"}
    assert SET["trade_ship"].basic
    assert SET["attack"].basic


def test_advanced_cards_have_a_clan_and_basic_cards_have_none():
    assert {card.clan for card in CARDS if card.basic} == {None}
    assert {card.clan for card in CARDS if not card.basic} == set(Clan)


def test_every_clan_has_enough_lasting_cards_for_a_set_of_five():
    lasting = Counter(card.clan for card in CARDS if not card.one_shot for _ in range(card.copies))
    assert min(lasting[clan] for clan in Clan) >= 5


def test_there_are_locations_one_shots_hand_points_and_cards_that_need_a_viking():
    assert {card.kind for card in CARDS} == set(Kind)
    assert any(card.hand_points for card in CARDS)
    assert any(card.needs_viking for card in CARDS)


def test_no_card_has_a_mark_that_could_never_count():
    for card in CARDS:
        if card.one_shot:
            assert card.abilities, card
            assert not (card.lasting or card.points or card.needs_viking), card
        elif card.needs_viking:
            assert card.abilities, card


def test_no_card_in_front_gains_vikings_from_the_pool_for_nothing():
    # A Viking is a point, so a free source of them would make it best never to end the game.
    for card in CARDS:
        if card.base_gains.vikings and not card.one_shot:
            assert card.base_gains.fee or card.needs_viking, card


def test_no_two_cards_of_a_clan_differ_only_in_their_numbers():
    def shape(card):
        effects = frozenset(
            (effect.type, getattr(effect, "per", None), getattr(effect, "when", None))
            for effect in card.effects
        )
        return card.clan, card.kind, card.needs_viking, bool(card.hand_points), effects

    shapes = Counter(shape(card) for card in CARDS)
    assert [card for card in CARDS if shapes[shape(card)] > 1] == []
