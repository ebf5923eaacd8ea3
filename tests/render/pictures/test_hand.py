from functools import partial

import pytest
from msgspec.structs import replace

from engine import view
from engine.rules.events import Ending
from engine.rules.position import Turn
from render.pictures import draw_hand
from render.text.cardtext import rules_text
from tests.render.pictures.support import ENGLISH, holding, on_a_phone, opened
from tests.support.positions import CARDS, player, position


def hand(game, words=ENGLISH):
    return draw_hand(view(game, 0), "Astrid", words)


def test_a_hand_of_cards_only_is_the_same_whatever_its_player_can_afford():
    poor, rich = (view(position(gold=gold, hand=["longhouse"]), 0) for gold in (0, 9))
    draw = partial(draw_hand, name="Astrid", words=ENGLISH)
    assert draw(poor, cards_only=True) == draw(rich, cards_only=True) != draw(rich)


def test_the_hand_depends_only_on_the_players_own_affairs():
    game = position(gold=2, hand=["farm", "attack"], front=["trade_ship"])
    later = replace(game, round=9, to_move=1, turn=Turn(actions=3), deck=(), market=(None,) * 6)
    later = later.with_player(1, player(gold=7, vikings=0, front=["palisade"]))
    assert hand(game) == hand(later) == hand(replace(later, over=True, ending=Ending.DECK))


def test_a_small_hand_has_its_whole_wording_and_the_score_in_legible_type(words, written):
    picture = hand(position(gold=9, vikings=7, hand=["longhouse"]), words)
    assert rules_text(words, CARDS["longhouse"]) in " ".join(written)
    assert words("pic-own-score", front=0, hand=0, sets=0, vikings=7, total=7) in written
    assert on_a_phone(picture, min(written.values())) >= 10.5


def test_the_hand_says_why_a_card_cannot_be_played(written):
    hand(position(hand=["longhouse"], gold=9, vikings=0))
    assert "Need a Viking" in written


def test_copies_in_a_hand_are_grouped(written):
    one, many = (opened(hand(position(hand=["farm"] * count))) for count in (1, 200))
    assert one.size == many.size
    assert "×200" in written


def test_a_large_hand_names_what_it_can_and_counts_the_rest(written):
    assert opened(hand(holding(200))).size == opened(hand(holding(22))).size
    assert {f"Card {number}" for number in range(21)} | {"and 191 more", "…"} <= set(written)


def test_an_empty_hand_says_so(written):
    hand(position())
    assert any("empty" in line for line in written)


def test_an_onlooker_has_no_hand():
    with pytest.raises(ValueError, match="no hand"):
        draw_hand(view(position()), "Astrid", ENGLISH)
