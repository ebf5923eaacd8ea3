"""Tournaments, their entrants, and the messages that show them."""

import logging
import sqlite3
from collections.abc import Iterable

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from bot.store.blocks import refuse_blocked
from bot.store.cardsets import CardSetStore, add_card_set
from bot.store.champions import write_champion
from bot.store.database import Database, Transaction
from bot.store.displays import Post
from bot.store.jobs import Job, schedule
from bot.store.tables import Placed
from bot.tables.model import DAY
from bot.tables.refused import Refused
from bot.tournaments.model import Stage, Tournament

log = logging.getLogger(__name__)

ENDED_TOURNAMENTS_KEPT = 90 * DAY
_STORED_APART = ("organiser", "entrants", "cards")


class AdvanceTournament(Job, frozen=True, tag="advance-tournament"):
    tournament: str


class ShowTournament(Job, frozen=True, tag="show-tournament"):
    tournament: str


class StartOnTime(Job, frozen=True, tag="start-tournament"):
    clock = "unix"
    tournament: str


class DeleteTournament(Job, frozen=True, tag="delete-tournament"):
    clock = "unix"
    tournament: str


class TournamentDisplay(Struct, omit_defaults=True):
    standings: Post = msgspec.field(default_factory=Post)  # at first, the sign-up
    announcement: Post = msgspec.field(default_factory=Post)


class TournamentStore:
    def __init__(self, database: Database, card_sets: CardSetStore) -> None:
        self._db = database
        self._card_sets = card_sets

    async def get(self, tournament_id: str) -> Tournament:
        if (tournament := await self.find(tournament_id)) is None:
            raise Refused("tournament-over")
        return tournament

    async def find(self, tournament_id: str) -> Tournament | None:
        row = await self._db.row(
            "SELECT user_id, name, card_set, record, (SELECT json_group_array(json_object("
            " 'number', number, 'user', user_id, 'name', name, 'out', out, 'missed', missed"
            ")) FROM entrants WHERE tournament_id = id) FROM tournaments WHERE id = ?",
            tournament_id,
        )
        if row is None:
            return None
        user, name, digest, record, entrants = row
        try:
            apart = {
                "organiser": user and {"id": user, "name": name},
                "entrants": sorted(msgspec.json.decode(entrants), key=lambda e: e["number"]),
                "cards": await self._card_sets.get(digest),
            }
            return msgspec.convert(msgspec.json.decode(record) | apart, Tournament)
        except (msgspec.MsgspecError, TypeError) as error:
            log.error("Tournament %s is unreadable (%s)", tournament_id, type(error).__name__)
            return None

    async def newest_in(self, guild: int, channel: int) -> Tournament | None:
        """Return the channel's open tournament, or else the last one to end, or None."""
        row = await self._db.row(
            "SELECT id FROM tournaments WHERE guild_id = ? AND channel_id = ?"
            " ORDER BY ended_at DESC NULLS FIRST LIMIT 1",
            guild,
            channel,
        )
        return await self.find(row[0]) if row else None

    async def of_table(self, table_id: str) -> str | None:
        sql = "SELECT tournament_id FROM tournament_tables WHERE table_id = ?"
        return next(iter(await self._db.column(sql, table_id)), None)

    async def open_tables(self, tournament_id: str) -> dict[str, Placed]:
        rows = await self._db.rows(
            "SELECT id, channel_id, stalled FROM tournament_tables JOIN tables ON id = table_id"
            " WHERE tournament_id = ? AND status = 'playing'",
            tournament_id,
        )
        return {row[0]: Placed(*row) for row in rows}

    async def naming(self, user: int) -> list[str]:
        return await self._db.column(
            "SELECT id FROM tournaments WHERE user_id = ?1"
            " UNION SELECT tournament_id FROM entrants WHERE user_id = ?1",
            user,
        )

    async def bot_has_left(self, guild: int) -> bool:
        sql = "SELECT 1 FROM guilds WHERE guild_id = ? AND left_at IS NOT NULL"
        return await self._db.row(sql, guild) is not None

    async def look_again(self, guild: int | None = None) -> None:
        """Make a pass due for each open tournament of a server, or of every server."""
        sql = "SELECT id FROM tournaments WHERE ended_at IS NULL AND coalesce(guild_id = ?, 1)"
        if tournaments := await self._db.column(sql, guild):
            async with self._db.transaction() as db:
                for tournament_id in tournaments:
                    await schedule(db, AdvanceTournament(tournament_id))

    async def add(self, tournament: Tournament) -> None:
        async with self._db.transaction() as db:
            if tournament.organiser:
                await refuse_blocked(db, tournament.guild, [tournament.organiser.id])
            digest = await add_card_set(db, tournament.cards)
            place = (tournament.guild, tournament.channel)
            await db.execute("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", place[:1])
            try:
                await db.execute(
                    "INSERT INTO tournaments (id, guild_id, channel_id, name, card_set, record)"
                    " VALUES (?, ?, ?, '', ?, '')",
                    (tournament.id, *place, digest),
                )
            except sqlite3.IntegrityError as error:
                raise Refused("tournament-here") from error
            await _write(db, None, tournament)
            await schedule(db, StartOnTime(tournament.id), tournament.starts_at)

    async def update(
        self, before: Tournament, after: Tournament, unix_time: float, jobs: Iterable[Job] = ()
    ) -> None:
        """Store a change together with the jobs that act on it and show it, and any others."""
        async with self._db.transaction() as db:
            newcomers = {e.user for e in after.entrants} - {e.user for e in before.entrants}
            await refuse_blocked(db, after.guild, filter(None, newcomers))
            await _write(db, before, after)
            for job in jobs:
                await schedule(db, job)
            if before.open and not after.open:
                sql = "UPDATE tournaments SET ended_at = ? WHERE id = ?"
                await db.execute(sql, (unix_time, after.id))
                await schedule(db, DeleteTournament(after.id), unix_time + ENDED_TOURNAMENTS_KEPT)
            if after.stage is Stage.FINISHED:
                await write_champion(db, after)

    async def delete(self, tournament_id: str) -> None:
        await self._db.write("DELETE FROM tournaments WHERE id = ?", tournament_id)

    async def display(self, tournament_id: str) -> TournamentDisplay:
        row = await self._db.row("SELECT display FROM tournaments WHERE id = ?", tournament_id)
        return msgspec.json.decode(row[0] if row else "{}", type=TournamentDisplay)

    async def save_display(self, tournament_id: str, display: TournamentDisplay) -> None:
        sql = "UPDATE tournaments SET display = ?2 WHERE id = ?1 AND display != ?2"
        await self._db.write(sql, tournament_id, msgspec.json.encode(display).decode())


async def _write(db: Transaction, before: Tournament | None, after: Tournament) -> None:
    record = {name: value for name, value in asdict(after).items() if name not in _STORED_APART}
    encoded = msgspec.json.encode(record).decode()
    await db.execute("UPDATE tournaments SET record = ? WHERE id = ?", (encoded, after.id))
    await _write_people(db, before, after)
    await db.executemany(
        "INSERT OR IGNORE INTO tournament_tables VALUES (?, ?)",
        [(match.table, after.id) for match in after.current.undecided.values() if match.table],
    )
    # Once it has ended its messages are history, and change only if a result is corrected.
    if before is None or before.open or before.rounds != after.rounds:
        await schedule(db, AdvanceTournament(after.id))
        await schedule(db, ShowTournament(after.id))


async def _write_people(db: Transaction, before: Tournament | None, after: Tournament) -> None:
    """Write only the people who changed, so as not to undo what `Store.rename` has done."""
    if before is None or before.organiser != after.organiser:
        organiser = (after.organiser.id, after.organiser.name) if after.organiser else (None, "")
        sql = "UPDATE tournaments SET user_id = ?, name = ? WHERE id = ?"
        await db.execute(sql, (*organiser, after.id))
    stored = dict(enumerate(before.entrants if before else ()))
    await db.executemany(
        "INSERT OR REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (after.id, number, after.guild, entrant.user, entrant.name, entrant.out, entrant.missed)
            for number, entrant in enumerate(after.entrants)
            if entrant != stored.get(number)
        ],
    )
    sql = "DELETE FROM entrants WHERE tournament_id = ? AND number >= ?"
    await db.execute(sql, (after.id, len(after.entrants)))
