"""A card can ask a question, which the same player answers with their next action."""

import pytest

from engine import Activate, Buy, Choose, Discard, Level, Pass, Play, choose, legal_actions, view
from engine.cards.effects import (
    DrawCards,
    ExtraActions,
    GainGold,
    GainVikings,
    GoldWhen,
    OneOf,
    PayCard,
    PayGold,
    RecoverCard,
    TakeGold,
)
from engine.game.deal import replay
from engine.game.moves import takes_from_deck
from engine.game.snapshot import dump_game, load_game
from engine.game.transcript import read_transcript, verify, write_transcript
from engine.players import least_committing
from engine.players.coaching import advice
from engine.players.sampling import known_hands
from engine.rules.checks import Reason
from tests.support.positions import after, ids, player, position, random_game, refused
from tests.support.questions import with_effects

SELLING = with_effects(farm=(PayCard(), GainGold(4)), attack=(PayCard(), GainVikings(2)))
ASKING = with_effects(
    farm=(PayCard(), GainGold(4)),
    raider=(OneOf((GainVikings(1), TakeGold(3))),),
    raven=(RecoverCard(),),
    war_horn=(RecoverCard(), ExtraActions(1), GainVikings(1)),
)


def asked(card, **own):
    return after(position(front=[card], cards=ASKING, **own), Activate(card))


def test_rule_21_a_question_keeps_the_turn_and_only_its_answers_are_legal():
    game = asked("farm", gold=9, hand=["shield", "hoard", "shield"])
    assert (game.to_move, game.players[0].gold) == (0, 9)
    assert legal_actions(game) == [Choose("shield"), Choose("hoard")]
    assert legal_actions(view(game, 1)) == []
    for other in (Buy(0), Discard("shield"), Pass()):
        assert refused(game, other).reason is Reason.MUST_CHOOSE
    for wrong in (Choose(), Choose("farm"), Choose("kraken"), Choose(option=0), Choose("hoard", 0)):
        assert refused(game, wrong).reason is Reason.NOT_A_CHOICE
    assert refused(position(hand=["shield"]), Choose("shield")).reason is Reason.NO_QUESTION


def test_a_card_given_up_as_a_cost_gains_no_viking_and_the_ability_follows():
    game = after(asked("farm", hand=["shield", "hoard"]), Choose("shield"))
    mover = game.players[0]
    assert (ids(mover.hand), ids(game.discards)) == (["hoard"], ["shield"])
    assert (mover.gold, mover.vikings, game.to_move) == (4, 5, 1)


def test_a_question_with_no_answer_cannot_be_asked():
    for game, action in (
        (position(front=["farm"], cards=SELLING), Activate("farm")),
        (position(hand=["attack"], cards=SELLING), Play("attack")),  # it cannot pay with itself
        (position(front=["raven"], cards=ASKING), Activate("raven")),
    ):
        assert refused(game, action).reason is Reason.NOTHING_TO_CHOOSE
        assert action not in legal_actions(game)


def test_an_options_target_comes_with_the_answer_and_needs_something_to_take():
    game = asked("raider", others=[player(), player(gold=5)])
    assert legal_actions(game) == [Choose(option=0), Choose(option=1, target=2)]
    assert [seat.gold for seat in after(game, Choose(option=1, target=2)).players] == [3, 0, 2]
    assert after(game, Choose(option=0)).players[0].vikings == 6


def test_an_option_is_offered_only_if_the_gold_left_after_the_price_pays_for_it():
    cards = with_effects(war_horn=(OneOf((PayGold(2), PayGold(3))),))
    cost = cards["war_horn"].cost
    game = position(gold=cost + 2, hand=["war_horn"], cards=cards)
    assert legal_actions(after(game, Play("war_horn"))) == [Choose(option=0)]
    poor = position(gold=cost + 1, hand=["war_horn"], cards=cards)
    assert refused(poor, Play("war_horn")).reason is Reason.NOTHING_TO_CHOOSE


def test_a_card_from_the_discard_pile_goes_to_the_hand_for_all_to_see():
    game = position(front=["raven"], hand=["hoard"], cards=ASKING)
    game = after(game, Discard("hoard"), Activate("harbour"), Activate("raven"), Choose("hoard"))
    assert (ids(game.players[0].hand), game.discards) == (["hoard"], ())
    assert len(known_hands(view(game, 1))[0]) == 1


def test_rule_21_cards_that_fetch_cannot_fetch_each_other():
    game = position(gold=9, hand=["war_horn", "war_horn", "shield"], cards=ASKING)
    game = after(game, Discard("war_horn"), Activate("harbour"))
    assert refused(game, Play("war_horn")).reason is Reason.NOTHING_TO_CHOOSE


def test_nothing_is_drawn_or_rewarded_until_the_question_is_answered():
    cards = with_effects(farm=(PayCard(), DrawCards(1)), merchant=(GoldWhen(2, "activate"),))
    game = position(front=["farm", "merchant"], hand=["shield"], cards=cards)
    pending = after(game, Activate("farm"))
    assert not takes_from_deck(game, pending) and pending.players == game.players
    answered = after(pending, Choose("shield")).players[0]
    assert (ids(answered.hand), answered.gold) == (["raven"], 2)


def test_a_question_outlasts_a_snapshot():
    game = asked("farm", hand=["shield"])
    assert load_game(dump_game(game), ASKING) == game


def test_a_game_with_choices_is_written_and_verified():
    end = random_game(3, 2, SELLING)[0][-1]
    assert any(isinstance(event.action, Choose) for event in end.history)
    assert verify(read_transcript(write_transcript(end, (2).to_bytes(8), ()))) == end


def test_a_time_out_asks_no_question_and_answers_with_the_least_card():
    game = position(front=["farm", "trade_ship"], hand=["hoard", "shield"], cards=ASKING)
    assert least_committing(view(game, 0)) == Activate("trade_ship")
    assert least_committing(view(after(game, Activate("farm")), 0)) == Choose("shield")


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_computers_ask_a_question_for_its_best_answer_and_then_give_it(level):
    cards = with_effects(raider=(OneOf((GainVikings(1), GainVikings(6))),))
    game = position(front=["raider", "trade_ship"], vikings=1, cards=cards)
    assert choose(view(game, 0), level) == Activate("raider")
    assert choose(view(after(game, Activate("raider")), 0), level) == Choose(option=1)


def test_advice_tells_the_answers_apart():
    seen = view(asked("farm", hand=["hoard", "shield"]), 0)
    assert [each.action for each in advice(seen, search=False)] == [
        Choose("shield"),
        Choose("hoard"),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_every_kind_of_question_is_answered_in_games_that_replay(seed):
    positions, actions = random_game(2 + seed % 3, seed, ASKING)
    assert replay(positions[0], [e.action for e in positions[-1].history if e.action]) == positions
    for game, action in zip(positions, actions, strict=False):
        assert isinstance(action, Choose) == bool(game.turn.asking)
        assert choose(view(game, game.to_move), Level.NORMAL) in legal_actions(game)
