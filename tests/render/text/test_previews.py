"""A card's line on the panel."""

import pytest

from engine import Play, legal_actions, view
from engine.cards.effects import Plunder
from engine.rules.actions import ActionKind
from render.text.previews import Previews
from render.text.words import Words
from tests.support.positions import cards_with, player, position

PLUNDERING = cards_with("raider", points=7, effects=(Plunder(2, "gold"),))


@pytest.mark.parametrize(("victims", "points"), [(1, "+6 points"), (2, "worth 7 now")])
def test_a_card_that_plunders_gives_its_points_once_however_many_it_could_rob(victims, points):
    game = position(gold=9, hand=["raider"], others=[player(gold=3)] * victims, cards=PLUNDERING)
    ways = [action for action in legal_actions(game) if isinstance(action, Play)]
    previews = Previews(Words("en"), view(game, 0), ["Astrid", "Bjorn", "Cnut"], symbols=True)
    line = previews.line(ActionKind.PLAY, PLUNDERING["raider"], ways, None, 1)
    assert [told for told in ("+6 points", "worth 7 now") if told in line] == [points]
