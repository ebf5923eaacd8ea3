"""Players know what their seat has seen, all of it and no more."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine import Buy, Discard, view
from engine.game.views import own_view
from engine.players import Level, choose
from engine.players.sampling import Dealer, known_hands
from tests.support.positions import CARDS, after, ids, player, position, random_game


def with_hidden_cards_shuffled(game):
    rival = 1 - game.to_move
    held = len(game.players[rival].hand)
    hidden = [*game.players[rival].hand, *game.deck, *game.left_out]
    Random(0).shuffle(hidden)
    hand, deck = tuple(hidden[:held]), tuple(hidden[held : held + len(game.deck)])
    game = replace(game, deck=deck, left_out=tuple(hidden[held + len(deck) :]))
    return game.with_player(rival, replace(game.players[rival], hand=hand))


@pytest.mark.parametrize("level", Level)
def test_changing_hidden_cards_does_not_change_the_choice(level, monkeypatch):
    monkeypatch.setattr("engine.players.search.WORK", 3000)
    game = random_game(2, 1, CARDS)[0][6]
    other = with_hidden_cards_shuffled(game)
    assert other.deck != game.deck and other.players != game.players
    assert choose(own_view(other), level, seed=7) == choose(own_view(game), level, seed=7)


def test_a_purchase_is_remembered_until_the_card_is_seen_again():
    game = position(gold=9, hand=["trade_ship"], others=[player(hand=["shield", "shield"])])
    game = after(game, Buy(0))
    assert ids(known_hands(view(game, 1))[0]) == ["trade_ship", "farm"]
    game = after(game, Discard("shield"), Discard("farm"))
    assert ids(known_hands(view(game, 1))[0]) == ["trade_ship"]


@pytest.mark.parametrize("players", [2, 4])
def test_every_deal_agrees_with_what_the_seat_has_seen(players):
    copies = Counter({card: card.copies for card in CARDS.cards})
    for game in random_game(players, 2, CARDS)[0][:-1]:
        seen = own_view(game)
        hands, deck = Dealer(seen, Random(0)).deal()
        assert (hands[seen.seat], len(deck)) == (list(seen.hand), seen.deck_size)
        everywhere = Counter(card for card in (*deck, *seen.market, *seen.discards) if card)
        for real, known, dealt in zip(game.players, known_hands(seen), hands, strict=True):
            assert len(dealt) == len(real.hand)
            assert Counter(known) <= Counter(real.hand) & Counter(dealt)
            everywhere.update((*dealt, *real.front))
        assert everywhere <= copies


def test_opening_hands_are_dealt_from_the_basic_cards_and_deals_vary():
    dealer = Dealer(own_view(random_game(3, 0, CARDS)[0][0]), Random(0))
    deals = [dealer.deal() for _ in range(10)]
    assert all(card.basic for hands, _ in deals for hand in hands for card in hand)
    assert len({tuple(deck) for _, deck in deals}) == len(deals)
