"""What a host or a moderator asks about the tables. No query reads more than the recent past."""

from typing import NamedTuple

from bot.store.database import Queries
from bot.store.tables import IS_OPEN
from bot.tables.location import Location
from bot.tables.model import WEEK

# No index lists the open tables alone, so they are looked up server by server.
_OPEN_TABLES = (
    "(SELECT guild_id AS server FROM guilds UNION ALL SELECT NULL) AS servers"
    f" CROSS JOIN tables ON guild_id IS server AND {IS_OPEN}"
)


class OpenTable(NamedTuple):
    location: Location
    lobby: bool
    stalled: bool
    waiting_since: float | None  # its last change, if it is stalled or that has not been shown


class Waiting(NamedTuple):
    id: str
    channel: int  # or the parent of its thread, until that is open
    since: float  # on the uptime clock: when its turn began, or its lobby was last used


class Week(NamedTuple):
    games: int = 0
    players: int = 0


class Overview(Queries):
    async def open_tables(self) -> list[OpenTable]:
        rows = await self._db.rows(
            "SELECT id, guild_id, channel_id, status = 'lobby', stalled,"
            " CASE WHEN (stalled OR shown < version) AND json_valid(record)"
            f" THEN coalesce(json_extract(record, '$.now'), 0) END FROM {_OPEN_TABLES}"
        )
        return [OpenTable(Location(*row[:3]), *row[3:]) for row in rows]

    async def stalled(self) -> list[Location]:
        """Return the open tables that have a channel and cannot be shown in it."""
        rows = await self._db.rows(
            "SELECT id, guild_id, channel_id FROM tables INDEXED BY tables_behind"
            f" WHERE shown < version AND stalled AND channel_id != 0 AND {IS_OPEN}"
        )
        return [Location(*row) for row in rows]

    async def is_shown(self, table_id: str) -> bool:
        sql = "SELECT 1 FROM tables WHERE id = ? AND shown = version"
        return await self._db.row(sql, table_id) is not None

    async def newest_in(self, channel: int, *, with_game: bool = False) -> str | None:
        """Return the id of a channel's open table, or else of the one that ended last.

        `with_game` passes over lobbies, and tables that closed as lobbies.
        """
        here = "channel_id = ? AND game IS NOT NULL" if with_game else "channel_id = ?"
        sql = f"SELECT id FROM tables WHERE {here} AND {IS_OPEN} AND channel_id != 0"
        if row := await self._db.row(sql, channel):
            return str(row[0])
        sql = (
            f"SELECT ended_at, id FROM tables WHERE {here} AND status = ?"
            " AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT 1"
        )
        last = [await self._db.row(sql, channel, s) for s in ("finished", "closed", "damaged")]
        return max(filter(None, last), default=(0, None))[1]

    async def with_hand(self, message: int) -> str | None:
        """Return the id of the open table of which this DM shows a hand."""
        row = await self._db.row(
            f"SELECT tables.id FROM {_OPEN_TABLES} CROSS JOIN displays ON table_id = tables.id,"
            " json_each(iif(json_valid(displays.record), displays.record, '{}'), '$.hands')"
            " WHERE json_extract(value, '$.message') = ?",
            message,
        )
        return str(row[0]) if row else None

    async def waiting(self, guild: int) -> list[Waiting]:
        """Return a server's open tables, the longest waiting first, without the private ones."""
        rows = await self._db.rows(
            "SELECT id, iif(channel_id, channel_id, json_extract(record, '$.thread.parent'))"
            " AS channel, coalesce(json_extract(record,"
            " iif(status = 'lobby', '$.last_active', '$.clock.began')), 0) AS since"
            f" FROM tables WHERE guild_id = ? AND {IS_OPEN} AND json_valid(record)"
            " ORDER BY since, id",
            guild,
        )
        return [Waiting(*row) for row in rows if row[1]]

    async def weeks(self, guild: int, first_began: float, count: int) -> list[Week]:
        """Count a server's games with a result, and their people, in each week from a Unix time."""
        rows = await self._db.rows(
            "SELECT CAST((ended_at - ?2) / ?3 AS INTEGER), count(DISTINCT table_id),"
            " count(DISTINCT user_id) FROM results WHERE guild_id = ?1 AND ended_at >= ?2"
            " GROUP BY 1",
            guild,
            first_began,
            WEEK,
        )
        found = {number: Week(*counts) for number, *counts in rows}
        return [found.get(number, Week()) for number in range(count)]
