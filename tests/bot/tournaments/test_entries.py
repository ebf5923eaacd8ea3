"""Who gets into a tournament and out of it, and when it starts."""

import pytest
from msgspec.structs import replace

from bot.tables.model import DAY, HOUR, Person
from bot.tables.refused import Refused
from bot.tournaments import entries, rounds
from bot.tournaments.model import MOST_ENTRANTS, WIN, CancelReason, Exit, Outcome, Stage
from bot.tournaments.standings import standings, winner
from tests.support.tournaments import running, won

ORGANISER, PLAYER, LATE = Person(1, "P1"), Person(2, "P2"), Person(500, "Late")
MODERATOR = Person(600, "Moderator", moderator=True)


def signing_up(people, **terms):
    return replace(running(people, 2), stage=Stage.SIGN_UP, organiser=ORGANISER, **terms)


def in_round(number, people=4, length=4):
    tournament = rounds.go_on(replace(running(people, 2, length), organiser=ORGANISER))
    for _ in range(number - 1):
        tournament = after_a_round(tournament)
    return tournament


def after_a_round(tournament):
    for index in tournament.current.undecided:
        tournament = rounds.decide(tournament, index, [Outcome(WIN), Outcome(0)])
    return rounds.go_on(tournament)


def refusal(step, *arguments):
    with pytest.raises(Refused) as refused:
        step(*arguments)
    return refused.value.key.removeprefix("tournament-")


@pytest.mark.parametrize(("length", "last"), [(1, 0), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_a_latecomer_can_join_until_half_the_rounds_are_played(length, last):
    if last:
        assert entries.join(in_round(last, 4, length), LATE).entrants[-1].missed == last
    assert refusal(entries.join, in_round(last + 1, 4, length), LATE) == "too-late"


def test_whoever_joins_before_the_first_round_is_paired_has_missed_nothing():
    tournament = rounds.go_on(entries.join(running(3, 2, 1), LATE))
    assert tournament.entrants[3].missed == 0 and tournament.current.match_of(3) is not None


def test_a_latecomer_plays_the_next_round_from_no_points_and_does_not_get_its_bye():
    tournament = after_a_round(entries.join(in_round(1, people=4), LATE))
    assert [row.points for row in standings(tournament) if row.entrant == 4] == [0]
    assert tournament.current.match_of(4) is not None and tournament.length == 4


def test_a_latecomer_plays_first_even_if_everyone_else_has_had_a_bye():
    tournament = entries.join(in_round(4, people=3, length=12), Person(499, "Earlier"))
    tournament = entries.join(tournament, LATE)
    assert after_a_round(tournament).current.bye < 3


def test_a_missed_round_counts_as_one_sat_out():
    tournament = entries.join(in_round(1, people=4, length=5), LATE)
    byes = [(tournament := after_a_round(tournament)).current.bye for _ in range(4)]
    assert sorted(byes) == [0, 1, 2, 3]


def test_those_who_are_out_still_count_towards_the_size_limit():
    full = entries.leave(running(MOST_ENTRANTS, 2), PLAYER)
    assert refusal(entries.join, full, LATE) == "full"


def test_nobody_enters_a_running_tournament_twice():
    tournament = in_round(1)
    removed = entries.remove(tournament, ORGANISER, PLAYER.id)
    ways_out = {
        "withdrew": entries.leave(tournament, PLAYER),
        "absent": tournament.with_entrant(1, out=Exit.ABSENT),
        "removed": removed,
        "forgotten": entries.forget(tournament, PLAYER.id),
        "removed, then forgotten": entries.forget(removed, PLAYER.id),
    }
    for way, without in ways_out.items():
        assert refusal(entries.join, without, PLAYER) == "no-return", way
        assert without.finished().barred == without.cancelled(CancelReason.ASKED).barred == ()


def test_of_those_who_were_in_a_sign_up_only_the_removed_cannot_return():
    for without in (entries.leave(signing_up(3), PLAYER), entries.forget(signing_up(3), PLAYER.id)):
        assert entries.join(without, PLAYER).entrants[-1].user == PLAYER.id
    removed = entries.remove(signing_up(3), ORGANISER, PLAYER.id)
    assert [entrant.user for entrant in removed.entrants] == [1, 3]
    for later in (removed, entries.start(removed, ORGANISER)):
        assert refusal(entries.join, later, PLAYER) == "no-return"


def test_a_removal_is_refused_with_its_reason():
    tournament = in_round(1, people=2)
    assert refusal(entries.remove, tournament, PLAYER, ORGANISER.id) == "organiser-only"
    assert refusal(entries.remove, tournament, ORGANISER, LATE.id) == "they-are-not-in"
    assert refusal(entries.remove, tournament, ORGANISER, ORGANISER.id) == "remove-self"
    assert refusal(entries.remove, won(tournament), ORGANISER, PLAYER.id) == "over"
    rated = replace(tournament, rated=True)
    assert refusal(entries.remove, rated, ORGANISER, PLAYER.id) == "own-opponent"
    assert entries.remove(rated, MODERATOR, PLAYER.id).entrants[1].out is Exit.REMOVED


def test_at_its_start_time_it_starts_unless_too_few_came_or_it_has_already():
    started = entries.start_on_time(signing_up(5, length=None))
    assert (started.stage, started.length) == (Stage.RUNNING, 3)
    assert entries.start_on_time(signing_up(1)).cause is CancelReason.TOO_FEW
    for settled in (in_round(2), signing_up(2).cancelled(CancelReason.ASKED)):
        assert entries.start_on_time(settled) == settled


def test_only_a_sign_up_with_no_start_time_is_closed_as_idle():
    assert entries.lapse(signing_up(1), 14 * DAY).cause is CancelReason.IDLE
    assert entries.lapse(signing_up(1, starts_at=28 * DAY), 27 * DAY).open


def test_the_latest_end_counts_the_rounds_to_come():
    assert rounds.latest_end(signing_up(8, starts_at=DAY, round_length=HOUR)) == DAY + 3 * HOUR
    assert rounds.latest_end(signing_up(8, starts_at=DAY, round_length=HOUR, length=None)) is None
    second = rounds.note_end(replace(in_round(2), round_length=HOUR), DAY - 59)
    assert (second.current.ends_by, rounds.latest_end(second)) == (DAY, DAY + 2 * HOUR)


def test_a_correction_changes_the_winner_but_no_game_that_is_undecided():
    turned = [Outcome(0), Outcome(WIN)]
    assert winner(rounds.correct(won(running(2, 2)), "t", turned)).entrant == 1
    playing = in_round(1).with_match(0, table="t")
    assert rounds.correct(playing, "t", turned) == playing
