"""Results and ratings."""

from msgspec import Struct

from bot.store.database import Database, Transaction
from bot.tables import ratings, results
from bot.tables.model import DAY, FORGOTTEN, Table
from engine.cards import Clan
from render.records import Career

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


async def record_result(db: Transaction, table: Table, unix_time: float) -> None:
    """Part of the transaction that ends the game. The primary key forbids a second time."""
    placings = results.placings(table)
    rated = []
    if table.rated:
        rated = [await _contestant(db, table.guild, p, placings, unix_time) for p in placings]
    changes: dict[int, tuple[int, int, int]] = {}
    for each, new in zip(rated, ratings.rerated(rated), strict=True):
        placing = each.placing
        if new and placing.user != FORGOTTEN:  # they still lose to the others, as a newcomer would
            changes[placing.user] = (each.skill.rating, new.rating, max(each.meetings))
            await db.execute(
                "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET games ="
                " games + 1, name = excluded.name, mu = excluded.mu, sigma = excluded.sigma",
                (table.guild, placing.user, placing.name, new.mu, new.sigma),
            )
    await db.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (table.id, p.user, table.guild, unix_time, p.place, p.score, p.clan, *change)
            for p in placings
            for change in [changes.get(p.user, (None, None, 0))]
            if p.place and p.user != FORGOTTEN
        ],
    )


async def _contestant(
    db: Transaction,
    guild: int | None,
    placing: results.Placing,
    everyone: list[results.Placing],
    unix_time: float,
) -> ratings.Contestant:
    rows = await db.execute_fetchall(
        "SELECT other.user_id, count(*) FROM results AS own JOIN results AS other USING (table_id)"
        " WHERE own.user_id = ? AND own.guild_id = ? AND own.ended_at > ?"
        " AND own.rating_after IS NOT NULL GROUP BY other.user_id",
        (placing.user, guild, unix_time - DAY),
    )
    met = {row[0]: row[1] for row in rows}
    # Someone who has been forgotten could be anyone whom they have met, in any of their games.
    met[FORGOTTEN] = met.get(placing.user, 0)
    meetings = [met.get(other.user, 0) for other in everyone if other is not placing]
    return ratings.Contestant(placing, await _skill(db, guild, placing.user), meetings)


async def _skill(db: Transaction, guild: int | None, user: int) -> ratings.Skill:
    sql = "SELECT mu, sigma FROM ratings WHERE guild_id = ? AND user_id = ?"
    return ratings.Skill(*next(iter(await db.execute_fetchall(sql, (guild, user))), ()))


class RecordStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def changes(self, table_id: str) -> list[RatingChange]:
        rows = await self._db.rows(
            "SELECT user_id, name, rating_before, rating_after, meetings FROM results"
            " JOIN ratings USING (guild_id, user_id)"
            " WHERE table_id = ? AND rating_after IS NOT NULL ORDER BY place",
            table_id,
        )
        return [RatingChange(*row) for row in rows]

    async def career(self, guild: int | None, user: int) -> Career:
        """A person's games on one server, or in their DM."""
        theirs = "FROM results WHERE user_id = ? AND guild_id IS ?"
        games, wins, best, rated = await self._db.row(
            f"SELECT count(*), total(place = 1), max(score), count(rating_after) {theirs}",
            user,
            guild,
        )
        clans = await self._db.column(
            f"SELECT clan {theirs} AND clan IS NOT NULL GROUP BY clan ORDER BY count(*) DESC, clan",
            user,
            guild,
        )
        steps = await self._db.rows(
            f"SELECT rating_before, rating_after {theirs} AND rating_after IS NOT NULL"
            f" ORDER BY ended_at DESC LIMIT {_RATINGS_CHARTED}",
            user,
            guild,
        )
        history = (steps[-1][0], *(after for _, after in reversed(steps))) if steps else ()
        clan = Clan(clans[0]) if clans else None
        return Career(games, int(wins), best, clan, history, rated < ratings.PROVISIONAL_GAMES)

    async def leaders(self, guild: int, limit: int = -1) -> list[Leader]:
        """The best ratings, established ones before provisional ones."""
        rows = await self._db.rows(
            "SELECT user_id, name, mu, games FROM ratings WHERE guild_id = ?"
            f" ORDER BY games < {ratings.PROVISIONAL_GAMES}, mu DESC LIMIT ?",
            guild,
            limit,
        )
        return [Leader(user, name, ratings.Skill(mu).rating, n) for user, name, mu, n in rows]

    async def gainers(self, guild: int, since: float, limit: int = -1) -> list[Leader]:
        """People by the rating that they have gained since then."""
        rows = await self._db.rows(
            "SELECT user_id, name, sum(rating_after - rating_before) AS gain, count(*)"
            " FROM results INDEXED BY results_by_month JOIN ratings USING (guild_id, user_id)"
            " WHERE guild_id = ? AND ended_at >= ? AND rating_after IS NOT NULL"
            " GROUP BY user_id ORDER BY gain DESC, user_id LIMIT ?",
            guild,
            since,
            limit,
        )
        return [Leader(*row) for row in rows]
