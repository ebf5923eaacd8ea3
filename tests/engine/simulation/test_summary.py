"""From games to figures."""

import pytest
from msgspec.structs import replace

from engine.cards import Clan
from engine.cards.effects import GainGold, GainVikings, OneOf, PayGold
from engine.players import Level
from engine.rules.events import Ending
from engine.rules.scoring import Score
from engine.simulation import Record, play_game, summarise, survey
from engine.simulation.estimates import mean_of, median_of, ratio_of, share_of
from engine.simulation.games import SeatRecord
from tests.support.positions import CARDS


def record(winners, bought=((), ()), offered=(), rounds=20, end=Ending.DECK):
    seats = tuple(
        SeatRecord(level, rounds, 5, Score(10, 1, 3, 2), frozenset(cards), frozenset(clans))
        for level, cards, clans in zip(("normal", "easy"), bought, ([Clan.LORE], []), strict=True)
    )
    return Record(seats, rounds, end, winners, frozenset(offered))


def test_a_shared_win_is_divided():
    summary = summarise(CARDS, [record(winners=(0,)), record(winners=(0, 1))])
    assert [wins.value for wins in summary.wins_by_seat] == [0.75, 0.25]
    assert summary.wins_by_player["easy"].value == 0.25
    assert summary.wins_by_clan[Clan.LORE].value == 0.75


def test_a_card_counts_only_in_the_games_that_offered_it():
    games = [
        record(winners=(0,), offered=["farm"], bought=(["farm"], [])),
        record(winners=(0,), offered=["farm"], bought=(["farm"], ["farm"])),
        record(winners=(1,), offered=["farm"]),
        record(winners=(1,), offered=["raven"]),
    ]
    figures = {each.card.id: each for each in summarise(CARDS, games).cards}
    assert figures["farm"].taken.value == pytest.approx(2 / 3)
    assert figures["farm"].wins.value == pytest.approx(2 / 3)
    assert (figures["raven"].taken.value, figures["raven"].taken.samples) == (0, 1)
    assert figures["hoard"].taken.percent() == "-"


def test_a_survey_accounts_for_every_game():
    summary = survey(CARDS, players=3, games=6)
    assert sum(summary.lengths.values()) == summary.games == 6
    assert sum(share.value for share in summary.endings.values()) == pytest.approx(1)
    assert sum(wins.value for wins in summary.wins_by_seat) == pytest.approx(1)
    *parts, total = (mean.value for mean in summary.points.values())
    assert sum(parts) == pytest.approx(total)


def test_the_players_move_on_by_a_seat_in_each_game():
    levels = [Level.NORMAL, Level.EASY, Level.RANDOM]
    firsts = [play_game(CARDS, levels, 0, number).seats[0].player for number in range(4)]
    assert firsts == [*levels, Level.NORMAL]


def test_intervals_match_their_textbook_values():
    assert share_of([1] * 50 + [0] * 50).percent() == "50.0% (40.4% to 59.6%)"
    assert share_of([0] * 100).percent() == "0.0% (0.0% to 3.7%)"
    assert mean_of([0, 10] * 50).number() == "5.0 (4.0 to 6.0)"
    assert median_of(range(1, 101)).number() == "50.5 (40.0 to 61.0)"
    assert ratio_of([(1, 10), (9, 30)] * 50).percent() == "25.0% (23.5% to 26.5%)"


def test_an_opening_card_counts_only_when_no_rival_was_dealt_it():
    def dealt(winner, *hands):
        game = record(winners=(winner,))
        seats = [replace(s, opening=frozenset(h)) for s, h in zip(game.seats, hands, strict=True)]
        return replace(game, seats=tuple(seats))

    games = [dealt(0, "ab", "ac"), dealt(1, "ab", "ab"), dealt(1, "ad", "ac"), dealt(1, "ac", "ab")]
    summary = summarise(CARDS, games)
    assert {card: wins.samples for card, wins in summary.wins_by_opening.items()} == {
        "b": 2,
        "c": 3,
        "d": 1,
    }
    assert summary.opening_shift.startswith("b, +50.0")


@pytest.mark.parametrize(("cost", "rich"), [(0, 1), (99, 0)])
def test_the_measures_follow_what_the_cards_allow(cost, rich):
    peaceful = [replace(card, cost=cost, points=9, effects=()) for card in CARDS.cards]
    summary = survey(replace(CARDS, cards=tuple(peaceful), round_limit=12), players=2, games=4)
    assert (summary.rich_turns.value, summary.starter_laid.value > 0) == (rich, bool(rich))
    assert (summary.takings.value, summary.activated.samples) == (0, 0)
    lively = survey(CARDS, players=2, games=4)
    assert lively.takings.value > 0 and lively.activated.value > 0


def test_first_moves_clan_followers_and_choices_are_counted_by_player():
    def played(*seats):
        game = record(winners=(0,))  # in which the first seat follows a clan
        both = zip(game.seats, seats, strict=True)
        return replace(game, seats=tuple(replace(s, first_move=m, choices=n) for s, (m, n) in both))

    games = [played(("play a", 1), ("buy a", 2)), played(("play b", 0), ("buy a", 5))]
    summary = summarise(CARDS, [*games, games[0]])
    assert (summary.commonest_first_move, summary.same_first_move.value) == ("buy a", 0.5)
    assert summary.clan_followers.value == 0.5
    assert summary.choices.value == pytest.approx(11 / 6)


@pytest.mark.parametrize(("other", "choices"), [(GainGold(1), 3), (PayGold(9), 0)])
def test_an_answer_is_no_move_of_its_own_and_a_forced_one_is_no_choice(other, choices):
    harbour = replace(CARDS.harbour, needs_viking=False, effects=(OneOf((GainVikings(9), other)),))
    dear = tuple(replace(card, cost=99) for card in CARDS.cards)
    cards = replace(CARDS, harbour=harbour, cards=dear, round_limit=3)
    game = play_game(cards, [Level.NORMAL] * 2, 0, 0)
    assert game.moves == 6
    assert {(s.first_move, s.choices) for s in game.seats} == {("activate harbour", choices)}
