"""Rules 7 to 11 of docs/rules.md."""

from engine import Activate, Buy, Discard, Pass, Play, legal_actions
from engine.rules.checks import Reason
from tests.support.positions import after, ids, player, position, refused

HORN = Play("war_horn")  # costs a Viking and leaves two actions


def test_rule_07_a_turn_is_one_of_four_actions():
    game = position(gold=9, hand=["farm"], front=["trade_ship"])
    assert {type(action) for action in legal_actions(game)} == {Buy, Play, Discard, Activate}
    assert {after(game, action).to_move for action in legal_actions(game)} == {1}


def test_rule_07_a_card_may_grant_more_actions():
    game = after(position(gold=9, hand=["war_horn"]), HORN, Buy(0))
    assert game.to_move == 0
    assert after(game, Buy(1)).to_move == 1


def test_rule_07_turns_go_round_the_table():
    game, order = position(others=[player(), player()]), []
    for _ in range(4):
        order.append((game.round, game.to_move))
        game = after(game, Activate("harbour"))
    assert order == [(1, 0), (1, 1), (1, 2), (2, 0)]


def test_rule_08_a_bought_card_costs_only_gold_and_goes_to_the_hand():
    buyer = after(position(gold=5, market=["longhouse"] * 6), Buy(0)).players[0]
    assert (buyer.gold, buyer.vikings) == (2, 5)
    assert (ids(buyer.hand), buyer.front) == (["longhouse"], ())


def test_rule_08_the_top_of_the_deck_fills_the_slot_at_once():
    game = after(position(gold=1, deck=["hoard", "raven"]), Buy(2))
    assert ids(game.market) == ["farm", "farm", "hoard", "farm", "farm", "farm"]
    assert ids(game.deck) == ["raven"]


def test_rule_08_a_card_that_costs_too_much_cannot_be_bought():
    refusal = refused(position(gold=2, market=["longhouse"] * 6), Buy(0))
    assert (refusal.reason, refusal.card.id) == (Reason.TOO_LITTLE_GOLD, "longhouse")
    assert (refusal.need, refusal.have) == (3, 2)


def test_rule_09_a_played_card_costs_gold_and_a_viking_and_stays_in_front():
    builder = after(position(gold=4, hand=["longhouse"]), Play("longhouse")).players[0]
    assert (builder.gold, builder.vikings) == (1, 4)
    assert (builder.hand, ids(builder.front)) == ((), ["longhouse"])


def test_rule_09_playing_a_card_does_not_use_its_ability():
    assert after(position(gold=1, hand=["farm"]), Play("farm")).players[0].gold == 0


def test_rule_09_a_one_shot_acts_at_once_and_is_discarded():
    game = after(position(hand=["war_horn"]), HORN)
    assert game.turn.actions == 2
    assert (game.players[0].vikings, game.players[0].front) == (4, ())
    assert ids(game.discards) == ["war_horn"]


def test_rule_09_only_a_card_in_hand_can_be_played():
    assert refused(position(gold=9, front=["farm"]), Play("farm")).reason is Reason.NOT_IN_HAND


def test_rule_10_a_discard_gains_a_viking():
    game = after(position(hand=["shield", "shield"]), Discard("shield"))
    assert (game.players[0].vikings, ids(game.players[0].hand)) == (6, ["shield"])
    assert ids(game.discards) == ["shield"]


def test_rule_10_an_extra_action_does_not_allow_a_second_discard():
    game = after(position(hand=["war_horn", "shield", "farm"]), HORN, Discard("shield"))
    assert refused(game, Discard("farm")).reason is Reason.ALREADY_DISCARDED


def test_rule_10_a_granted_discard_uses_no_action_and_gains_its_viking():
    game = position(hand=["war_horn", "shield"], front=["holy_oak"])
    game = after(game, HORN, Activate("holy_oak"), Discard("shield"))
    assert (game.to_move, game.turn.actions, game.current.vikings) == (0, 1, 5)


def test_rule_10_granted_discards_come_on_top_of_the_ordinary_one():
    game = position(hand=["war_horn", *["shield"] * 4], front=["holy_oak"])
    game = after(game, HORN, Activate("holy_oak"), *[Discard("shield")] * 3)
    assert (game.to_move, ids(game.players[0].hand)) == (1, ["shield"])


def test_rule_10_a_granted_discard_is_optional_and_expires_with_the_turn():
    game = position(hand=["shield", "shield"], front=["holy_oak"])
    next_turn = after(game, Activate("holy_oak"), Pass(), Activate("harbour"))
    assert len(next_turn.current.hand) == 2
    assert after(next_turn, Discard("shield")).to_move == 1


def test_rule_11_a_card_is_activated_from_the_turn_after_it_was_played():
    game = after(position(gold=1, hand=["war_horn", "farm"]), HORN, Play("farm"))
    assert refused(game, Activate("farm")).reason is Reason.JUST_PLAYED
    assert Activate("farm") in legal_actions(after(game, Pass(), Activate("harbour")))


def test_rule_11_a_new_copy_does_not_tire_the_one_already_in_front():
    game = position(gold=1, hand=["war_horn", "farm"], front=["farm"])
    assert after(game, HORN, Play("farm"), Activate("farm")).players[0].gold == 2


def test_rule_11_each_card_says_whether_it_costs_a_viking():
    game = position(front=["lookout", "farm"])
    assert after(game, Activate("lookout")).players[0].vikings == 4
    assert after(game, Activate("farm")).players[0].vikings == 5


def test_rule_11_only_one_viking_is_spent_on_activations_in_a_turn():
    game = after(position(front=["wharf", "lookout", "farm"]), Activate("wharf"))
    assert refused(game, Activate("lookout")).reason is Reason.VIKING_ALREADY_SPENT
    assert Activate("farm") in legal_actions(game)


def test_rule_11_the_viking_paid_to_play_a_card_is_not_that_one():
    game = after(position(hand=["war_horn"], front=["lookout"]), HORN)
    assert Activate("lookout") in legal_actions(game)


def test_rule_11_a_card_is_activated_once_a_turn():
    game = after(position(hand=["war_horn"], front=["farm"]), HORN, Activate("farm"))
    assert refused(game, Activate("farm")).reason is Reason.ALREADY_USED
    assert Activate("farm") in legal_actions(after(game, Pass(), Activate("harbour")))


def test_rule_11_two_copies_are_each_activated_once():
    game = position(hand=["war_horn"], front=["farm", "farm"])
    assert after(game, HORN, Activate("farm"), Activate("farm")).players[0].gold == 4


def test_rule_11_only_ones_own_cards_in_front_are_activated():
    game = position(hand=["farm"], others=[player(front=["farm"])])
    assert refused(game, Activate("farm")).reason is Reason.NOT_IN_FRONT


def test_rule_11_a_card_without_an_ability_cannot_be_activated():
    assert refused(position(front=["merchant"]), Activate("merchant")).reason is Reason.NO_ABILITY
