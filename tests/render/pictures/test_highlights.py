import pytest

from engine import Activate, Buy, Play, view
from render.pictures.highlights import SeatHighlights, highlights_since
from tests.support.positions import after, position, random_game


def last_change(game, *actions):
    return highlights_since(view(after(game, *actions)), None)


def test_nothing_has_changed_at_the_opening():
    assert last_change(position()).seats == [SeatHighlights(), SeatHighlights()]


def test_a_purchase_marks_its_slot():
    changes = last_change(position(gold=9), Buy(4))
    assert changes.slots == {4}
    assert changes.seats[0].hand == 1


def test_a_played_card_is_marked_where_it_lies():
    changes = last_change(position(gold=9, hand=["farm"], front=["farm"]), Play("farm"))
    assert changes.seats[0].places == {1}


def test_an_activated_card_is_marked():
    changes = last_change(position(front=["farm", "trade_ship"]), Activate("trade_ship"))
    assert changes.seats[0] == SeatHighlights(gold=1, places={1})


def test_an_attack_shows_on_its_target():
    changes = last_change(position(gold=9, hand=["attack"]), Play("attack", 1))
    assert changes.seats[1].vikings == -1
    assert changes.seats[0].places == set()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_changes_are_the_difference_between_two_positions(players, cards):
    positions, _ = random_game(players, seed=players, cards=cards)
    for before, now in zip(positions, positions[5:], strict=False):
        changes = highlights_since(view(now), len(before.history))
        assert changes.slots >= {n for n in range(6) if now.market[n] != before.market[n]}
        for old, new, changed in zip(before.players, now.players, changes.seats, strict=True):
            assert changed.gold == new.gold - old.gold
            assert changed.vikings == new.vikings - old.vikings
            assert changed.hand == len(new.hand) - len(old.hand)
            assert changed.places >= set(range(len(old.front), len(new.front)))
