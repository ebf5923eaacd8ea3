"""Results and ratings."""

from msgspec import Struct

from bot.store.database import Database, Transaction
from bot.tables import results
from bot.tables.model import FORGOTTEN, Table
from engine.cards import Clan
from render.records import Career

_RATINGS_CHARTED = 100
_LEADERS = 15


class Standing(Struct, frozen=True):
    user: int
    name: str
    rating: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < results.PROVISIONAL_GAMES


class RatingChange(Struct, frozen=True):
    name: str
    before: int
    after: int


async def record_result(db: Transaction, table: Table, unix_time: float) -> None:
    """Part of the transaction that ends the game. The primary key forbids a second time."""
    placings = results.placings(table)
    ratings: list[tuple[int | None, int | None]] = [(None, None)] * len(placings)
    if table.rated and placings:
        before = [await _skill(db, table.guild, placing.user) for placing in placings]
        after = results.rerated(before, [placing.place for placing in placings])
        ratings = [(old.rating, new.rating) for old, new in zip(before, after, strict=True)]
        await db.executemany(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET games = games"
            " + 1, name = excluded.name, mu = excluded.mu, sigma = excluded.sigma",
            [
                (table.guild, p.user, p.name, s.mu, s.sigma)
                for p, s in zip(placings, after, strict=True)
                if p.user != FORGOTTEN
            ],
        )
    await db.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (table.id, p.user, table.guild, unix_time, p.place, p.score, p.clan, *rating)
            for p, rating in zip(placings, ratings, strict=True)
            if p.user != FORGOTTEN  # they still lose to the others, as a newcomer would
        ],
    )


async def _skill(db: Transaction, guild: int | None, user: int) -> results.Skill:
    sql = "SELECT mu, sigma FROM ratings WHERE guild_id = ? AND user_id = ?"
    return results.Skill(*next(iter(await db.execute_fetchall(sql, (guild, user))), ()))


class RecordStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def changes(self, table_id: str) -> list[RatingChange]:
        rows = await self._db.rows(
            "SELECT name, rating_before, rating_after FROM results JOIN ratings"
            " USING (guild_id, user_id) WHERE table_id = ? AND rating_after IS NOT NULL"
            " ORDER BY place",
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
        ratings = (steps[-1][0], *(after for _, after in reversed(steps))) if steps else ()
        clan = Clan(clans[0]) if clans else None
        return Career(games, int(wins), best, clan, ratings, rated < results.PROVISIONAL_GAMES)

    async def leaders(self, guild: int) -> list[Standing]:
        """The best ratings, established ones before provisional ones."""
        rows = await self._db.rows(
            "SELECT user_id, name, mu, games FROM ratings WHERE guild_id = ?"
            f" ORDER BY games < {results.PROVISIONAL_GAMES}, mu DESC LIMIT {_LEADERS}",
            guild,
        )
        return [Standing(user, name, results.Skill(mu).rating, n) for user, name, mu, n in rows]
