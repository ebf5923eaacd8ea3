"""What each level plays."""

import pytest
from msgspec.structs import replace

from engine import Activate, Buy, Play, apply, builtin_cards, legal_actions, new_game, view
from engine.cards import SetBonuses
from engine.game.views import own_view
from engine.players import Level, appraise, choose, rank, search
from engine.rules.events import Ending
from engine.simulation import play_game, summarise
from tests.support.positions import CARDS, player, position, random_game

THINKERS = [Level.NORMAL, Level.HARD]


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "WORK", 3000)


def every_card(**changes):
    return replace(CARDS, cards=tuple(replace(card, **changes) for card in CARDS.cards))


ODD_SETS = {
    "no harbour": replace(CARDS, harbour=None, players={}),
    "no clans": replace(every_card(clan=None), sets=SetBonuses()),
    "huge costs": every_card(cost=99),
    "huge points": every_card(cost=0, points=99, hand_points=99),
    "no points": every_card(points=0, hand_points=0),
    "two rounds": replace(CARDS, round_limit=2),
}


@pytest.mark.parametrize("cards", ODD_SETS.values(), ids=ODD_SETS)
@pytest.mark.parametrize("rounds", [3, pytest.param(12, marks=pytest.mark.slow)])
def test_every_level_finishes_a_game_of_any_card_set(cards, rounds):
    cards = replace(cards, round_limit=min(rounds, cards.round_limit))
    record = play_game(cards, list(Level), seed=0, number=0)
    assert record.winners and record.rounds <= cards.round_limit


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [
        (Level.EASY, Level.RANDOM, 20),
        (Level.NORMAL, Level.EASY, 20),
        pytest.param(Level.HARD, Level.EASY, 1, marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize(
    "name", ["classic", *(pytest.param(name, marks=pytest.mark.slow) for name in ("saga", "jarls"))]
)
def test_the_stronger_level_wins_most_games(name, stronger, weaker, games):
    cards = builtin_cards(name)
    records = [play_game(cards, [stronger, weaker], 0, number) for number in range(games)]
    assert summarise(cards, records).wins_by_player[stronger].value > 0.6


@pytest.mark.parametrize("level", [Level.EASY, *THINKERS])
def test_cards_are_judged_by_their_effects_and_not_their_names(level):
    def new_id(card_id):
        return card_id[::-1]

    disguised = tuple(replace(c, id=new_id(c.id), name={"en": "Card"}) for c in CARDS.cards)
    renamed = replace(CARDS, cards=disguised, starter=new_id(CARDS.starter))

    def move(cards, named):
        market = [named(card) for card in ("farm", "hoard", "wharf", "raider", "raven", "village")]
        deck, rival = [named("raven")] * 9, player(cards=cards)
        game = position(cards=cards, gold=6, market=market, deck=deck, others=[rival])
        return choose(own_view(game), level)

    assert move(renamed, new_id) == move(CARDS, str)


@pytest.mark.parametrize("level", THINKERS)
def test_the_last_turn_is_played_for_points(level):
    game = position(gold=9, hand=["longhouse", "trade_ship"], front=["farm"])
    assert choose(own_view(replace(game, ending=Ending.DECK)), level) == Play("longhouse")


@pytest.mark.parametrize(("rival_vikings", "ends_it"), [(1, True), (15, False)])
def test_normal_takes_the_last_card_of_the_deck_only_with_a_lead(rival_vikings, ends_it):
    game = position(gold=9, front=["farm"], deck=["raven"], others=[player(vikings=rival_vikings)])
    assert isinstance(choose(own_view(game), Level.NORMAL), Buy) == ends_it


def test_easy_usually_lays_sagas_trade_ship():
    cards = builtin_cards("saga")
    records = [play_game(cards, [Level.EASY] * 2, 0, number) for number in range(10)]
    assert summarise(cards, records).starter_laid.value > 0.9


def test_normal_robs_the_leader():
    rivals = [player(gold=5, vikings=2), player(gold=5, vikings=12)]
    order = [action for action, _ in rank(own_view(position(front=["raider"], others=rivals)))]
    assert order.index(Activate("raider", 2)) < order.index(Activate("raider", 1))


@pytest.mark.parametrize("judge", [rank, appraise])
def test_every_legal_action_is_valued_and_the_best_comes_first(judge):
    for game in random_game(3, 0, CARDS)[0][::9]:
        valued = judge(own_view(game))
        assert sorted(map(repr, dict(valued))) == sorted(map(repr, legal_actions(game)))
        assert [value for _, value in valued] == sorted(dict(valued).values(), reverse=True)


def test_an_appraisal_is_in_points_of_final_margin():
    own = player(vikings=9, hand=["shield"])
    game = replace(position(vikings=4, others=[own]), to_move=1, ending=Ending.DECK)
    best, margin = appraise(own_view(game))[0]
    final = view(apply(game, best)).result.scores
    assert margin == final[1].total - final[0].total + search.WIN_POINTS


def test_the_search_is_bounded_when_games_are_very_long(monkeypatch):
    endless = replace(every_card(cost=99), round_limit=200)
    made, make = [], search.make
    monkeypatch.setattr(search, "make", lambda *call: made.append(1) or make(*call))
    monkeypatch.setattr(search, "LONGEST_PLAYOUT", 100)
    appraise(own_view(new_game(endless, 4, b"long")))
    assert 0 < len(made) <= search.WORK


def test_only_the_seat_to_move_can_choose():
    with pytest.raises(ValueError, match="turn"):
        choose(view(position(), 1), Level.NORMAL)
    assert rank(view(position(), 1)) == appraise(view(position())) == []
