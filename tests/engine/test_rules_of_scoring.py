"""Rules 24 to 27 of docs/rules.md."""

import pytest
from msgspec.structs import replace

from engine import Activate, Buy, Discard, legal_actions, result, score, view
from engine.game.moves import refusal
from engine.rules.checks import Reason
from engine.rules.scoring import Score
from tests.support.positions import after, ids, player, position

ONE_OF_EACH_CLAN = ["farm", "wharf", "raider", "raven"]


def set_bonus(**own):
    return score(position(**own), 0).sets


def test_rule_24_a_score_is_cards_in_front_hand_points_sets_and_vikings():
    scored = score(position(vikings=2, hand=["hoard"], front=ONE_OF_EACH_CLAN), 0)
    assert scored == Score(front=8, hand=4, sets=3, vikings=2)
    assert scored.total == 17


def test_rule_24_gold_scores_nothing():
    assert score(position(gold=50, vikings=0), 0).total == 0


def test_rule_24_hand_points_count_only_in_hand_and_printed_points_only_in_front():
    assert score(position(vikings=0, front=["hoard"]), 0).total == 7
    assert score(position(vikings=0, hand=["hoard"]), 0).total == 4
    assert score(position(vikings=0, hand=["longhouse"]), 0).total == 0


@pytest.mark.parametrize("vikings", [1, 5, 12])
def test_rule_24_every_viking_counts(vikings):
    assert score(position(vikings=vikings), 0).total == vikings


def test_rule_25_five_cards_of_one_clan_are_a_set():
    assert set_bonus(front=["farm"] * 4) == 0
    assert set_bonus(front=["farm"] * 4 + ["longhouse"]) == 7


def test_rule_25_one_card_of_each_clan_is_a_set():
    assert set_bonus(front=ONE_OF_EACH_CLAN[1:]) == 0
    assert set_bonus(front=ONE_OF_EACH_CLAN) == 3


def test_rule_25_basic_cards_have_no_clan():
    assert set_bonus(front=["shield"] * 5 + ONE_OF_EACH_CLAN[1:]) == 0


def test_rule_25_cards_in_hand_complete_no_set():
    assert set_bonus(front=["farm"] * 4, hand=ONE_OF_EACH_CLAN) == 0


def test_rule_25_a_card_may_count_in_both_sets():
    assert set_bonus(front=["farm"] * 4 + ONE_OF_EACH_CLAN) == 7 + 3


def test_rule_25_each_bonus_scores_once():
    assert set_bonus(front=ONE_OF_EACH_CLAN * 2) == 3
    assert set_bonus(front=["farm"] * 8) == 7


def test_rule_26_the_highest_score_wins():
    final = result(position(vikings=0, front=["farm"], others=[player(), player(vikings=3)]))
    assert (final.winners, final.places) == ((1,), (3, 1, 2))
    assert not final.tie_broken


def test_rule_26_a_tie_goes_to_more_cards_in_front():
    final = result(position(vikings=5, others=[player(vikings=3, front=["farm"])]))
    assert final.winners == (1,)
    assert final.tie_broken


def test_rule_26_a_tie_after_that_is_shared():
    final = result(position(gold=9, others=[player(vikings=1), player()]))
    assert (final.winners, final.places) == ((0, 2), (1, 3, 1))
    assert not final.tie_broken


def test_rule_27_a_hand_is_seen_only_by_its_owner_and_its_size_by_all():
    game = position(hand=["hoard", "farm"], others=[player(hand=["shield"])])
    assert ids(view(game, 0).hand) == ["hoard", "farm"]
    assert ids(view(game, 1).hand) == ["shield"]
    assert view(game).hand == ()
    assert [seated.hand_size for seated in view(game).players] == [2, 1]


def test_rule_27_purchases_and_the_discard_pile_are_public():
    game = after(position(gold=1, others=[player(hand=["shield"])]), Buy(0), Discard("shield"))
    assert view(game).history[0].card == "farm"
    assert ids(view(game).discards) == ["shield"]


def test_rule_27_a_drawn_card_stays_secret():
    def drawing(card):
        return after(position(front=["raven"], deck=[card, "farm"]), Activate("raven"))

    assert view(drawing("hoard"), 1) == view(drawing("shield"), 1)
    assert view(drawing("hoard"), 0) != view(drawing("shield"), 0)


def test_rule_27_only_its_owner_sees_hand_points_in_a_score():
    game = position(hand=["hoard"])
    assert [view(game, seat).score(0).total for seat in (0, 1, None)] == [9, 5, 5]


def test_rule_27_hand_points_are_shown_to_all_at_the_end():
    assert view(replace(position(hand=["hoard"]), over=True)).score(0).total == 9


@pytest.mark.parametrize("seat", [1, None])
def test_rule_27_a_refusal_tells_the_others_nothing_about_the_movers_hand(seat):
    seen = view(position(hand=["hoard"], others=[player(hand=["hoard"])]), seat)
    assert legal_actions(seen) == []
    assert refusal(seen, Discard("hoard")) == refusal(seen, Discard("farm"))
    assert refusal(seen, Discard("hoard")).reason is Reason.NOT_YOUR_TURN


def test_rule_27_a_game_in_a_log_line_names_no_card():
    assert "hoard" not in repr(position(hand=["hoard"], deck=["hoard"]))


@pytest.mark.parametrize("seat", [-1, 2])
def test_rule_27_a_seat_that_does_not_exist_has_no_view(seat):
    with pytest.raises(ValueError, match="no seat"):
        view(position(), seat)
