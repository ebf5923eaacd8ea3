"""Tables, with their games, moves and card sets."""

import hashlib
import logging
import sqlite3
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict

from bot.store.database import Database, Transaction
from bot.store.records import record_result
from bot.tables import clocks
from bot.tables.model import FORGOTTEN, Table
from bot.tables.refused import Refused
from engine.actions import Action
from engine.cards import CardSet
from engine.snapshot import dump_game, load_game
from engine.state import RULES_VERSION

log = logging.getLogger(__name__)

_OPEN = "status IN ('lobby', 'playing')"
_CARD_SETS_KEPT = 8


class Placed(NamedTuple):
    id: str
    channel: int
    stalled: bool


class Ended(NamedTuple):
    id: str
    unix_time: float


class TableStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._card_sets: dict[str, CardSet] = {}

    async def get(self, table_id: str) -> Table:
        table = await self._one("id = ?", table_id)
        if table is None:
            raise Refused("table-over")
        return table

    async def in_channel(self, channel: int) -> Table | None:
        return await self._one(f"channel_id = ? AND {_OPEN}", channel)

    async def add(self, table: Table) -> None:
        digest, cards = _encode_cards(table.cards)
        async with self._db.transaction() as db:
            await db.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (digest, cards))
            if table.guild is not None:
                await db.execute(
                    "INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", (table.guild,)
                )
            try:
                await db.execute(
                    "INSERT INTO tables (id, guild_id, channel_id, status, version, rules,"
                    " card_set, record) VALUES (?, ?, ?, 'lobby', 0, ?, ?, '')",
                    (table.id, table.guild, table.channel, RULES_VERSION, digest),
                )
            except sqlite3.IntegrityError as error:
                raise Refused("channel-taken") from error
            await _write(db, table, expected_version=0, ended_at=None)
            await _write_members(db, table)

    async def update(self, before: Table, after: Table, unix_time: float) -> None:
        """Store a change, its moves and its result together, unless the table has moved on."""
        ended = before.open and not after.open
        async with self._db.transaction() as db:
            await _write(db, after, before.version, unix_time if ended else None)
            if after.game and after.move_number > before.move_number:
                moves = [
                    (after.id, number, msgspec.json.encode(event.action).decode())
                    for number, event in enumerate(after.game.history)
                    if number >= before.move_number and event.action
                ]
                await db.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
            if not before.open:  # its messages are history, and stay as they are
                await db.execute(
                    "UPDATE tables SET shown = version WHERE id = ? AND shown = ?",
                    (after.id, before.version),
                )
            if ended or after.seats != before.seats:
                await _write_members(db, after)
            if ended:
                await record_result(db, after, unix_time)

    async def moves(self, table_id: str) -> list[Action]:
        sql = "SELECT action FROM moves WHERE table_id = ? ORDER BY number"
        return [msgspec.json.decode(a, type=Action) for a in await self._db.column(sql, table_id)]

    async def seating(self, user: int) -> list[str]:
        """The open tables at which a person owns a seat."""
        return await self._db.column(
            "SELECT table_id FROM members WHERE user_id = ? AND seated", user
        )

    async def naming(self, user: int) -> list[str]:
        return await self._db.column("SELECT table_id FROM members WHERE user_id = ?", user)

    async def open_in_guild(self, guild: int) -> list[Placed]:
        sql = f"SELECT id, channel_id, stalled FROM tables WHERE guild_id = ? AND {_OPEN}"
        return [Placed(*row) for row in await self._db.rows(sql, guild)]

    async def finished_in(self, channel: int, text: str, limit: int) -> list[Ended]:
        """A channel's finished games, newest first, whose id, date or players match the text."""
        rows = await self._db.rows(
            "SELECT id, ended_at FROM tables WHERE channel_id = ?1 AND status = 'finished' AND ("
            " id = ?2 OR instr(date(ended_at, 'unixepoch'), ?2) OR EXISTS ("
            "  SELECT 1 FROM json_each(record, '$.seats')"
            "  WHERE instr(lower(json_extract(value, '$.name')), lower(?2))"
            ")) ORDER BY ended_at DESC LIMIT ?3",
            channel,
            text.strip(),
            limit,
        )
        return [Ended(*row) for row in rows]

    async def due(self, now: float) -> list[str]:
        return await self._db.column("SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at", now)

    async def next_due(self, after: float) -> float | None:
        row = await self._db.row("SELECT min(due_at) FROM tables WHERE due_at > ?", after)
        return None if row[0] is None else float(row[0])

    async def behind(self) -> list[str]:
        """Tables whose newest version Discord has not been shown."""
        return await self._db.column("SELECT id FROM tables WHERE shown < version")

    async def ticking(self, longest_turn: float) -> list[str]:
        return await self._db.column("SELECT id FROM tables WHERE turn_seconds <= ?", longest_turn)

    async def _one(self, condition: str, value: object) -> Table | None:
        row = await self._db.row(
            f"SELECT id, status, card_set, record, game FROM tables WHERE {condition}", value
        )
        if row is None:
            return None
        table_id, status, digest, record, snapshot = row
        if status == "damaged":
            raise Refused("table-damaged")
        try:
            cards = await self._cards(digest)
            game = None if snapshot is None else load_game(snapshot, cards)
            table = msgspec.convert(
                msgspec.json.decode(record) | {"cards": cards, "game": game}, Table
            )
        except (msgspec.MsgspecError, ValueError, KeyError, TypeError) as error:
            await self._set_aside(table_id, error)
            raise Refused("table-damaged") from error
        return table

    async def _cards(self, digest: str) -> CardSet:
        if digest not in self._card_sets:
            row = await self._db.row("SELECT json FROM card_sets WHERE digest = ?", digest)
            if len(self._card_sets) >= _CARD_SETS_KEPT:
                del self._card_sets[next(iter(self._card_sets))]
            self._card_sets[digest] = msgspec.json.decode(row[0], type=CardSet)
        return self._card_sets[digest]

    async def _set_aside(self, table_id: str, error: Exception) -> None:
        """Free the channel and stop the timers, but keep the row for whoever wants to mend it."""
        log.error("Table %s is unreadable (%s) and was set aside", table_id, type(error).__name__)
        async with self._db.transaction() as db:
            await db.execute(
                "UPDATE tables SET status = 'damaged', due_at = NULL, turn_seconds = NULL,"
                " shown = version WHERE id = ?",
                (table_id,),
            )
            await db.execute("UPDATE members SET seated = 0 WHERE table_id = ?", (table_id,))


@lru_cache(maxsize=2)
def _encode_cards(cards: CardSet) -> tuple[str, str]:
    encoded = msgspec.json.encode(cards)
    return hashlib.sha256(encoded).hexdigest(), encoded.decode()


async def _write(
    db: Transaction, table: Table, expected_version: int, ended_at: float | None
) -> None:
    record = {name: value for name, value in asdict(table).items() if name not in ("cards", "game")}
    cursor = await db.execute(
        "UPDATE tables SET status = ?, version = ?, due_at = ?, turn_seconds = ?, stalled = ?,"
        " record = ?, game = ?, ended_at = coalesce(?, ended_at) WHERE id = ? AND version = ?",
        (
            table.status.value,
            table.version,
            clocks.next_due(table),
            None if clocks.deadline(table) is None else table.pace.seconds,
            table.stalled,
            msgspec.json.encode(record).decode(),
            dump_game(table.game) if table.game else None,
            ended_at,
            table.id,
            expected_version,
        ),
    )
    if cursor.rowcount != 1:
        raise Refused("stale-choice")


async def _write_members(db: Transaction, table: Table) -> None:
    named = {holder for seat in table.seats for holder in seat.holders} | set(table.invited)
    await db.execute("UPDATE members SET seated = 0 WHERE table_id = ?", (table.id,))
    await db.executemany(
        "INSERT OR REPLACE INTO members VALUES (?, ?, ?)",
        [(table.id, user, table.open and user in table.owners) for user in named - {FORGOTTEN}],
    )
