"""Results, and the statistics and rankings that are made of them."""

from msgspec import Struct

from bot.store.aliases import alias_of
from bot.store.blocks import NOT_BLOCKED
from bot.store.database import Queries, Transaction
from bot.store.ratings import rerate
from bot.tables import ratings, results
from bot.tables.model import FORGOTTEN, Table
from engine.cards import Clan
from engine.players import Level
from render.records import Career, LevelRecord

_RATINGS_CHARTED = 100


class Leader(Struct, frozen=True):
    user: int
    name: str
    figure: int  # what they are ranked by
    games: int


class RatingChange(Struct, frozen=True):
    user: int
    name: str
    before: int
    after: int
    meetings: int
    current: int  # which later games may have moved on


async def record_result(db: Transaction, table: Table) -> None:
    """Store an ended table's results and ratings, in place of any that it had before a ruling."""
    if not (placings := results.placings(table)) and not table.ruling:
        return
    sql = "SELECT ended_at FROM tables WHERE id = ?"
    [(unix_time,)] = await db.execute_fetchall(sql, (table.id,))
    changes = await rerate(db, table, placings, unix_time) if table.rated else {}
    await db.execute("DELETE FROM results WHERE table_id = ?", (table.id,))
    level = results.strongest_computer(table)
    await db.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (table.id, p.user, table.guild, unix_time, p.place, p.score, p.clan, *change, level)
            for p in placings
            for change in [changes.get(p.user, (None, None, 0))]
            if p.place and p.user != FORGOTTEN
        ],
    )


class RecordStore(Queries):
    async def changes(self, table_id: str) -> list[RatingChange]:
        rows = await self._db.rows(
            "SELECT user_id, name, rating_before, rating_after, meetings, mu FROM results"
            " JOIN ratings USING (guild_id, user_id)"
            " WHERE table_id = ? AND rating_after IS NOT NULL ORDER BY place",
            table_id,
        )
        return [
            RatingChange(user, name, before, after, meetings, ratings.Skill(mu).rating)
            for user, name, before, after, meetings, mu in rows
        ]

    async def played_before_being_forgotten(self, table_id: str, user: int) -> bool:
        """Return whether they did. It is known only of a rated game, for a day after its end."""
        async with self._db.transaction() as db:
            sql = "SELECT 1 FROM forgotten_games WHERE table_id = ? AND alias = ?"
            return bool(await db.execute_fetchall(sql, (table_id, await alias_of(db, user))))

    async def career(self, guild: int | None, user: int) -> Career:
        """Return a person's statistics on one server, or in their DM if `guild` is None."""
        games, wins, rated, clan = await self._db.row(
            "WITH own AS (SELECT * FROM totals WHERE user_id = ? AND guild_id = ?)"
            " SELECT total(games), total(wins), total(rated),"
            " (SELECT clan FROM own WHERE clan != '' ORDER BY games DESC, clan) FROM own",
            user,
            guild or 0,
        )
        theirs = "FROM results WHERE user_id = ? AND guild_id IS ?"
        [best] = await self._db.column(f"SELECT max(score) {theirs}", user, guild)
        steps = await self._db.rows(
            f"SELECT rating_before, rating_after {theirs} AND rating_after IS NOT NULL"
            f" ORDER BY ended_at DESC LIMIT {_RATINGS_CHARTED}",
            user,
            guild,
        )
        history = (steps[-1][0], *(after for _, after in reversed(steps))) if steps else ()
        sql = "SELECT mu FROM ratings WHERE guild_id = ? AND user_id = ?"
        if history and (row := await self._db.row(sql, guild, user)):
            history = (*history[:-1], ratings.Skill(*row).rating)  # a ruling can have moved it
        provisional = rated < ratings.PROVISIONAL_GAMES
        sql = "SELECT level, games, wins FROM level_totals WHERE user_id = ? AND guild_id = ?"
        by_level = {level: counts for level, *counts in await self._db.rows(sql, user, guild or 0)}
        against = tuple(
            LevelRecord(level, *by_level[level]) for level in Level if level in by_level
        )
        return Career(
            int(games), int(wins), best, clan and Clan(clan), history, provisional, against
        )

    async def leaders(self, guild: int, limit: int = -1) -> list[Leader]:
        """Return the server's people by rating, with provisional ratings after all the others."""
        rows = await self._db.rows(
            "SELECT user_id, name, mu, games FROM ratings WHERE guild_id = ?1"
            f" AND {NOT_BLOCKED} ORDER BY games < {ratings.PROVISIONAL_GAMES}, mu DESC LIMIT ?",
            guild,
            limit,
        )
        return [Leader(user, name, ratings.Skill(mu).rating, n) for user, name, mu, n in rows]

    async def gainers(self, guild: int, since: float, limit: int = -1) -> list[Leader]:
        """Return the server's people by the rating that they have gained since that Unix time."""
        rows = await self._db.rows(
            "SELECT user_id, name, sum(rating_after - rating_before) AS gain, count(*)"
            " FROM results INDEXED BY results_by_month JOIN ratings USING (guild_id, user_id)"
            " WHERE guild_id = ?1 AND ended_at >= ? AND rating_after IS NOT NULL"
            f" AND {NOT_BLOCKED} GROUP BY user_id ORDER BY gain DESC, user_id LIMIT ?",
            guild,
            since,
            limit,
        )
        return [Leader(*row) for row in rows]
