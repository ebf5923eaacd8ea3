"""The daily deal: each day's secret seed, and people's attempts at it."""

import hmac
import secrets

from msgspec import Struct

from bot.store.blocks import NOT_BLOCKED
from bot.store.cardsets import add_card_set
from bot.store.database import Queries
from bot.store.jobs import Job, schedule
from bot.store.outages import GRACE, INTERRUPTED
from bot.tables import days
from engine.cards import CardSet


class CloseDay(Job, frozen=True, tag="close-day"):
    clock = "unix"
    day: str


class Deal(Struct, frozen=True):
    day: str
    seed: str
    card_set: str
    closed: bool  # until then its attempts can be played, and its seed is secret

    def __repr__(self) -> str:
        return f"<Deal of {self.day}>"  # never the seed

    def mark(self, user: int) -> str:
        """Return a keyed hash that identifies a person on this day without revealing their id."""
        return hmac.digest(self.seed.encode(), f"person {user}".encode(), "sha256").hex()


class Attempt(Struct, frozen=True):
    table_id: str
    ranked: bool
    margin: int | None


class DailyRank(Struct, frozen=True):
    user: int
    name: str
    place: int
    margin: int
    table_id: str


class DailyStore(Queries):
    async def deal(self, day: str) -> Deal | None:
        sql = "SELECT day, seed, card_set, closed_at NOT NULL FROM daily_deals WHERE day = ?"
        row = await self._db.row(sql, day)
        return Deal(*row) if row else None

    async def deal_or_new(self, day: str, cards: CardSet) -> Deal:
        """Return the day's deal. The first call draws its seed, so nobody can know it sooner."""
        while (deal := await self.deal(day)) is None:
            async with self._db.transaction() as db:
                values = (day, secrets.token_hex(32), await add_card_set(db, cards))
                await db.execute("INSERT OR IGNORE INTO daily_deals VALUES (?, ?, ?, NULL)", values)
                await schedule(db, CloseDay(day), days.end_of(day))
        return deal

    async def is_secret(self, seed: str) -> bool:
        sql = "SELECT 1 FROM daily_deals WHERE closed_at IS NULL AND seed = ?"
        return await self._db.row(sql, seed) is not None

    async def closing_time(self, day: str) -> int:
        """Return the Unix time at which a day's attempts close: midnight, but for an outage."""
        back_at = await self._db.column("SELECT back_at FROM outages WHERE day = ?", day)
        return max([days.end_of(day), *(round(moment + GRACE) for moment in back_at)])

    async def unfinished_deal(self, user: int) -> Deal | None:
        """Return the earliest open deal at which a person's attempt is still being played."""
        row = await self._db.row(
            "SELECT daily_deals.day FROM daily_deals CROSS JOIN daily_attempts USING (day)"
            " CROSS JOIN tables ON id = table_id"
            " WHERE closed_at IS NULL AND user_id = ? AND status = 'playing' ORDER BY 1",
            user,
        )
        return await self.deal(row[0]) if row else None

    async def attempt(self, user: int, day: str) -> Attempt | None:
        sql = "SELECT table_id, ranked, margin FROM daily_attempts WHERE user_id = ? AND day = ?"
        row = await self._db.row(sql, user, day)
        return Attempt(row[0], bool(row[1]), row[2]) if row else None

    async def day_of(self, table_id: str) -> str | None:
        row = await self._db.row("SELECT day FROM daily_attempts WHERE table_id = ?", table_id)
        return str(row[0]) if row else None

    async def begin(self, user: int, deal: Deal, table_id: str) -> None:
        await self._db.write(
            "INSERT OR IGNORE INTO daily_attempts (user_id, day, table_id, ranked) VALUES (?1, ?2,"
            " ?3, NOT EXISTS (SELECT 1 FROM daily_forgotten WHERE day = ?2 AND mark = ?4))",
            user,
            deal.day,
            table_id,
            deal.mark(user),
        )

    async def enter(self, guild: int, day: str, user: int, name: str) -> None:
        """Rank a person's attempt on this server too."""
        async with self._db.transaction() as db:
            await db.execute("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", (guild,))
            await db.execute(
                "INSERT OR IGNORE INTO daily_entries SELECT ?, day, user_id, ?, 0"
                " FROM daily_attempts WHERE user_id = ? AND day = ? AND ranked",
                (guild, name, user, day),
            )

    async def is_shared(self, guild: int, day: str, user: int) -> bool:
        sql = "SELECT shared FROM daily_entries WHERE guild_id = ? AND day = ? AND user_id = ?"
        return any(await self._db.column(sql, guild, day, user))

    async def set_shared(self, guild: int, day: str, user: int, shared: bool) -> bool:
        """Record whether a result is shared on a server. Returns whether that is a change."""
        async with self._db.transaction() as db:
            cursor = await db.execute(
                "UPDATE daily_entries SET shared = ?4"
                " WHERE guild_id = ?1 AND day = ?2 AND user_id = ?3 AND shared != ?4",
                (guild, day, user, shared),
            )
            return cursor.rowcount > 0

    async def finish(self, table_id: str, margin: int) -> None:
        """Record an attempt's margin, unless it has one or its game outlasted its deal."""
        await self._db.write(
            "UPDATE daily_attempts SET margin = ?2 WHERE table_id = ?1 AND margin IS NULL"
            " AND NOT EXISTS (SELECT 1 FROM daily_deals, tables"
            " WHERE day = daily_attempts.day AND id = ?1 AND ended_at > closed_at)",
            table_id,
            margin,
        )

    async def ranking(self, guild: int, day: str) -> list[DailyRank]:
        rows = await self._db.rows(
            "SELECT user_id, name, rank() OVER (ORDER BY margin DESC), margin, table_id"
            " FROM daily_entries CROSS JOIN daily_attempts USING (user_id, day)"
            f" WHERE guild_id = ?1 AND day = ?2 AND margin IS NOT NULL AND {NOT_BLOCKED}"
            " ORDER BY margin DESC, user_id",
            guild,
            day,
        )
        return [DailyRank(*row) for row in rows]

    async def streak(self, user: int, day: str) -> int:
        """Return how many days in a row a person has played, up to this one.

        A day that an outage interrupted breaks no streak, and counts if they began an attempt.
        """
        [count] = await self._db.column(
            "WITH RECURSIVE run (date) AS (SELECT ?2 UNION ALL SELECT date(date, '-1 day') FROM run"
            " WHERE EXISTS (SELECT 1 FROM daily_attempts"
            "  WHERE user_id = ?1 AND day = date(date, '-1 day') AND margin IS NOT NULL)"
            f" OR EXISTS (SELECT 1 FROM outages WHERE day = date(date, '-1 day') AND {INTERRUPTED})"
            ") SELECT count(*) FROM run CROSS JOIN daily_attempts ON user_id = ?1 AND day = date",
            user,
            day,
        )
        return int(count)

    async def unfinished(self, day: str) -> list[str]:
        return await self._db.column(
            "SELECT id FROM daily_attempts CROSS JOIN tables ON id = table_id"
            " WHERE day = ? AND status = 'playing'",
            day,
        )

    async def close(self, day: str, unix_time: float) -> None:
        """Make a day's seed public. The caller has closed its unfinished games."""
        sql = "UPDATE daily_deals SET closed_at = ? WHERE day = ? AND closed_at IS NULL"
        async with self._db.transaction() as db:
            await db.execute(sql, (unix_time, day))
            await db.execute("DELETE FROM daily_forgotten WHERE day <= ?", (day,))

    async def forget(self, user: int, today: str) -> None:
        """Delete a person's attempts. A keyed hash marks today's, so a second is not ranked."""
        deal = await self.deal(today)
        async with self._db.transaction() as db:
            if deal:
                await db.execute(
                    "INSERT OR IGNORE INTO daily_forgotten SELECT day, ? FROM daily_attempts"
                    " WHERE user_id = ? AND day = ?",
                    (deal.mark(user), user, today),
                )
            await db.execute("DELETE FROM daily_attempts WHERE user_id = ?", (user,))
