"""A table's steps in any order. Features that meet each other must leave it sound."""

import re
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from bot.chat.screens.names import seat_names
from bot.chat.screens.outcome import outcome_lines
from bot.tables import (
    clocks,
    concessions,
    lobby,
    log,
    moderation,
    ratings,
    results,
    seats,
    takebacks,
    turns,
    votes,
)
from bot.tables.model import DAY, FORGOTTEN, HOUR, Motion, Occasion, Pace, Person, Status
from bot.tables.refused import Refused
from engine import IllegalAction, builtin_cards, legal_actions
from engine.game.deal import replay
from engine.players import Level
from render.text.words import Words
from tests.support.tables import MODERATOR, open_lobby

PEOPLE = [Person(number, f"P{number}") for number in range(1, 6)]
SHORT_GAMES = replace(builtin_cards(), round_limit=8)
anyone = st.sampled_from(PEOPLE)
proposals = st.sampled_from(
    [(Motion.END, ""), (Motion.PAUSE, ""), (Motion.RESUME, "")]
    + [(Motion.PACE, pace.value) for pace in Pace]
    + [(Motion.RELEASE, str(seat)) for seat in range(4)] * 2
)
rarely = st.sampled_from([False] * 3 + [True])
playing = precondition(lambda machine: machine.table.status is Status.PLAYING)


class AnyOrder(RuleBasedStateMachine):
    @initialize(
        people=st.integers(2, 4),
        stakes=st.sampled_from(["casual", "rated", "computer", "tournament", "chess clock"]),
        pace=st.sampled_from(Pace),
        started=st.sampled_from([True, True, True, False]),
    )
    def open(self, people, stakes, pace, started):
        computers = [Level.EASY] * (stakes == "computer" and people < 4)
        table, _ = open_lobby(people, cards=SHORT_GAMES, pace=pace, computers=computers)
        self.table, self.hands_seen = replace(table, rated=stakes == "rated"), {}
        self.began = None
        if stakes == "tournament":
            self.table = replace(self.table, occasion=Occasion.TOURNAMENT, pace=Pace.LIVE)
        if stakes == "chess clock":
            options = {"occasion": Occasion.TOURNAMENT, "round_length": HOUR}
            self.table, _ = open_lobby(people, cards=SHORT_GAMES, pace=pace, **options)
        if started:
            self.take(lobby.start, PEOPLE[0])

    def take(self, step, *arguments, **options):
        before = self.table
        with suppress(Refused, IllegalAction):
            self.table = clocks.wind(before, step(before, *arguments, **options))
        self.no_vote_passed_short(before, step, arguments)
        assert self.table.log[: len(before.log)] == before.log

    def no_vote_passed_short(self, before, step, arguments):
        enacted = {"paused": Motion.PAUSE, "pace": Motion.PACE, "released": Motion.RELEASE}
        for notice in self.table.notices:
            ended = (notice.kind, notice.detail) == ("closed", "vote")
            motion = Motion.END if ended else enacted.get(notice.kind)
            if notice.number < before.notice_count or motion is None:
                continue
            spared = notice.user if motion is Motion.RELEASE else None
            if spared and before.seats[before.seat_of(spared)].present:
                warned = [n for n in before.notices if n.kind == "release-warning"]
                assert spared in [n.user for n in warned] and before.pace is Pace.NONE
                continue
            agreed = {user for vote in before.votes if vote.motion is motion for user in vote.ayes}
            agreed |= (
                {arguments[0].id} if step in (votes.propose, votes.answer, votes.end) else set()
            )
            present = {seat.user for seat in before.seats if seat.present} - {spared}
            if before.competitive and motion is not Motion.RELEASE:
                assert agreed >= set(before.owners)
            else:
                assert 2 * len(agreed & present) > len(present)

    @rule(person=anyone, step=st.sampled_from([seats.sit] * 4 + [seats.leave, lobby.start]))
    def sit_leave_or_start(self, person, step):
        self.take(step, person)

    @rule(person=anyone, really=st.sampled_from([False, False, True]))
    def forget(self, person, really):
        if really and self.table.open:
            self.take(seats.forget, person.id)
            assert person.name not in repr((self.table.seats, self.table.notices))
            assert all(person.id not in (*v.ayes, *v.noes, v.proposer) for v in self.table.votes)

    @rule(person=anyone, really=st.sampled_from([False, False, True]))
    def block(self, person, really):
        if really and self.table.open:
            forfeits = self.table.game and self.table.competitive and person.id in self.table.owners
            seat = self.table.seat_of(person.id)
            self.take(moderation.take_out, person.id)
            assert person.id not in self.table.owners
            assert not forfeits or seat in results.forfeits(self.table)

    @rule(winner=st.none() | anyone, by=st.sampled_from([MODERATOR, *PEOPLE[2:]]), early=rarely)
    def rule_on_the_result(self, winner, by, early):
        before = self.table
        if early or not before.open:
            self.take(moderation.rule, by, winner)
        if self.table != before:
            first = [placing.user for placing in results.placings(self.table) if placing.place == 1]
            assert first == ([winner.id] if winner else []) and self.table.game == before.game
            assert by.id not in self.hands_seen or not before.open

    @playing
    @rule(person=anyone, proposal=proposals)
    def propose(self, person, proposal):
        self.take(votes.propose, person, *proposal)

    @precondition(lambda machine: machine.table.votes)
    @rule(person=anyone, agree=st.sampled_from([True, True, False, None]), which=st.integers(0, 9))
    def vote(self, person, agree, which):
        vote = self.table.votes[which % len(self.table.votes)]
        if agree is None:
            self.take(votes.withdraw, person, vote.motion, vote.subject)
        else:
            self.take(votes.answer, person, vote.motion, vote.subject, agree=agree)

    @playing
    @rule(
        person=anyone,
        step=st.sampled_from(
            [votes.pause_briefly, votes.resume, takebacks.take_back, seats.claim_win]
        ),
    )
    def pause_take_back_or_claim(self, person, step):
        self.take(step, person)

    @playing
    @rule(person=anyone, really=st.sampled_from([False, False, True]))
    def resign(self, person, really):
        if really:
            self.take(concessions.resign, person)
            if self.table.closed_because == "resigned":
                assert results.places(self.table)[self.table.seat_of(person.id)] == 2

    @playing
    @rule(seconds=st.sampled_from([10, HOUR // 3]))
    def think_or_be_turned_away(self, seconds):
        now = self.table.now
        self.table = replace(
            self.table, now=max(now, min(clocks.next_due(self.table), now + seconds))
        )
        self.take(clocks.extend, self.table.now + 60)

    @precondition(lambda machine: machine.table.undo)
    @rule()
    def take_the_last_move_back(self):
        self.take(takebacks.take_back, Person(self.table.seats[self.table.undo.seat].user, ""))

    @precondition(lambda machine: machine.table.takeback_allowed_by)
    @rule(person=anyone, allow=st.sampled_from([True, True, False]))
    def allow(self, person, allow):
        self.take(takebacks.answer, person, self.table.log_length, allow=allow)

    @playing
    @rule(choices=st.lists(st.integers(0, 30), min_size=1, max_size=8))
    def move(self, choices):
        for choice in choices:
            if self.table.open:
                legal = legal_actions(self.table.game)
                action, mover = (
                    legal[choice % len(legal)],
                    self.table.seats[self.table.game.to_move],
                )
                if self.table.computer_to_move:
                    self.take(turns.computer_move, action, self.table.log_length)
                elif mover.present:
                    self.take(turns.move, Person(mover.user, mover.name), action)

    @rule(times=st.integers(1, 8), longest=st.sampled_from([HOUR, HOUR, DAY]))
    def wait(self, times, longest):
        for _ in range(times):
            if (due := clocks.next_due(self.table)) is not None:
                now = self.table.now
                self.table = replace(
                    self.table, now=max(now, min(due, now + longest)), last_active=now
                )
                self.take(clocks.on_due)

    @invariant()
    def nobody_holds_two_seats(self):
        assert len(set(self.table.owners)) == len(self.table.owners)
        for index, seat in enumerate(self.table.seats):
            if self.table.game and seat.user:
                assert self.hands_seen.setdefault(seat.user, index) == index

    @invariant()
    def an_open_table_has_someone_who_can_act_and_a_deadline(self):
        table = self.table
        if table.open:
            assert table.host in table.owners and clocks.next_due(table) is not None
        if table.status is Status.PLAYING and not table.computer_to_move:
            mover = table.seats[table.game.to_move]
            assert mover.present or not any(seat.present for seat in table.seats)
            if table.timed and not table.pause:
                assert clocks.deadline(table) is not None
        if table.status is Status.PLAYING and table.in_tournament:
            assert clocks.next_due(table) <= table.now + HOUR

    @invariant()
    def a_round_never_grows(self):
        if self.table.round_length and self.table.status is Status.PLAYING:
            self.began = self.table.now if self.began is None else self.began
            assert clocks.latest_end(self.table) <= self.began + self.table.round_length

    @invariant()
    def every_vacant_seat_can_be_filled(self):
        table = self.table
        if table.status is Status.PLAYING and not table.in_tournament:
            for newcomer in range(sum(seat.vacant for seat in table.seats)):
                table = seats.sit(table, Person(100 + newcomer, "New"))
            assert not any(seat.vacant for seat in table.seats)

    @invariant()
    def the_announcement_the_statistics_and_the_ratings_agree(self):
        table = self.table
        if table.open or table.game is None:
            return
        standing = [entry.event.action for entry in log.standing_moves(table.log)]
        assert replay(table.opening(), standing)[-1] == table.game
        placings = results.placings(table)
        known = [placing.user for placing in placings if placing.user != FORGOTTEN]
        assert len(set(known)) == len(known)
        trophy = "".join(line for line in outcome_lines(Words("en"), table) if "🏆" in line)
        announced = set(re.findall(r"P\d(?! \(computer)", trophy))
        assert announced == {placing.name for placing in placings if placing.place == 1} - {""}
        assert len(set(filter(None, seat_names(table, "en")))) == len(
            [*filter(None, seat_names(table, "en"))]
        )
        if table.rated:
            everyone = [ratings.RatedPlayer(p, ratings.Skill(), [0]) for p in placings]
            for placing, new in zip(placings, ratings.rerated(everyone), strict=True):
                change = new.rating - 1500 if new else 0
                assert change >= 0 if placing.place == 1 else change <= 0 or not placing.forfeited
                assert change <= 0 or any(
                    not other.left_early for other in placings if other is not placing
                )


@pytest.mark.parametrize("examples", [30, pytest.param(150, marks=pytest.mark.slow)])
def test_a_table_stays_sound(examples):
    run_state_machine_as_test(
        AnyOrder,
        settings=settings(
            max_examples=examples,
            stateful_step_count=40,
            deadline=None,
            derandomize=True,
            database=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
