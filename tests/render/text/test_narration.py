"""What works by itself is still told, previewed and read out."""

import pytest

from engine import Activate, Buy, Discard, Play, builtin_cards, view
from engine.cards.effects import ClearMarket, Discount, Income, PointFor, WhenLaid, WhenRobbed
from engine.cards.sets import builtin_names
from engine.rules.outcomes import outcome
from render.text import narration, textmode
from render.text.cardtext import card_line, short_text, type_line
from render.text.words import Words, languages
from tests.support.positions import CARDS, after, cards_with, player, position, random_game

ENGLISH = Words("en")
NAMES = ["Astrid", "Bjorn"]


def told(game, action):
    game = after(game, action)
    event = next(event for event in reversed(game.history) if event.action)
    return narration.event_lines(ENGLISH, view(game), NAMES, event)[0]


def owning(effect, **own):
    return position(front=["raider"], cards=cards_with("raider", effects=(effect,)), **own)


def test_income_is_told_with_the_turns_first_move_but_is_no_part_of_its_preview():
    game = owning(Income(2), hand=["shield"], others=[player(hand=["shield"])])
    game = after(game, Discard("shield"), Discard("shield"))
    seen = view(game, 0)
    assert "This turn's income was 2 gold." in textmode.board_lines(ENGLISH, seen, NAMES)
    assert narration.changes(ENGLISH, seen, outcome(seen, Buy(0))) == "−1 gold"
    assert told(game, Buy(0)) == "Astrid bought Farm (turn income +2 gold, −1 gold)."


def test_a_discount_is_told_and_its_price_is_read_out():
    game = owning(Discount(1, "location"), gold=9, market=["longhouse"])
    assert told(game, Buy(0)) == "Astrid bought Longhouse (−2 gold, 1 gold saved)."
    assert "For you it costs 2." in "".join(textmode.board_lines(ENGLISH, view(game, 0), NAMES))


def test_what_a_card_gives_on_laying_is_told_beside_what_it_cost():
    cards = cards_with("raider", effects=(WhenLaid(2, "vikings"),))
    game = position(gold=1, hand=["raider"], cards=cards)
    assert told(game, Play("raider")) == "Astrid played Raider (−1 gold, −1 Viking, +2 Vikings)."


def test_a_cleared_card_is_named():
    assert "Farm leaves the market" in told(owning(ClearMarket()), Activate("raider"))


def test_an_answer_is_previewed_and_told():
    cards = cards_with("raider", effects=(WhenRobbed(3, "gold"),))
    game = position(hand=["attack"], others=[player(front=["raider"], cards=cards)], cards=cards)
    seen, attack = view(game, 0), Play("attack", 1)
    assert narration.changes(ENGLISH, seen, outcome(seen, attack)).endswith("they gain 3 gold")
    assert told(game, attack).endswith("Bjorn lost 1 Viking. In answer, Bjorn gained 3 gold.")


def test_text_mode_gives_what_a_card_scores_now():
    lines = textmode.board_lines(ENGLISH, view(owning(PointFor(1, "gold"), gold=20)), NAMES)
    assert f"scores {20 + CARDS['raider'].points}." in "".join(lines)


def test_the_harbour_is_open_to_everyone_and_has_no_cost_or_points():
    line = card_line(ENGLISH, CARDS.harbour)
    assert line == "Harbour, open to everyone. Activate: Spend 1 Viking, gain 2 gold."
    assert type_line(ENGLISH, CARDS.harbour) == "Open to everyone · Location"


@pytest.mark.parametrize("name", builtin_names())
def test_every_built_in_card_fits_a_phones_line(name):
    lines = [short_text(ENGLISH, card) for card in builtin_cards(name).by_id.values()]
    assert [line for line in lines if len(line) > 46] == []


@pytest.mark.parametrize("language", languages())
def test_a_whole_game_of_saga_can_be_told(language):
    seen = view(random_game(3, 1, builtin_cards("saga"))[0][-1])
    words, names = Words(language), [*NAMES, "Sigrid"]
    for event in seen.history:
        assert names[event.seat] in narration.event_lines(words, seen, names, event)[0]
