"""A game survives being written as JSON."""

import pytest

from engine.game.snapshot import dump_game, load_game
from tests.support.positions import CARDS, position, random_game


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_position_of_a_game_is_read_back_as_it_was(players):
    positions, _ = random_game(players, seed=1, cards=CARDS)
    assert [load_game(dump_game(game), CARDS) for game in positions] == positions


def test_an_empty_market_slot_is_read_back_empty():
    game = position(market=["farm", None, "raven", None, None, "hoard"], deck=[])
    assert load_game(dump_game(game), CARDS) == game


def test_a_snapshot_that_was_cut_short_is_refused():
    with pytest.raises(ValueError, match="truncated"):
        load_game(dump_game(position())[:-20], CARDS)


def test_a_snapshot_that_names_an_unknown_card_is_refused():
    with pytest.raises(KeyError, match="kraken"):
        load_game(dump_game(position()).replace("raven", "kraken"), CARDS)
