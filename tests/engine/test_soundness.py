"""Sets that can be dealt, and still make no game."""

import pytest
from msgspec.structs import replace

from engine import builtin_cards
from engine.cardfile.soundness import playability_problems, set_problems
from engine.cards import Card, CardSet, TableSize
from engine.cards.effects import GainGold, Income, PayGold, TakeGold
from engine.cards.sets import builtin_names
from tests.support.positions import CARDS

BOAT = Card("boat", {"en": "Boat"}, cost=1, basic=True, copies=14, effects=(GainGold(1),))
HALL = Card("hall", {"en": "Hall"}, cost=4, points=6, copies=10)
POOR = CardSet(starter="boat", cards=(BOAT, HALL))


def with_cards(*cards):
    return replace(POOR, cards=cards)


def with_gold(cards, *sizes):
    return replace(cards, players={size: TableSize((1,) * size) for size in sizes})


@pytest.mark.parametrize(
    "cards",
    [
        POOR,
        with_cards(replace(BOAT, cost=0, effects=(TakeGold(2),)), HALL),
        with_cards(replace(BOAT, cost=0, effects=(PayGold(1), GainGold(3))), HALL),
        with_gold(
            with_cards(
                replace(BOAT, effects=()),
                HALL,
                replace(BOAT, id="net", name={"en": "Net"}, basic=False),
            ),
            2,
            3,
            4,
        ),
    ],
    ids=["the earner costs gold", "only taking", "a fee comes first", "it is paid for twice"],
)
def test_a_set_in_which_nobody_can_get_gold_can_be_dealt_but_is_told_why_it_is_no_game(cards):
    assert set_problems(cards) == []
    [problem] = playability_problems(cards)
    assert "at tables of 2, 3, 4, nobody can ever get any" in str(problem)


def test_the_table_sizes_that_have_no_gold_are_named():
    [problem] = playability_problems(with_gold(POOR, 2))
    assert "at tables of 3, 4, nobody" in str(problem)


@pytest.mark.parametrize(
    "cards",
    [
        *map(builtin_cards, builtin_names()),
        with_gold(POOR, 2, 3, 4),
        replace(POOR, harbour=CARDS.harbour),
        with_cards(replace(BOAT, cost=0, effects=(Income(1),)), HALL),
        with_cards(replace(BOAT, cost=0, effects=()), replace(HALL, cost=0)),
    ],
)
def test_any_way_to_gold_will_do_and_free_cards_need_none(cards):
    assert playability_problems(cards) == []
