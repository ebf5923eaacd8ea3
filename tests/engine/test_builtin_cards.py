"""What the built-in card set must hold, however its numbers are tuned."""

import re
from collections import Counter

import pytest
from msgspec.structs import astuple

from engine import builtin_cards, new_game
from engine.cardfile import examine_cards
from engine.cards import Clan, Kind
from engine.cards.effects import GainGold, PayCard, Question, TakeVikings
from engine.cards.sets import builtin_names, builtin_toml
from render.pictures import art_names


@pytest.fixture(params=builtin_names())
def card_set(request):
    return builtin_cards(request.param)


@pytest.fixture
def cards(card_set):
    return card_set.cards


def test_classic_is_as_it_was_released():
    assert builtin_cards("classic").fingerprint == "ba1394f1792eb76e"
    assert builtin_cards("classic").oldest_rules == 1


@pytest.mark.parametrize("name", builtin_names())
def test_a_built_in_set_passes_the_checks_that_anyones_file_must(name):
    assert examine_cards(builtin_toml(name).encode(), art_names()).cards == builtin_cards(name)


def test_every_card_has_an_illustration_of_its_own(cards):
    assert len({card.art for card in cards} - {None}) == len(cards)


def test_there_are_about_forty_cards_each_with_an_id_of_its_own(cards):
    assert 35 <= len(cards) <= 50
    assert len({card.id for card in cards}) == len(cards)


@pytest.mark.parametrize(("language", "letter"), [("en", "[A-Z]"), ("fa", "[\u0600-\u06ff]")])
def test_every_card_has_a_name_of_its_own_in_each_language(card_set, language, letter):
    names = [card.name[language] for card in card_set.by_id.values()]
    assert [name for name in names if not re.match(letter, name)] == []
    assert len(set(names)) == len(names)


def test_the_cards_that_the_rulebook_names_keep_their_names(card_set):
    assert card_set.starter == "trade_ship"
    assert card_set["trade_ship"].name == {"en": "Trade Ship", "fa": "کشتی تجاری"}
    assert card_set["attack"].name == {"en": "Attack", "fa": "حمله"}
    assert card_set["trade_ship"].basic


def test_in_jarls_they_do_just_what_the_rulebook_says():
    ship, attack = (builtin_cards("jarls")[card] for card in ("trade_ship", "attack"))
    assert (ship.effects, ship.needs_viking, ship.one_shot) == ((GainGold(1),), False, False)
    assert (attack.effects, attack.hand_points, attack.one_shot) == ((TakeVikings(1),), 0, True)


def test_jarls_asks_every_kind_of_question_reaches_every_rival_and_has_negative_points():
    cards = builtin_cards("jarls").cards
    effects = [effect for card in cards for effect in card.effects]
    assert {effect.question for effect in effects} == {None, *Question}
    assert any(effect.gains(()).takes_from_each for effect in effects)
    assert min(card.points for card in cards) < 0 > min(card.hand_points for card in cards)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_opening_hands_of_jarls_share_only_the_trade_ship(players):
    for seed in range(5):
        game = new_game(builtin_cards("jarls"), players, bytes([seed]))
        dealt = Counter(card.id for seat in game.players for card in seat.hand)
        assert dealt.pop("trade_ship") == players and set(dealt.values()) == {1}


def test_advanced_cards_have_a_clan_and_basic_cards_have_none(cards):
    assert {card.clan for card in cards if card.basic} == {None}
    assert {card.clan for card in cards if not card.basic} == set(Clan)


def test_every_clan_has_enough_lasting_cards_for_a_set_of_five(cards):
    lasting = Counter(card.clan for card in cards if not card.one_shot for _ in range(card.copies))
    assert min(lasting[clan] for clan in Clan) >= 5


def test_there_are_locations_one_shots_hand_points_and_cards_that_need_a_viking(cards):
    assert {card.kind for card in cards} == set(Kind)
    assert any(card.hand_points for card in cards)
    assert any(card.needs_viking for card in cards)


def test_no_card_has_a_mark_that_could_never_count(cards):
    for card in cards:
        if card.one_shot:
            assert card.abilities, card
            assert not (card.lasting or card.points or card.needs_viking), card
        elif card.needs_viking:
            assert card.abilities, card


def test_no_card_in_front_gains_vikings_from_the_pool_for_nothing(cards):
    # A Viking is a point, so a free source of them would make it best never to end the game.
    for card in cards:
        for each in card.variants:
            if each.base_gains.vikings and not card.one_shot:
                assert each.base_gains.fee or card.needs_viking or PayCard() in card.effects, card


def test_no_two_cards_of_a_clan_differ_only_in_their_numbers(cards):
    def shape(card):
        effects = frozenset(
            (effect.type, *(value for value in astuple(effect) if isinstance(value, str)))
            for effect in (*card.effects, *card.options)
        )
        return card.clan, card.kind, card.needs_viking, bool(card.hand_points), effects

    shapes = Counter(shape(card) for card in cards)
    assert [card for card in cards if shapes[shape(card)] > 1] == []


@pytest.mark.parametrize("name", ["saga", "jarls"])
def test_no_card_in_front_can_keep_an_opponent_without_vikings_turn_after_turn(name):
    lasting = [v for card in builtin_cards(name).cards if not card.one_shot for v in card.variants]
    for card in lasting:
        assert not (card.gains(lasting).taken_vikings or card.base_gains.vikings_from_each), card
