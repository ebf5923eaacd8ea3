"""What works by itself is still told, previewed and read out."""

import pytest

from engine import Activate, Buy, Discard, Play, builtin_cards, view
from engine.cards.effects import (
    ClearMarket,
    Discount,
    DrawCards,
    GainGold,
    GoldWhen,
    Income,
    PayGold,
    PointFor,
    TakeGold,
    TakeVikings,
    WhenLaid,
    WhenRobbed,
)
from render.text import narration, textmode
from render.text.cardtext import card_line, type_line
from render.text.previews import Previews
from render.text.words import Words, languages
from tests.support.positions import CARDS, after, cards_with, player, position, random_game
from tests.support.questions import with_effects

ENGLISH = Words("en")
NAMES = ["Astrid", "Bjorn"]


def told(game, action):
    game = after(game, action)
    event = next(event for event in reversed(game.history) if event.action)
    return narration.event_lines(ENGLISH, view(game), NAMES, event)[0]


def owning(effect, **own):
    return position(front=["raider"], cards=cards_with("raider", effects=(effect,)), **own)


def previewed(game, action):
    return Previews(ENGLISH, view(game, 0), NAMES, symbols=False).changes(action)


def test_income_is_told_once_by_its_cards_and_is_no_part_of_a_move():
    game = owning(Income(2), hand=["shield"], others=[player(hand=["shield"])])
    game = after(game, Discard("shield"), Discard("shield"))
    assert "Income: Raider paid 2 gold." in textmode.board_lines(ENGLISH, view(game, 0), NAMES)
    assert previewed(game, Buy(0)) == ["−1 gold"]
    assert told(game, Buy(0)) == "Astrid bought Farm for 1 gold."


def test_rewards_are_told_by_the_cards_that_paid_them():
    reward = (GoldWhen(2, "activate"),)
    cards = with_effects(raider=reward, merchant=reward)
    game = position(front=["trade_ship", "raider", "merchant"], cards=cards)
    assert told(game, Activate("trade_ship")) == (
        "Astrid activated Trade Ship for 1 gold, and Raider and Merchant paid 2 gold each."
    )
    assert previewed(game, Activate("trade_ship")) == [
        "+1 gold, +2 gold from Raider, +2 gold from Merchant"
    ]
    game = position(front=["trade_ship", "raider", "raider"], cards=cards)
    assert told(game, Activate("trade_ship")).endswith("and 2 × Raider paid 2 gold each.")


def test_a_discount_is_told_and_its_price_is_read_out():
    game = owning(Discount(1, "location"), gold=9, market=["longhouse"])
    assert told(game, Buy(0)) == "Astrid bought Longhouse for 2 gold, and Raider saved 1 gold."
    assert previewed(game, Buy(0)) == ["−2 gold", "Raider saves 1 gold"]
    assert "For you it costs 2." in "".join(textmode.board_lines(ENGLISH, view(game, 0), NAMES))


def test_what_a_card_gives_on_laying_is_told_beside_what_it_cost():
    cards = cards_with("raider", effects=(WhenLaid(2, "vikings"),))
    game = position(gold=1, hand=["raider"], cards=cards)
    assert told(game, Play("raider")) == (
        "Astrid played Raider for 1 gold and 1 Viking, and gained 2 Vikings."
    )


def test_an_abilitys_price_is_never_netted_against_what_it_brings():
    cards = cards_with("raider", effects=(PayGold(2), GainGold(2)), needs_viking=True)
    game = position(gold=2, front=["raider"], cards=cards)
    assert told(game, Activate("raider")) == (
        "Astrid activated Raider for 2 gold, and spent 1 Viking and 2 gold."
    )
    assert previewed(game, Activate("raider")) == ["−1 Viking, −2 gold, +2 gold, −1 point"]


def test_a_cleared_card_is_named():
    game = owning(ClearMarket())
    assert told(game, Activate("raider")).endswith("and cleared Farm from the market.")
    assert previewed(game, Activate("raider")) == ["Farm leaves the market"]


def test_takings_are_told_as_far_as_the_target_could_pay():
    cards = cards_with("raider", effects=(TakeGold(5), TakeVikings(1)))
    game = position(front=["raider"], others=[player(gold=2)], cards=cards)
    assert told(game, Activate("raider", 1)).endswith("took 2 gold and 1 Viking from Bjorn.")


def test_an_answer_is_previewed_and_told():
    cards = cards_with("raider", effects=(WhenRobbed(3, "gold"),))
    game = position(hand=["attack"], others=[player(front=["raider"], cards=cards)], cards=cards)
    assert previewed(game, Play("attack", 1))[-1] == "Raider pays Bjorn 3 gold"
    assert told(game, Play("attack", 1)).endswith(
        "took 1 Viking from Bjorn, and Raider paid Bjorn 3 gold."
    )


@pytest.mark.parametrize(
    ("seat", "drew"), [(0, "Hoard and Farm"), (1, "2 cards"), (None, "2 cards")]
)
def test_only_the_player_who_drew_is_told_which_cards(seat, drew):
    game = owning(DrawCards(2), deck=["hoard", "farm", "raven", "raven", "raven"])
    assert previewed(game, Activate("raider")) == ["+2 cards"]
    seen = view(after(game, Activate("raider"), Activate("harbour"), Activate("raider")), seat)
    [line] = narration.event_lines(ENGLISH, seen, NAMES, seen.event(0))
    assert line == f"Astrid activated Raider, and drew {drew}."


def test_text_mode_gives_what_a_card_scores_now():
    lines = textmode.board_lines(ENGLISH, view(owning(PointFor(1, "gold"), gold=20)), NAMES)
    assert f"scores {20 + CARDS['raider'].points}." in "".join(lines)


def test_the_harbour_is_open_to_everyone_and_has_no_cost_or_points():
    line = card_line(ENGLISH, CARDS.harbour)
    assert line == "Harbour, open to everyone. Activate: Spend 1 Viking, gain 2 gold."
    assert type_line(ENGLISH, CARDS.harbour) == "Open to everyone · Location"


@pytest.mark.parametrize("language", languages())
def test_a_whole_game_of_saga_can_be_told(language):
    seen = view(random_game(3, 1, builtin_cards("saga"))[0][-1])
    words, names = Words(language), [*NAMES, "Sigrid"]
    for event in seen.history:
        assert names[event.seat] in narration.event_lines(words, seen, names, event)[0]
