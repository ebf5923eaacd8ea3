"""A tournament and its tables, on the real store and its jobs, with everything in any order."""

import asyncio
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

import msgspec
import pytest
from hypothesis import Phase, settings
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

from bot.chat.features.blocking import EnforceBlock
from bot.chat.features.rulings import CorrectStandings
from bot.services.corrections import correct_standings
from bot.services.tournament_director import Director
from bot.store.files import prepare
from bot.store.tournaments import AdvanceTournament
from bot.tables import clocks, concessions, moderation, results, seats, turns, votes
from bot.tables.model import DAY, FORGOTTEN, HOUR, MINUTE, Motion, Person, Status
from bot.tables.refused import Refused
from bot.tournaments import entries, rounds
from bot.tournaments.model import CancelReason, Stage, Tournament
from bot.tournaments.standings import standings, winner
from engine import IllegalAction, builtin_cards, legal_actions
from engine.game.state import result
from tests.fuzz.fuzzing import LONG_RUN, fuzz
from tests.support.stores import Backend

PEOPLE = [Person(7_000_000_000 + number, f"Viking{number}") for number in range(7)]
LATECOMERS = [Person(8_000_000_000 + number, f"Late{number}") for number in range(2)]
MODERATOR = Person(1, "Moderator", moderator=True)
SHORT_GAMES = replace(builtin_cards("classic"), round_limit=results.FIRST_ROUNDS + 1)
POINTS = {2: (6, 0), 3: (6, 3, 0), 4: (6, 4, 2, 0)}  # as docs/tournaments.md has them
PLAYERS_STEPS = [seats.leave, seats.leave, seats.sit, seats.claim_win, concessions.resign]
PLAYERS_STEPS += [votes.end, votes.pause_briefly]
ID = "a"
MANY = fuzz.max_examples // 5 if LONG_RUN else 100  # `make fuzz` makes the long run
anyone, any_table = st.sampled_from(PEOPLE), st.integers(0, 2)
rarely = st.sampled_from([False] * 3 + [True])
# The bot may be slow or be killed, so people can act again before it has done its jobs.
promptly = st.sampled_from([True, True, False])
with_a_game = precondition(lambda machine: machine.playing())


class Jobs:
    """The bot's jobs for one tournament, with Discord's part in them played by these fields."""

    def __init__(self, backend):
        self.backend, self.store = backend, backend.store
        self.has_channel, self.gives_threads, self._threads = True, True, count(100)
        self._director = Director(
            backend.store,
            backend.tables,
            backend.tournaments,
            backend.uptime,
            thread_name=lambda *_: "thread",
            in_outage=lambda _: False,
            has_channel=lambda _: self.has_channel,
        )

    async def do_jobs(self):
        while due := await self.store.jobs.due(self.backend.uptime.now(), self.backend.now):
            for job_id, job in due:
                await self.store.jobs.done(job_id, await self._run(**msgspec.json.decode(job)))

    async def wait(self, seconds):
        """Returns early, and False, if the bot has nothing more to do."""
        end = self.backend.uptime.now() + seconds
        while True:
            await self.do_jobs()
            now = self.backend.uptime.now()
            due = await self.store.jobs.next_due("uptime", now)
            unix_due = await self.store.jobs.next_due("unix", self.backend.now)
            if (pause := min(due - now, unix_due - self.backend.now)) > end - now:
                return due != float("inf")
            await self.backend.wait(pause)

    async def _run(self, type, table=None, tournament=None, **fields):
        change = partial(self.backend.tables.change, table)
        match type:
            case "advance-tournament":
                return await self._director.advance(tournament)
            case "start-tournament":
                await self.backend.tournaments.change(tournament, entries.start_on_time)
            case "enforce-block":
                await self.backend.blocking.take_out(**fields)
            case "correct-standings":
                await correct_standings(self.store, self.backend.tournaments, table, lambda *_: [])
            case "table-due":
                return clocks.next_due(await change(clocks.on_due) and await change(computers_move))
            case "table-ended":
                await self.store.jobs.schedule(AdvanceTournament(ID))
            case "open-thread" if self.has_channel and self.gives_threads:
                thread = next(self._threads)
                await change(lambda t: replace(t, channel=thread, thread=None, stalled=False))
            case "open-thread":
                await change(lambda t: t.close("no-thread"))
        return None


def computers_move(table):
    while table.computer_to_move:
        table = turns.computer_move(table, legal_actions(table.game)[0], table.log_length)
    return table


def people_move(table, moves, choice):
    for number in range(moves):
        if (table := computers_move(table)).open:
            legal, mover = legal_actions(table.game), table.seats[table.game.to_move]
            action = legal[(choice + number) % len(legal)]
            table = turns.move(table, Person(mover.user, mover.name), action)
    return table


class TournamentInAnyOrder(RuleBasedStateMachine):
    def __init__(self, empty_database):
        super().__init__()
        self.folder, self.loop = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.run = self.loop.run
        self.backend = self.run(Backend.open(Path(shutil.copy(empty_database, self.folder.name))))
        self.jobs, self.store = Jobs(self.backend), self.backend.store
        self.tables, self.forgotten, self.gave_up = {}, set(), set()
        self.shut_out, self.blocked, self.ever_forgotten = set(), set(), set()
        self.rulings, self.awarded = {}, set()  # winning seats by table, and all who have won so
        self.backend.tables.listeners.append(lambda table: self.tables.update({table.id: table}))

    @initialize(
        people=st.integers(2, len(PEOPLE)),
        table_size=st.sampled_from([2, 2, 3, 4]),
        length=st.integers(1, 3),
        rated=st.booleans(),
        started=st.sampled_from([True] * 5 + [False]),
        starts_in=st.sampled_from([None, 5 * MINUTE, 20 * DAY]),
        round_length=st.sampled_from([None, None, 30 * MINUTE, HOUR]),
    )
    def open(self, people, table_size, length, rated, started, starts_in, round_length):
        terms = {"table_size": table_size, "length": length, "rated": rated, "cards": SHORT_GAMES}
        terms["starts_at"] = starts_in and round(self.backend.now) + starts_in
        terms["round_length"] = round_length
        place = {"id": ID, "guild": 1, "channel": 2, "language": "en"}
        self.run(self.backend.tournaments.open(Tournament(organiser=PEOPLE[0], **place, **terms)))
        for person in PEOPLE[:people]:
            self.ask(entries.join, person)
        if started and starts_in != 5 * MINUTE:
            self.ask(entries.start, PEOPLE[0])
        self.run(self.jobs.do_jobs())

    def tournament(self):
        return self.run(self.store.tournaments.get(ID))

    def playing(self):
        return [table for table in self.tables.values() if table.open and not table.thread]

    def pick(self, which):
        return self.playing()[which % len(self.playing())]

    def ask(self, step, *arguments, then_jobs=False):
        with suppress(Refused):
            self.run(self.backend.tournaments.change(ID, lambda t: step(t, *arguments)))
        self.go_on(then_jobs)

    def at(self, table, step, *arguments, then_jobs=False):
        with suppress(Refused, IllegalAction):
            self.run(self.backend.tables.change(table.id, lambda t: step(t, *arguments)))
        self.go_on(then_jobs)

    def go_on(self, do_jobs):
        if do_jobs:
            self.run(self.jobs.do_jobs())
            self.the_tables_follow_the_tournament()

    @rule(person=anyone, step=st.sampled_from([entries.join, entries.start]), then_jobs=promptly)
    def join_or_start(self, person, step, then_jobs):
        self.forgotten.discard(person)
        self.ask(step, person, then_jobs=then_jobs)

    @precondition(lambda machine: machine.tournament().stage is Stage.RUNNING)
    @rule(person=st.sampled_from(LATECOMERS), then_jobs=promptly)
    def come_late(self, person, then_jobs):
        before = self.tournament()
        self.ask(entries.join, person, then_jobs=then_jobs)
        if before.number_of(person.id) is None:
            played, left = max(0, len(before.rounds) - 1), before.length - len(before.rounds)
            admitted = self.tournament().number_of(person.id) is not None
            assert admitted == (played < before.length / 2 and left > 0)

    @rule(person=anyone, by=st.sampled_from([MODERATOR, *PEOPLE[:2]]), then_jobs=promptly)
    def remove(self, person, by, then_jobs):
        before = self.tournament()
        self.ask(entries.remove, by, person.id)
        if self.tournament() != before:
            assert by.moderator or by.id == before.organiser.id
            self.shut_out.add(person.id)
            self.ask(entries.join, person)  # in vain
        self.go_on(then_jobs)

    @rule(person=anyone, then_jobs=promptly)
    def block(self, person, then_jobs):
        if self.run(self.store.blocks.add(1, person.id, [EnforceBlock(1, person.id)])):
            self.blocked.add(person.id)
            self.forgotten.discard(person)
        self.go_on(then_jobs)
        self.ask(entries.join, person, then_jobs=then_jobs)  # which is refused

    @precondition(lambda machine: machine.blocked)
    @rule(then_jobs=promptly)
    def unblock(self, then_jobs):
        self.blocked.remove(user := min(self.blocked))
        assert self.run(self.store.blocks.remove(1, user))
        self.go_on(then_jobs)

    @precondition(lambda machine: any(table.channel for table in machine.tables.values()))
    @rule(which=st.integers(0, 8), seat=st.none() | st.integers(0, 3), then_jobs=promptly)
    def rule_on_a_result(self, which, seat, then_jobs):
        tables = [table for table in self.tables.values() if table.channel]
        table, person = tables[which % len(tables)], None
        if seat is not None:
            person = Person(table.seats[seat := seat % len(table.seats)].holders[0], "")
        if person is None or person.id not in {FORGOTTEN, *self.blocked}:
            step = partial(moderation.rule, moderator=MODERATOR, winner=person)
            with suppress(Refused):
                jobs = [CorrectStandings(table.id, "")]
                self.run(self.backend.tables.change(table.id, step, jobs=jobs))
                self.rulings[table.id] = seat
                self.awarded |= {person.id} if person else set()
        self.go_on(then_jobs)

    @rule(minutes=st.sampled_from([2, 90]))
    def be_down(self, minutes):
        self.run(self.backend.outage(minutes * MINUTE))
        self.go_on(True)

    @rule(person=anyone, then_jobs=promptly)
    def withdraw(self, person, then_jobs):
        self.ask(entries.leave, person, then_jobs=then_jobs)

    @rule(person=anyone, then_jobs=promptly)
    def forget(self, person, then_jobs):
        for table in self.tables.values():
            if table.open and person.id in table.owners:
                self.gave_up.add((table.id, table.seat_of(person.id)))
        self.ask(entries.forget, person.id)
        self.run(self.backend.forget(person))
        self.forgotten.add(person)
        self.ever_forgotten.add(person.id)
        self.go_on(then_jobs)

    @rule(really=rarely, then_jobs=promptly)
    def cancel(self, really, then_jobs):
        if really:
            self.ask(entries.cancel, MODERATOR, then_jobs=then_jobs)

    @rule(really=rarely)
    def delete_the_channel(self, really):
        if really:
            was_open, self.jobs.has_channel = self.tournament().open, False
            for table in self.playing():
                self.at(table, lambda t: t.close("channel"))
            self.run(self.store.tournaments.look_again())
            self.go_on(True)
            assert not was_open or self.tournament().cause is CancelReason.CHANNEL_GONE

    @rule(refused=rarely)
    def discord_refuses_threads(self, refused):
        self.jobs.gives_threads = not refused

    @with_a_game
    @rule(which=any_table, locked=st.booleans(), then_jobs=promptly)
    def delete_or_lock_a_thread(self, which, locked, then_jobs):
        step = (
            (lambda t: replace(t, stalled=not t.stalled))
            if locked
            else lambda t: t.close("channel")
        )
        self.at(self.pick(which), step, then_jobs=then_jobs)

    @with_a_game
    @rule(
        which=any_table, moves=st.sampled_from([1, 2, 4, 99]), choice=any_table, then_jobs=promptly
    )
    def move(self, which, moves, choice, then_jobs):
        self.at(self.pick(which), people_move, moves, choice, then_jobs=then_jobs)

    @with_a_game
    @rule(which=any_table, seat=st.integers(0, 3), turns_missed=st.integers(1, 3))
    def one_player_lets_the_clock_run(self, which, seat, turns_missed):
        table_id = self.pick(which).id
        for _ in range(turns_missed * len(self.tables[table_id].seats)):
            table = self.tables[table_id]
            if table.open and table.game.to_move == seat % len(table.seats):
                self.run(self.jobs.wait(5 * MINUTE))
            elif table.open:
                self.at(table, people_move, 1, 0, then_jobs=True)

    @with_a_game
    @rule(
        which=any_table,
        seat=st.integers(0, 3),
        step=st.sampled_from(PLAYERS_STEPS),
        then_jobs=promptly,
    )
    def a_player_acts(self, which, seat, step, then_jobs):
        table = self.pick(which)
        seat %= len(table.seats)
        if user := table.seats[seat].user:
            self.gave_up |= {(table.id, seat)} if step is seats.leave else set()
            self.at(table, step, Person(user, ""), then_jobs=then_jobs)

    @with_a_game
    @rule(which=any_table, claim=st.booleans())
    def those_present_lose_patience(self, which, claim):
        table = self.pick(which)
        away = [i for i, seat in enumerate(table.seats) if seat.user and not seat.present]
        for person in (Person(seat.user, "") for seat in table.seats if seat.present and away):
            if claim:
                self.at(table, seats.claim_win, person)
            else:
                self.at(table, votes.propose, person, Motion.RELEASE, str(away[0]))

    @rule(minutes=st.sampled_from([0, 6, 20]))
    def wait(self, minutes):
        self.run(self.jobs.wait(minutes * MINUTE))

    def the_tables_follow_the_tournament(self):
        tournament, open_tables = self.tournament(), [t for t in self.tables.values() if t.open]
        if tournament.starts_at and self.backend.now >= tournament.starts_at:
            assert tournament.stage is not Stage.SIGN_UP
        still_in = {tournament.entrants[number].user for number in tournament.remaining}
        seated = Counter(user for table in open_tables for user in table.owners)
        assert not self.blocked & (still_in if tournament.open else set(seated))
        assert set(seated) <= still_in and set(seated.values()) <= {1}
        for table in open_tables if not tournament.open else ():
            log = self.run(self.store.tables.log(table.id))
            assert tournament.cause is CancelReason.ASKED and table.rated
            assert "person" in [entry.author for entry in log]

    @invariant()
    def nobody_is_left_to_play_the_computer_alone(self):
        for table in self.tables.values():
            assert (
                not table.open or len(table.owners) > 1 or not any(s.present for s in table.seats)
            )

    @invariant()
    def the_removed_stay_out_and_a_latecomer_has_no_part_in_earlier_rounds(self):
        tournament = self.tournament()
        for number, entrant in enumerate(tournament.entrants):
            assert entrant.out or entrant.user not in self.shut_out
            for played in tournament.rounds[: entrant.missed]:
                assert played.bye != number and played.match_of(number) is None
            readmitted = entrant.user in self.awarded  # perhaps, after missing some rounds
            for played in () if entrant.out or readmitted else tournament.rounds[entrant.missed :]:
                assert played.bye == number or played.match_of(number) is not None

    @invariant()
    def the_champion_is_the_winner(self):
        tournament = self.tournament()
        user = (best := winner(tournament)) and tournament.entrants[best.entrant].user
        listed = self.run(self.store.champions.latest(tournament.guild))
        assert [champion.user for champion in listed] == [user] * (
            user not in {None, *self.blocked}
        )

    def forfeited(self, table):
        spared = self.rulings.get(table.id, -1)  # a void game spares everyone
        return [
            spared not in (i, None)
            and (bool(seat.level or seat.conceded) or (table.id, i) in self.gave_up)
            for i, seat in enumerate(table.seats)
        ]

    def points_due(self, table):
        """Worked out afresh from the game: the forfeiters last, and the others by their scores."""
        finished, forfeited = table.status is Status.FINISHED, self.forfeited(table)
        places = result(table.game).places if finished else [1] * len(forfeited)
        if (awarded := self.rulings.get(table.id, -1)) is None:
            return [0] * len(places)
        places = [0 if seat == awarded else place for seat, place in enumerate(places)]
        order = sorted(place for place, out in zip(places, forfeited, strict=True) if not out)
        prizes = list(zip(order, POINTS[len(places)], strict=False))
        return [
            0 if out else sum(p for at, p in prizes if at == place) / order.count(place)
            for place, out in zip(places, forfeited, strict=True)
        ]

    @invariant()
    def no_forfeiter_is_placed_above_someone_who_stayed(self):
        stored = self.run(self.store.database.rows("SELECT table_id, user_id, place FROM results"))
        for table in (table for table in self.tables.values() if not table.open):
            by_seat = list(zip(results.places(table), self.forfeited(table), strict=True))
            stayed = [place or 1 for place, out in by_seat if not out]
            assert all(place > max(stayed, default=0) for place, out in by_seat if out)
            announced = {
                (table.id, seat.holders[0], place)
                for seat, (place, _) in zip(table.seats, by_seat, strict=True)
                if place and seat.holders[0] != FORGOTTEN
            }
            assert {row for row in stored if row[0] == table.id} == announced

    @invariant()
    def each_rating_and_total_is_the_sum_of_its_results(self):
        for user in {person.id for person in PEOPLE} - self.ever_forgotten:
            sql = "SELECT place, rating_after - rating_before FROM results WHERE user_id = ?"
            rows = self.run(self.store.database.rows(sql, user))
            gains = [gain for _, gain in rows if gain is not None]
            career = self.run(self.store.records.career(1, user))
            assert (career.games, career.wins) == (len(rows), sum(row[0] == 1 for row in rows))
            assert bool(career.ratings) == bool(gains)
            assert not gains or abs(career.ratings[-1] - 1500 - sum(gains)) <= len(gains)

    @invariant()
    def the_standings_agree_with_the_games(self):
        tournament, due = self.tournament(), Counter()
        for played in tournament.rounds:
            due[played.bye] += 6
            for match in (match for match in played.matches if match.outcomes):
                awarded = [outcome.points for outcome in match.outcomes]
                if table := self.tables.get(match.table):
                    job = msgspec.json.encode(CorrectStandings(table.id, "")).decode()
                    behind = self.run(self.store.jobs.among([job]))
                    assert not table.open and (behind or awarded == self.points_due(table))
                    for seat, player in zip(table.seats, match.players, strict=True):
                        assert seat.holders[0] == (tournament.entrants[player].user or FORGOTTEN)
                else:  # all but one, at most, had left before it was opened
                    gone = [tournament.entrants[player].out for player in match.players]
                    assert sorted(awarded)[:-1] == [0] * (len(awarded) - 1)
                    assert all(
                        out or points == 6 for out, points in zip(gone, awarded, strict=True)
                    )
                due.update(dict(zip(match.players, awarded, strict=True)))
        rows = standings(tournament)
        assert [row.points for row in rows] == [due[row.entrant] for row in rows]
        if best := winner(tournament):
            assert best.entrant in tournament.remaining
            assert 0 < best.points == max(due[number] for number in tournament.remaining)

    def teardown(self):
        try:
            if self.run(self.store.tournaments.find(ID)):
                self.it_ends_with_nobody_doing_anything_more()
        finally:
            self.run(self.backend.close())
            self.loop.close()
            self.folder.cleanup()

    def it_ends_when_it_says_unless_discord_holds_it_up(self):
        self.run(self.store.tournaments.look_again())
        self.run(self.jobs.do_jobs())
        tournament = self.tournament()
        stalled = any(table.open and table.stalled for table in self.tables.values())
        refused = any(match.stalled_since for match in tournament.current.undecided.values())
        if tournament.stage is Stage.RUNNING and self.jobs.gives_threads and not stalled | refused:
            left = rounds.latest_end(tournament) - self.backend.now
            rounds_left = tournament.length - len(tournament.rounds) + 1
            assert left < rounds_left * tournament.round_length + MINUTE
            self.run(self.jobs.wait(left))
            assert not self.tournament().open

    def it_ends_with_nobody_doing_anything_more(self):
        if self.tournament().round_length:
            self.it_ends_when_it_says_unless_discord_holds_it_up()
        if self.tournament().stage is Stage.RUNNING:
            self.run(self.jobs.wait(DAY / 4))
            assert not self.tournament().open
        assert not self.run(self.jobs.wait(clocks.IDLE_GAME + DAY))
        tournament = self.tournament()
        assert not tournament.open and not any(table.open for table in self.tables.values())
        self.no_forfeiter_is_placed_above_someone_who_stayed()
        self.the_standings_agree_with_the_games()
        self.the_champion_is_the_winner()
        assert not (tournament.starts_at and tournament.cause is CancelReason.IDLE)
        with closing(sqlite3.connect(self.backend.path)) as database:
            stored = "\n".join(database.iterdump())
        assert not any(str(p.id) in stored or p.name in stored for p in self.forgotten)


@pytest.mark.parametrize("examples", [5, pytest.param(MANY, marks=pytest.mark.slow)])
def test_a_tournament_always_ends_and_agrees_with_its_games(examples, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.tables.lobby.can_be_rated", lambda *_: True)  # on these short games
    monkeypatch.setattr("bot.tables.lobby.secrets.token_hex", lambda size: "00" * size)
    prepare(empty := tmp_path / "nar.db")
    run_state_machine_as_test(
        lambda: TournamentInAnyOrder(empty),
        settings=settings(
            fuzz,
            max_examples=examples,
            stateful_step_count=25,
            phases=[Phase.generate],  # shrinking takes minutes, and the steps are printed anyway
            report_multiple_bugs=False,
        ),
    )
