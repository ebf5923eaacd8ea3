import pytest

from bot.chat.screens import choices, markup
from engine import builtin_cards
from engine.game.views import own_view
from engine.rules.actions import ActionKind
from harness.simulated import plain
from tests.support.card_sets import random_set
from tests.support.positions import player, position, random_game

NAMES = ["Astrid", "Bjorn", "Cnut"]
TYPED = (ActionKind.BUY, ActionKind.PLAY, ActionKind.DISCARD, ActionKind.ACTIVATE)


def test_a_suggested_activation_names_each_rival_that_it_reaches():
    seen = own_view(
        position(
            cards=builtin_cards("jarls"),
            gold=9,
            front=["hamlet"],
            market=(),
            deck=(),
            others=[player(), player()],
        )
    )
    [hamlet] = [c for c in choices.legal(seen, ActionKind.ACTIVATE) if c.key == "hamlet"]
    text = plain(choices.description(markup.for_labels("en"), seen, NAMES, hamlet))
    assert "pays Bjorn 1 gold" in text and "pays Cnut 1 gold" in text


@pytest.mark.parametrize("sets", [1, pytest.param(12, marks=pytest.mark.slow)])
def test_every_legal_move_of_any_set_is_suggested_with_its_cards_name(sets):
    for seed, cards in enumerate([builtin_cards("jarls"), *map(random_set, range(sets - 1))]):
        labels = markup.for_labels(("fa", "en")[seed % 2])
        for game in random_game(3, seed, cards)[0][:-1][:150]:
            seen = own_view(game)
            for choice in (each for kind in TYPED for each in choices.legal(seen, kind)):
                assert labels.card(choice.card) in choices.description(labels, seen, NAMES, choice)
