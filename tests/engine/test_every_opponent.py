"""Effects that reach every opponent."""

import pytest

from engine import Activate, Choose, Play, legal_actions, view
from engine.cards.effects import (
    GainGold,
    GainVikings,
    Guard,
    OneOf,
    PlunderEach,
    RivalsGain,
    TakeFromEach,
    TakeGold,
    WhenRobbed,
)
from engine.players import least_committing, rank
from engine.rules.checks import Reason
from render.text.narration import event_lines
from render.text.words import Words
from tests.support.positions import after, player, position, refused
from tests.support.questions import with_effects


def table(*effects, golds=(5, 1, 0), fronts=((), (), ()), **own):
    """Seat 0 has a Raider with these effects. A Shield guards, and a Farm pays when robbed."""
    cards = with_effects(raider=effects, shield=(Guard(),), farm=(WhenRobbed(1, "vikings"),))
    others = [player(g, front=f, cards=cards) for g, f in zip(golds, fronts, strict=True)]
    return position(cards=cards, others=others, **own or {"front": ["raider"]})


def gold(game):
    return [seat.gold for seat in game.players]


def vikings(game):
    return [seat.vikings for seat in game.players]


def test_rule_37_each_opponent_loses_what_they_have_up_to_the_amount():
    game = after(table(TakeFromEach(2, "gold")), Activate("raider"))
    assert gold(game) == [3, 3, 0, 0]
    assert (game.history[0].taken_gold, game.history[0].target) == (3, None)


def test_rule_37_it_takes_no_target_and_may_be_used_on_empty_purses():
    game = table(TakeFromEach(2, "gold"), golds=(0, 0, 0))
    assert Activate("raider") in legal_actions(game)
    assert refused(game, Activate("raider", 1)).reason is Reason.TARGET_UNWANTED


def test_rule_37_a_guard_is_skipped_and_only_those_who_lose_something_count_as_robbed():
    fronts = (["shield", "farm"], ["farm"], ["farm"])
    game = after(table(TakeFromEach(2, "gold"), fronts=fronts), Activate("raider"))
    assert (gold(game), vikings(game)) == ([1, 5, 0, 0], [5, 5, 6, 5])


def test_rule_37_a_target_who_is_also_one_of_all_is_robbed_once_of_no_more_than_they_have():
    game = table(TakeFromEach(2, "gold"), TakeGold(4), fronts=(["farm"], [], []))
    game = after(game, Activate("raider", 1))
    assert (gold(game), vikings(game)) == ([6, 0, 0, 0], [5, 6, 5, 5])


def test_rule_37_a_card_can_plunder_everyone_as_it_is_played():
    game = after(table(PlunderEach(1, "vikings"), gold=9, hand=["raider"]), Play("raider"))
    assert vikings(game) == [5 - 1 + 3, 4, 4, 4]


def test_rule_37_a_gift_comes_from_the_pool_and_reaches_guarded_opponents():
    game = table(GainVikings(1), RivalsGain(2, "gold"), fronts=(["shield"], ["farm"], []))
    game = after(game, Activate("raider"))
    assert (gold(game), vikings(game)) == ([0, 7, 3, 2], [6, 5, 5, 5])


def test_rule_37_it_can_be_an_option():
    game = after(table(OneOf((GainGold(1), TakeFromEach(1, "gold")))), Activate("raider"))
    assert legal_actions(game) == [Choose(option=0), Choose(option=1)]
    assert gold(after(game, Choose(option=1))) == [2, 4, 0, 0]


@pytest.mark.parametrize("effect", [TakeFromEach(1, "vikings"), RivalsGain(1, "gold")])
@pytest.mark.parametrize("language", ["en", "fa"])
def test_every_opponent_is_named_when_it_is_told(effect, language):
    game, names = after(table(effect), Activate("raider")), ["Astrid", "Bjorn", "Cyrus", "Dara"]
    [line] = event_lines(Words(language), view(game), names, game.history[0])
    assert all(name in line for name in names)


def test_opponents_who_fare_alike_are_told_of_together():
    game = after(
        table(TakeFromEach(2, "gold"), RivalsGain(1, "vikings"), golds=(5, 1, 2)),
        Activate("raider"),
    )
    assert event_lines(Words("en"), view(game), "ABCD", game.history[0])[0].replace(
        "\xa0", " "
    ) == (
        "A activated Raider, took 2 gold from each of B and D, took 1 gold from C,"
        " and Raider paid each of B, C and D 1 Viking."
    )


def test_normal_counts_what_each_opponent_loses_or_gains():
    def worth(*effects, golds=(5, 5, 5)):
        return dict(rank(view(table(GainGold(1), *effects, golds=golds), 0)))[Activate("raider")]

    levy = TakeFromEach(1, "gold")
    assert worth(levy) > worth(levy, golds=(5, 0, 0)) > worth() > worth(RivalsGain(1, "vikings"))


def test_a_time_out_does_not_rob_everyone():
    game = table(TakeFromEach(2, "gold"), front=["raider", "trade_ship"])
    assert least_committing(view(game, 0)) == Activate("trade_ship")
