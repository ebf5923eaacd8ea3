"""`normal` does not end a game that it can see it would lose."""

import pytest
from msgspec.structs import replace

from engine import (
    Activate,
    Buy,
    Level,
    Play,
    apply,
    choose,
    legal_actions,
    score,
    view,
)
from engine.cards.effects import DrawCards, ExtraActions, GainVikings, WhenLaid
from engine.game.views import position_seen
from engine.players.sampling import known_hands
from engine.players.vetoes import is_vetoed
from engine.rules.checks import legal_moves
from engine.rules.position import action_of
from tests.support.positions import CARDS, player, position
from tests.support.questions import with_effects

SEVEN = ["shield"] * 7


def last_seat(lead, cards=CARDS, **own):
    """The last seat is to move, and laying its Farm would leave it this far ahead."""
    game = position(gold=9, cards=cards, **{"front": SEVEN, "hand": ["farm"]} | own)
    total = score(apply(game, Play("farm")), 0).total
    return replace(game, players=(player(vikings=total - lead), game.players[0]), to_move=1)


def barred(game):
    seen = view(game, game.to_move)
    here = position_seen(seen)
    known = known_hands(seen)
    return [action_of(move) for move in legal_moves(here) if is_vetoed(seen, here, known, move)]


@pytest.mark.parametrize(("lead", "ends"), [(-20, False), (-2, False), (-1, False), (9, True)])
def test_the_eighth_card_is_laid_only_if_it_does_not_lose(lead, ends):
    assert (choose(view(last_seat(lead), 1), Level.NORMAL) == Play("farm")) == ends


def test_a_tie_that_cards_in_front_would_win_is_no_loss():
    assert barred(last_seat(0)) == []


def test_taking_the_decks_last_card_is_an_ending_too():
    game = last_seat(-9, front=["raven"], deck=["farm"], market=["farm"])
    assert barred(game) == [Buy(0), Activate("raven")]


@pytest.mark.parametrize(("vikings", "lost"), [(2, True), (3, False)])
def test_what_the_rest_of_the_turn_can_score_counts(vikings, lost):
    cards = with_effects(farm=(WhenLaid(1, "actions"),), shield=(GainVikings(vikings),))
    assert (Play("farm") in barred(last_seat(-3, cards))) == lost


def test_with_nothing_but_losing_moves_it_still_makes_one():
    cards = replace(CARDS, harbour=None)
    game = position(gold=9, deck=["farm"], others=[player(vikings=50)], cards=cards)
    assert choose(view(game, 0), Level.NORMAL) in legal_actions(game)


def test_it_does_not_gamble_on_the_last_card_of_the_deck():
    cards = with_effects(raven=(DrawCards(1), ExtraActions(1)))
    game = last_seat(-9, cards, front=["raven"], deck=["hoard"])
    assert Activate("raven") in barred(game)
