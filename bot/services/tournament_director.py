"""Running a tournament: reading its tables' results, pairing rounds and opening their tables.

Each pass compares the tournament with its tables and does what is missing, so one that is cut
short anywhere can simply be run again.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from bot.services.tables import Tables, id_for
from bot.services.tournaments import Tournaments
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.database import Unavailable, unless_unreadable
from bot.store.tables import Placed
from bot.tables import clocks
from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.model import MINUTE, NO_CHANNEL, Occasion, Person, Table
from bot.tables.refused import Refused
from bot.tournaments import entries, rounds, standings
from bot.tournaments.model import CancelReason, Match, Stage, Tournament

LOOK_SECONDS = 3 * MINUTE  # between passes that nothing has asked for
_SETTLING_SECONDS = MINUTE  # every table is stalled for a moment, until its first board is up


@dataclass(frozen=True)
class Director:
    store: Store
    tables: Tables
    tournaments: Tournaments
    uptime: Uptime
    thread_name: Callable[[Tournament, int], str]  # for a match of the current round
    in_outage: Callable[[Table], bool]  # which is waited out, however long it takes
    has_channel: Callable[[Tournament], bool | None]  # None while Discord has not said

    async def advance(self, tournament_id: str) -> float | None:
        """Make one pass. Return the uptime at which to make the next, if one is needed."""
        async with self.tournaments.lock(tournament_id):
            tournament = await self.store.tournaments.find(tournament_id)
            if tournament is None:  # if its row is there, it is unreadable and holds a channel
                await self.store.tournaments.delete(tournament_id)
                return None
            checked = entries.lapse(tournament, self.uptime.now())
            has_left = await self.store.tournaments.bot_has_left(tournament.guild)
            has_channel = False if has_left else self.has_channel(tournament)
            if has_channel is None and checked.open:  # its tables may have gone with its channel
                return self.uptime.now() + LOOK_SECONDS
            if has_channel is False:
                checked = checked.cancelled(CancelReason.CHANNEL_GONE)
            tournament = await self.tournaments.commit(tournament, checked)
            if tournament.stage is Stage.RUNNING:
                tournament = await self._run(tournament)
        if tournament.stage is Stage.SIGN_UP:
            return entries.lapses_at(tournament)
        if tournament.stage is Stage.RUNNING:
            return self.uptime.now() + LOOK_SECONDS
        playing = await self.store.tournaments.open_tables(tournament_id)
        for match in tournament.current.undecided.values():
            if match.table in playing:
                with unless_unreadable():
                    await self._call_off(tournament, match)
        return None

    async def _call_off(self, tournament: Tournament, match: Match) -> None:
        log, leaving = await self.store.tables.log(match.table), rounds.leavers(tournament, match)
        await self.tables.change(
            match.table, lambda t: rounds.call_off(rounds.unseat(t, leaving), tournament.cause, log)
        )

    async def _run(self, stored: Tournament) -> Tournament:
        tournament, playing = stored, await self.store.tournaments.open_tables(stored.id)
        for index, match in stored.current.undecided.items():
            try:
                tournament = await self._follow(tournament, index, playing.get(match.table))
            except Unavailable:
                raise
            except Refused:  # the table is unreadable
                tournament = rounds.decide(tournament, index, standings.drawn(len(match.players)))
        if not tournament.current.undecided:
            tournament = await asyncio.to_thread(rounds.go_on, tournament)

        for index, match in tournament.current.undecided.items():
            if not match.table:
                table_id = id_for(rounds.table_key(tournament, index))
                tournament = rounds.seat(tournament, index, table_id)
        if tournament.round_length and tournament.current.undecided:
            latest = await self._latest_end(tournament, tournament.round_length)
            tournament = rounds.note_end(tournament, self.uptime.to_unix(latest))
        # The round is stored first, so its tables are the same however often they are asked for.
        tournament = await self.tournaments.commit(stored, tournament)
        for index, match in tournament.current.undecided.items():
            if match.table not in playing:
                await self._open_table(tournament, index)
        return tournament

    async def _latest_end(self, tournament: Tournament, round_length: int) -> float:
        """The uptime by which the round's tables end, if their clocks run from now on."""
        now, ends = self.uptime.now(), []
        for match in tournament.current.undecided.values():
            with unless_unreadable():
                table = await self.store.tables.find(match.table)
                left = clocks.latest_end(replace(table, now=now)) - now if table else round_length
                ends.append(now + left)
        return max(ends, default=now)

    async def _follow(
        self, tournament: Tournament, index: int, placed: Placed | None
    ) -> Tournament:
        """Return the tournament with a match updated from its table, which may be closed too.

        `placed` is None unless that table is being played.
        """
        match, now = tournament.current.matches[index], self.uptime.now()
        leaving = rounds.leavers(tournament, match)
        if placed and not leaving and (not placed.stalled or placed.channel == NO_CHANNEL):
            return rounds.note_stall(tournament, index, now, stalled=False)
        table = await self.store.tables.find(match.table)
        if table is None:
            return tournament.with_match(index, table="")  # a kill came before it was opened
        stalled = self._is_stalled(table, match)  # first, since `change` resets its `now`
        if leaving:
            table = await self.tables.change(table.id, partial(rounds.unseat, leaving=leaving))
        if table.open:
            if not (stalled and rounds.has_waited(match, now, rounds.patience(tournament))):
                return rounds.note_stall(tournament, index, now, stalled=stalled)
            table = await self.tables.change(table.id, lambda t: t.close("blocked"))
        if table.closed_because == "no-thread":
            return rounds.thread_refused(tournament, index, now)
        log = await self.store.tables.log(table.id)
        return rounds.decide(tournament, index, standings.outcomes(table, log))

    def _is_stalled(self, table: Table, match: Match) -> bool:
        if not table.stalled or table.thread or self.in_outage(table):
            return False
        return match.stalled_since is not None or self.uptime.now() >= table.now + _SETTLING_SECONDS

    async def _open_table(self, tournament: Tournament, index: int) -> None:
        seated = (tournament.entrants[p] for p in tournament.current.matches[index].players)
        people = [Person(entrant.user, entrant.name) for entrant in seated if entrant.user]
        place = Venue(tournament.guild, tournament.channel, self.thread_name(tournament, index))
        options = NewTableOptions(
            cards=tournament.cards,
            language=tournament.language,
            pace=tournament.pace,
            round_length=tournament.round_length,
            rated=tournament.rated,
            start=True,
            occasion=Occasion.TOURNAMENT,
        )
        await self.tables.open(rounds.table_key(tournament, index), people, place, options)
