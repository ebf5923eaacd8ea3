"""Tables, with their games and logs."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import msgspec
from cachetools import LRUCache
from msgspec.structs import asdict, replace

from bot.store.blocks import is_blocked, refuse_blocked
from bot.store.calls import record_answers
from bot.store.cardsets import CardSetStore, add_card_set
from bot.store.database import Database, Transaction, Unavailable, unless_unreadable
from bot.store.finished import write_names
from bot.store.jobs import Job, OpenThread, TableDue, TableEnded, schedule
from bot.store.records import record_result
from bot.tables import clocks
from bot.tables.location import Location
from bot.tables.log import LogEntry
from bot.tables.model import FORGOTTEN, NO_CHANNEL, Table
from bot.tables.refused import Refused
from bot.tables.time_limits import turn_limit
from engine.game.snapshot import dump_game, lacks_changes, load_game, with_changes
from engine.game.state import Game

log = logging.getLogger(__name__)

IS_OPEN = "status IN ('lobby', 'playing')"
_LOG_LOADED = 40  # entries, which is more than any message tells
_REPLAYS_KEPT = 32
_STORED_APART = ("cards", "rules", "game", "log")


class Placed(NamedTuple):
    id: str
    channel: int
    stalled: bool


class Listed(NamedTuple):
    id: str
    channel: int
    lobby: bool
    vacancy: bool


class TableStore:
    def __init__(self, database: Database, card_sets: CardSetStore) -> None:
        self._db = database
        self._card_sets = card_sets
        self._replays = LRUCache[tuple[str, int], asyncio.Task[Game]](_REPLAYS_KEPT)

    async def get(self, table_id: str) -> Table:
        table = await self.find(table_id)
        if table is None:
            raise Refused("table-over")
        return table

    async def find(self, table_id: str) -> Table | None:
        return await self._one("id = ?", table_id)

    async def readable(self, table_ids: Iterable[str]) -> list[Table]:
        """Return these tables, without any that is missing or damaged."""
        tables = []
        for table_id in table_ids:
            with unless_unreadable():
                tables.append(await self.get(table_id))
        return tables

    async def in_channel(self, channel: int) -> Table | None:
        return await self._one(f"channel_id = ? AND {IS_OPEN} AND channel_id != 0", channel)

    async def peek(self, table_id: str) -> Table | None:
        """Do as `find` does, but write nothing: an unreadable table is not set aside."""
        return await self._one("id = ?", table_id, set_aside=False)

    async def locate(self, table_id: str) -> Location | str:
        """Return what the log calls a table, which is only its id if no more can be read."""
        sql = "SELECT id, guild_id, channel_id FROM tables WHERE id = ?"
        with suppress(Unavailable, sqlite3.Error):
            if row := await self._db.row(sql, table_id):
                return Location(*row)
        return f"Table {table_id!r}"

    async def add(self, table: Table) -> None:
        async with self._db.transaction() as db:
            if not table.in_tournament:  # whose players were checked as they entered it
                await refuse_blocked(db, table.guild, table.owners)
            if table.challenged and await is_blocked(db, table.guild, table.challenged.id):
                raise Refused("they-are-blocked", player=table.challenged.name)
            digest = await add_card_set(db, table.cards)
            if table.guild is not None:
                await db.execute(
                    "INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", (table.guild,)
                )
            await db.execute(
                "INSERT INTO tables (id, guild_id, channel_id, status, version, rules, card_set,"
                " record) VALUES (?, ?, ?, 'lobby', 0, ?, ?, '')",
                (table.id, table.guild, NO_CHANNEL, table.rules, digest),
            )
            await _write(db, table, expected_version=0, ended_at=None)
            await _write_log(db, table, 0)
            await _write_members(db, table)
            if table.thread:
                await schedule(db, OpenThread(table.id))

    async def update(
        self, before: Table, after: Table, unix_time: float, jobs: Iterable[Job] = ()
    ) -> None:
        """Store a change with its log, result and jobs. Raises `Refused` if `before` is stale."""
        ended = before.open and not after.open
        decided = ended or before.ruling != after.ruling
        async with self._db.transaction() as db:
            await refuse_blocked(db, after.guild, set(after.owners).difference(before.owners))
            await _write(db, after, before.version, unix_time if ended else None)
            await _write_log(db, after, before.log_length)
            if not (before.open or decided):  # its messages are history, and stay as they are
                await db.execute(
                    "UPDATE tables SET shown = version WHERE id = ? AND shown = ?",
                    (after.id, before.version),
                )
            if _members(after) != _members(before):
                await _write_members(db, after)
            if decided:
                await record_result(db, after)
                await schedule(db, TableEnded(after.id))
            for job in jobs:
                await schedule(db, job)
            if after.replayable:
                await write_names(db, after.id, [seat.name for seat in after.seats])
            await record_answers(db, before, after, unix_time)

    async def log(self, table_id: str, start: int = 0, count: int = -1) -> list[LogEntry]:
        [entries] = await self._db.column(
            "SELECT json_group_array(json(entry)) FROM"
            " (SELECT entry FROM log WHERE table_id = ? AND number >= ? ORDER BY number LIMIT ?)",
            table_id,
            start,
            count,
        )
        return msgspec.json.decode(entries, type=list[LogEntry])

    async def seating(self, user: int) -> list[str]:
        """Return the ids of the open tables at which a person owns a seat."""
        sql = "SELECT table_id FROM members WHERE user_id = ? AND seated = 1"
        return await self._db.column(sql, user)

    async def naming(self, user: int) -> list[str]:
        return await self._db.column("SELECT table_id FROM members WHERE user_id = ?", user)

    async def open_and_naming(self, user: int, guild: int) -> list[str]:
        return await self._db.column(
            "SELECT id FROM tables CROSS JOIN members ON table_id = id"
            f" WHERE user_id = ? AND guild_id = ? AND {IS_OPEN}",
            user,
            guild,
        )

    async def open_in_guild(self, guild: int) -> list[Placed]:
        sql = f"SELECT id, channel_id, stalled FROM tables WHERE guild_id = ? AND {IS_OPEN}"
        return [Placed(*row) for row in await self._db.rows(sql, guild)]

    async def listed(self, guild: int) -> list[Listed]:
        """A server's open tables that have a channel, the most recently active first."""
        rows = await self._db.rows(
            "SELECT id, channel_id, status = 'lobby', EXISTS ("
            " SELECT 1 FROM json_each(record, '$.seats') WHERE json_type(value, '$.user') IS NULL"
            " AND json_type(value, '$.holders') IS NOT NULL"
            f") FROM tables WHERE guild_id = ? AND {IS_OPEN} AND channel_id != 0"
            " AND json_valid(record) ORDER BY json_extract(record, '$.last_active') DESC",
            guild,
        )
        return [Listed(*row) for row in rows]

    async def has_used(self, guild: int, channel: int) -> bool:
        sql = (
            f"SELECT 1 FROM tables WHERE guild_id = ?1 AND channel_id = ?2 AND {IS_OPEN} UNION ALL"
            " SELECT 1 FROM tables WHERE channel_id = ?2 AND ended_at IS NOT NULL LIMIT 1"
        )
        return await self._db.row(sql, guild, channel) is not None

    async def last_language(self, channel: int, since: float) -> str | None:
        """Return the language of the channel's last game to finish after `since`, or None."""
        row = await self._db.row(
            "SELECT json_extract(record, '$.language') FROM tables WHERE channel_id = ?"
            " AND status = 'finished' AND ended_at > ? ORDER BY ended_at DESC LIMIT 1",
            channel,
            since,
        )
        return str(row[0]) if row else None

    async def behind(self) -> list[str]:
        """Return the ids of the tables whose newest version Discord has not been shown."""
        return await self._db.column("SELECT id FROM tables WHERE shown < version")

    async def ticking(self, longest_turn: float) -> list[str]:
        return await self._db.column("SELECT id FROM tables WHERE turn_seconds <= ?", longest_turn)

    async def _one(self, condition: str, value: object, *, set_aside: bool = True) -> Table | None:
        row = await self._db.row(
            "SELECT id, status, card_set, rules, record, game, (SELECT group_concat(entry) FROM ("
            f"SELECT entry FROM log WHERE table_id = id ORDER BY number DESC LIMIT {_LOG_LOADED}"
            f")) FROM tables WHERE {condition}",
            value,
        )
        if row is None:
            return None
        table_id, status, digest, rules, record, snapshot, newest = row
        if status == "damaged":
            raise Refused("table-damaged")
        try:
            cards = await self._card_sets.get(digest)
            game = None if snapshot is None else load_game(snapshot, cards, rules)
            entries = msgspec.json.decode(f"[{newest or ''}]", type=list[LogEntry])
            entries.sort(key=lambda entry: entry.number)
            apart = {"cards": cards, "rules": rules, "game": game, "log": entries}
            table = msgspec.convert(msgspec.json.decode(record) | apart, Table)
            if game and lacks_changes(game):
                table = replace(table, game=await self._replayed(table, game))
        except (msgspec.MsgspecError, ValueError, KeyError, TypeError) as error:
            if set_aside:
                await self._set_aside(table_id, error)
            raise Refused("table-damaged") from error
        return table

    async def _replayed(self, table: Table, game: Game) -> Game:
        """A long game takes seconds to replay, so that is done in a thread, and only once."""
        if (key := (table.id, table.version)) not in self._replays:
            replaying = asyncio.to_thread(with_changes, game, table.opening)
            self._replays[key] = asyncio.create_task(replaying)
        return await asyncio.shield(self._replays[key])

    async def _set_aside(self, table_id: str, error: Exception) -> None:
        """Mark a table as damaged, which frees its channel and seats. Its row stays for repair."""
        where = await self.locate(table_id)
        log.error("%s: unreadable (%s), and set aside", where, type(error).__name__)
        async with self._db.transaction() as db:
            await db.execute(
                "UPDATE tables SET status = 'damaged', turn_seconds = NULL, shown = version,"
                " ended_at = coalesce((SELECT last_seen FROM uptime), strftime('%s', 'now'))"
                " WHERE id = ?",
                (table_id,),
            )
            await write_names(db, table_id, [])
            await db.execute("UPDATE members SET seated = 0 WHERE table_id = ?", (table_id,))
            await schedule(db, TableDue(table_id), None)
            await schedule(db, TableEnded(table_id))


async def _write(
    db: Transaction, table: Table, expected_version: int, ended_at: float | None
) -> None:
    record = {name: value for name, value in asdict(table).items() if name not in _STORED_APART}
    try:
        cursor = await db.execute(
            "UPDATE tables SET channel_id = ?, status = ?, version = ?, turn_seconds = ?,"
            " stalled = ?, conceded = ?, record = ?, game = ?, ended_at = coalesce(?, ended_at)"
            " WHERE id = ? AND version = ?",
            (
                table.channel,
                table.status.value,
                table.version,
                None if clocks.deadline(table) is None else turn_limit(table),
                table.stalled,
                table.conceded,
                msgspec.json.encode(record).decode(),
                dump_game(table.game) if table.game else None,
                ended_at,
                table.id,
                expected_version,
            ),
        )
    except sqlite3.IntegrityError as error:
        raise Refused("channel-taken" if table.guild else "dm-taken") from error
    if cursor.rowcount != 1:
        raise Refused("stale-choice")
    await schedule(db, TableDue(table.id), clocks.next_due(table))


async def _write_log(db: Transaction, table: Table, start: int) -> None:
    new = [entry for entry in table.log if entry.number >= start]
    if rows := [(table.id, entry.number, msgspec.json.encode(entry).decode()) for entry in new]:
        await db.executemany("INSERT INTO log VALUES (?, ?, ?)", rows)


def _members(table: Table) -> dict[int, bool]:
    """Return, for each person whom the table names, whether they are seated at it."""
    named = {holder for seat in table.seats for holder in seat.holders} | set(table.invited)
    named |= {table.challenged.id} if table.challenged else set()
    return {user: table.open and user in table.owners for user in named - {FORGOTTEN}}


async def _write_members(db: Transaction, table: Table) -> None:
    await db.execute("UPDATE members SET seated = 0 WHERE table_id = ?", (table.id,))
    await db.executemany(
        "INSERT OR REPLACE INTO members VALUES (?, ?, ?)",
        [(table.id, user, seated) for user, seated in _members(table).items()],
    )
