"""How card files write choices and negative points, and what is said of a mistake in them."""

import pytest

from engine.cardfile import CardFileError, read_cards, write_cards
from engine.cardfile.soundness import playability_problems
from engine.cards.effects import DrawCards, GainGold, GainVikings, OneOf, PayGold

SHEET = 'name,points,hand_points,basic,copies,effects\nKnarr,1,,yes,30,\nJarl,{},{},,2,"{}"\n'
TOML = """
[[cards]]
name = "Knarr"
basic = true
copies = 30
[[cards]]
name = "Jarl"
effects = [{{ type = "one_of", options = [{}] }}]
"""
GOLD = '{ type = "gain_gold", amount = 3 }'


def sheet(effects="", points=1, hand_points=0):
    return read_cards(SHEET.format(points, hand_points, effects).encode(), filename="a.csv")


def problem(read, *arguments):
    with pytest.raises(CardFileError) as caught:
        read(*arguments)
    return str(caught.value)


@pytest.mark.parametrize(
    "typed",
    [
        "gain_gold 3 or draw_cards 1",
        "Either gain gold 3, OR draw cards 1",
        "one_of gain_gold 3 or draw_cards 1",
        "gain_gold ۳ یا draw_cards ۱",
    ],
)
def test_a_choice_is_read_as_people_type_it(typed):
    assert sheet(typed).cards[1].effects == (OneOf((GainGold(3), DrawCards(1))),)


def test_or_joins_only_the_two_effects_beside_it():
    effects = sheet("pay_gold 1 + gain_vikings 2 or draw_cards 2").cards[1].effects
    assert effects == (PayGold(1), OneOf((GainVikings(2), DrawCards(2))))


@pytest.mark.parametrize("typed", ["-2", "−2", "–2", "-۲", "-2.0", "'-2"])
def test_a_negative_number_is_read_with_any_minus_sign(typed):
    jarl = sheet("", typed, typed).cards[1]
    assert (jarl.points, jarl.hand_points) == (-2, -2)


@pytest.mark.parametrize("filename", ["a.toml", "a.csv", "a.xlsx"])
def test_they_are_exported_and_read_back(filename):
    cards = sheet("pay_gold 1 + take_from_each 1 vikings or gold_per 2 lore", -3, -1)
    assert read_cards(write_cards(cards, filename), filename=filename) == cards


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("gain_gold 1 or", "should be two effects"),
        ("one_of gain_gold 1", "should be two effects"),
        ("gain_gold 1 or gain_gold 2 or gain_gold 3", "should be two effects"),
        ("gain_gold 1 or gain_glod 2", 'did you mean "gain_gold 2"'),
        ("gain_gold 1 or income 1", "income cannot be one of two options"),
        ("gain_gold 1 or recover_card", "recover_card cannot be one of two options"),
        ("gain_gold 1 or gain_gold 1", "two options are the same"),
        ("pay_card + gain_gold 1 or draw_cards 1", "pay_card, one_of each ask"),
        ("gain_gold -1", "from 1 to 9"),
    ],
)
def test_a_mistake_in_a_cell_is_named(typed, said):
    assert said in problem(sheet, typed)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (GOLD, "needs 2 entries, and has 1"),
        (f"{GOLD}, {GOLD}, {GOLD}", "has 3 entries; the limit is 2"),
        (f'{GOLD}, {{ type = "one_of", options = [] }}', "one_of cannot be one of two options"),
    ],
)
def test_a_mistake_in_toml_is_named(options, said):
    assert said in problem(read_cards, TOML.format(options).encode())


def test_gold_that_comes_only_as_an_option_makes_a_set_playable():
    def problems(effects):
        text = f"name,cost,basic,copies,effects\nKnarr,0,yes,30,{effects}\nHall,4,,9,\n"
        return playability_problems(read_cards(text.encode(), filename="a.csv"))

    assert problems("gain_vikings 1 or draw_cards 1")
    assert not problems("gain_vikings 1 or gain_gold 1")
