"""The limit on a turn's moves, and the rest that gives a Viking only to a player who has none."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine import Discard, Level, Play, apply, builtin_cards, choose, load_cards, new_game, view
from engine.cards.effects import ExtraActions, GainVikings, Moment
from engine.cards.sets import builtin_names
from engine.rules.limits import MOST_MOVES
from tests.support.positions import CARDS, after, cards_with, player, position

NO_HARBOUR = replace(CARDS, harbour=None)
SHEET = """name,cost,points,clan,kind,basic,copies,effects
Skiff,0,1,,,yes,6,gain_gold 1
Ambush,0,0,,one_shot,yes,4,take_vikings 1
Hut,1,2,,location,yes,4,gain_gold 2
Pedlar,2,3,trade,,,6,gold_per 1 trade
Archer,2,4,raiding,,,6,take_gold 2
Sage,3,5,lore,,,6,draw_cards 1
"""


@pytest.mark.parametrize(("rules", "had", "has"), [(3, 0, 1), (3, 2, 2), (2, 2, 3), (1, 2, 3)])
def test_rule_17_a_rest_gives_a_viking_only_to_a_player_who_has_none(rules, had, has):
    game = position(hand=["shield"] * 2, others=[player(vikings=had)], cards=NO_HARBOUR)
    game = after(replace(game, rules=rules), Discard("shield"))
    assert (game.history[-1].deed, game.players[1].vikings) == ("rest", has)


@pytest.mark.parametrize(("rules", "to_move"), [(3, 1), (2, 0)])
def test_rule_21_a_turn_ends_at_its_limit_of_moves(rules, to_move):
    cards = cards_with("war_horn", cost=0, effects=(ExtraActions(9), GainVikings(1)))
    game = replace(position(hand=["war_horn"] * 40, cards=cards), rules=rules)
    game = after(game, *[Play("war_horn")] * (MOST_MOVES - 1))
    assert game.to_move == 0
    assert after(game, Play("war_horn")).to_move == to_move


@pytest.mark.parametrize("name", builtin_names())
def test_no_turn_on_the_built_in_cards_can_reach_the_limit(name):
    cards = builtin_cards(name).by_id.values()
    extras = [(card.copies, card.gains((), moment)) for card in cards for moment in Moment]
    assert 1 + sum(copies * (each.actions + each.discards) for copies, each in extras) < MOST_MOVES


def test_computers_play_a_sheet_with_no_harbour_and_no_starting_gold_as_a_game(tmp_path):
    (sheet := tmp_path / "cards.csv").write_text(SHEET)
    deeds, endings = Counter(), Counter()
    for seed in range(6):
        game = new_game(load_cards(sheet), 2, bytes([seed]))
        while not game.over:
            game = apply(game, choose(view(game, game.to_move), Level.NORMAL))
        deeds.update(event.deed for event in game.history)
        endings[game.ending] += 1
    assert not endings["round_limit"]
    assert deeds["rest"] < deeds["play"] / 10
