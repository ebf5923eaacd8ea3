"""Rules 1 to 6 of docs/rules.md."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine import new_game
from engine.cards import TableSize
from engine.game.deal import commitment, starting_player
from tests.support.positions import CARDS, cards_with, ids

SEEDS = [bytes([number]) for number in range(60)]
every_table_size = pytest.mark.parametrize("players", [2, 3, 4])


@every_table_size
def test_rule_01_each_player_starts_with_five_vikings_and_three_basic_cards(players):
    game = new_game(CARDS, players, b"seed")
    assert len(game.players) == players
    for seated in game.players:
        assert seated.vikings == 5
        assert [card.basic for card in seated.hand] == [True] * 3
        assert seated.front == ()


@pytest.mark.parametrize("players", [1, 5])
def test_rule_01_a_table_seats_two_to_four(players):
    with pytest.raises(ValueError, match="2 to 4 players"):
        new_game(CARDS, players, b"seed")


def test_rule_02_six_cards_lie_face_up_as_the_market():
    market = new_game(CARDS, 2, b"seed").market
    assert len(market) == 6
    assert None not in market


def test_rule_02_basic_and_advanced_cards_are_shuffled_into_one_deck():
    top_cards = [new_game(CARDS, 2, seed).deck[0] for seed in SEEDS]
    assert {card.basic for card in top_cards} == {True, False}


@every_table_size
def test_rule_03_anyone_may_be_the_starting_player(players):
    assert {starting_player(players, seed) for seed in SEEDS} == set(range(players))


@every_table_size
def test_rule_04_every_opening_hand_has_a_trade_ship(players):
    for seed in SEEDS[:10]:
        for seated in new_game(CARDS, players, seed).players:
            assert "trade_ship" in ids(seated.hand)


def test_rule_04_the_other_two_cards_are_random_basic_cards():
    hands = [new_game(CARDS, 2, seed).players[0].hand for seed in SEEDS]
    companions = {card.id for hand in hands for card in hand[1:]}
    assert companions == {"trade_ship", "attack", "shield"}


def test_rule_05_the_card_set_gives_each_seat_its_starting_gold():
    assert [seated.gold for seated in new_game(CARDS, 2, b"seed").players] == [4, 3]


def test_rule_05_a_card_set_that_names_no_gold_deals_none():
    game = new_game(replace(CARDS, players={}), 3, b"seed")
    assert [seated.gold for seated in game.players] == [0, 0, 0]


@pytest.mark.parametrize(("players", "deck_size"), [(2, 14), (3, 20)])
def test_rule_06_the_card_set_gives_the_size_of_the_deck(players, deck_size):
    assert len(new_game(CARDS, players, b"seed").deck) == deck_size


def test_rule_06_a_deck_size_beyond_the_cards_there_are_leaves_none_out():
    game = new_game(replace(CARDS, players={2: TableSize(deck=999)}), 2, b"seed")
    assert game.left_out == ()


def test_rule_06_without_a_deck_size_every_copy_is_in_play():
    game = new_game(replace(CARDS, players={}), 2, b"seed")
    in_play = game.market + game.deck + game.players[0].hand + game.players[1].hand
    assert Counter(in_play) == {card: card.copies for card in CARDS.cards}


def test_rule_06_any_card_can_turn_up_at_the_smallest_table():
    tiny_deck = replace(CARDS, players={2: TableSize(deck=1)})
    games = [new_game(tiny_deck, 2, seed) for seed in SEEDS]
    assert {card for game in games for card in game.market} == set(CARDS.cards)


def test_a_card_set_with_too_few_starting_cards_cannot_be_dealt():
    with pytest.raises(ValueError, match="too few cards to deal to 4 players"):
        new_game(cards_with("trade_ship", copies=3), 4, b"seed")


def test_the_seed_and_the_salt_both_decide_the_deal():
    dealt = new_game(CARDS, 2, b"seed", ["odin"])
    assert new_game(CARDS, 2, b"seed", ["odin"]) == dealt
    assert new_game(CARDS, 2, b"other", ["odin"]).deck != dealt.deck
    assert new_game(CARDS, 2, b"seed", ["od", "in"]).deck != dealt.deck


def test_the_order_of_a_card_file_does_not_change_the_deal():
    backwards = replace(CARDS, cards=CARDS.cards[::-1])
    assert new_game(backwards, 3, b"seed").deck == new_game(CARDS, 3, b"seed").deck


def test_the_commitment_is_the_sha256_of_the_seed():
    assert commitment(b"abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
