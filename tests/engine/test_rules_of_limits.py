"""Rules 12 to 17 of docs/rules.md."""

from msgspec.structs import replace

from engine import Activate, Buy, Discard, Pass, Play, legal_actions
from engine.rules.actions import ActionKind
from engine.rules.checks import Reason
from tests.support.positions import CARDS, after, ids, player, position, refused


def test_rule_12_without_vikings_a_player_may_only_buy_or_discard():
    game = position(vikings=0, gold=9, hand=["longhouse"], front=["trade_ship"])
    assert {type(action) for action in legal_actions(game)} == {Buy, Discard}
    assert refused(game, Play("longhouse")).reason is Reason.NO_VIKINGS


def test_rule_12_without_vikings_even_a_free_activation_is_refused():
    game = position(vikings=0, gold=9, front=["trade_ship"])
    assert refused(game, Activate("trade_ship")).reason is Reason.NO_VIKINGS


def test_rule_12_spending_the_last_viking_limits_the_rest_of_the_turn():
    game = after(position(vikings=1, hand=["farm"], front=["wharf", "farm"]), Activate("wharf"))
    assert {type(action) for action in legal_actions(game)} == {Buy, Discard, Pass}


def test_rule_13_there_is_no_room_for_a_ninth_card_in_front():
    game = position(gold=9, hand=["farm"], front=["shield"] * 8)
    assert refused(game, Play("farm")).reason is Reason.FRONT_FULL


def test_rule_13_with_eight_cards_in_front_a_one_shot_can_still_be_played():
    game = position(hand=["attack"], front=["shield"] * 8)
    assert Play("attack", target=1) in legal_actions(game)


def test_rule_13_there_is_no_hand_limit():
    assert len(after(position(gold=1, hand=["shield"] * 30), Buy(0)).players[0].hand) == 31


def test_rule_14_the_printed_cost_is_paid_to_buy_and_again_to_play():
    bought = after(position(gold=7, market=["longhouse"] * 6), Buy(0), Activate("harbour"))
    assert bought.current.gold == 4
    assert after(bought, Play("longhouse")).players[0].gold == 1


def test_rule_14_a_card_in_hand_cannot_be_played_without_its_cost():
    refusal = refused(position(gold=2, hand=["longhouse"]), Play("longhouse"))
    assert (refusal.reason, refusal.need, refusal.have) == (Reason.TOO_LITTLE_GOLD, 3, 2)


def test_rule_15_a_location_card_gives_gold():
    assert after(position(front=["lookout"]), Activate("lookout")).players[0].gold == 4


def test_rule_15_anyone_may_trade_a_viking_for_two_gold_at_the_harbour():
    game = after(position(), Activate("harbour"), Activate("harbour"))
    assert [(seated.gold, seated.vikings) for seated in game.players] == [(2, 4), (2, 4)]


def test_rule_15_the_harbour_is_used_once_a_turn():
    game = after(position(hand=["war_horn"]), Play("war_horn"), Activate("harbour"))
    assert refused(game, Activate("harbour")).reason is Reason.ALREADY_USED


def test_rule_15_the_harbour_takes_the_turns_one_viking():
    game = after(position(front=["wharf"]), Activate("wharf"))
    assert refused(game, Activate("harbour")).reason is Reason.VIKING_ALREADY_SPENT


def test_rule_15_a_card_set_may_do_without_the_harbour():
    game = position(gold=1, cards=replace(CARDS, harbour=None))
    assert refused(game, Activate("harbour")).reason is Reason.NOT_IN_FRONT


def test_rule_16_the_pools_never_run_out():
    game = position(gold=999, vikings=999, hand=["shield"], front=["farm"])
    assert after(game, Discard("shield")).players[0].vikings == 1000
    assert after(game, Activate("farm")).players[0].gold == 1001


def test_rule_17_a_player_with_no_legal_action_rests_and_gains_a_viking():
    game = after(position(others=[player(vikings=0)]), Activate("harbour"))
    assert (game.history[-1].seat, game.history[-1].deed) == (1, ActionKind.REST)
    assert (game.players[1].vikings, game.players[1].turns) == (1, 1)
    assert (game.round, game.to_move) == (2, 0)


def test_rule_17_the_whole_table_may_rest_in_a_row():
    game = position(vikings=0, gold=0, hand=["war_horn"], others=[player(vikings=0)] * 2)
    game = after(game, Discard("war_horn"))
    assert [event.deed for event in game.history] == [
        ActionKind.DISCARD,
        ActionKind.REST,
        ActionKind.REST,
    ]
    assert game.to_move == 0


def test_rule_17_a_player_with_one_poor_move_must_make_it():
    game = after(position(others=[player(vikings=0, hand=["hoard"])]), Activate("harbour"))
    assert legal_actions(game) == [Discard("hoard")]


def test_rule_17_nobody_may_pass_a_main_action():
    assert refused(position(), Pass()).reason is Reason.MUST_ACT


def test_rule_17_a_pass_declines_every_extra_action_and_discard():
    game = position(hand=["war_horn", "shield"], front=["holy_oak"])
    game = after(game, Play("war_horn"), Activate("holy_oak"), Pass())
    assert (game.to_move, ids(game.players[0].hand)) == (1, ["shield"])


def test_rule_17_a_turn_whose_extras_cannot_be_used_ends_without_a_rest():
    game = after(position(vikings=1, hand=["war_horn"]), Play("war_horn"))
    assert (game.to_move, game.players[0].vikings) == (1, 0)
    assert [event.deed for event in game.history] == [ActionKind.PLAY]
