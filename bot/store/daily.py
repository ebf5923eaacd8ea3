"""The daily deal: each day's secret seed, and people's attempts at it."""

import hmac
import secrets

from msgspec import Struct

from bot.store.cardsets import add_card_set
from bot.store.database import Database
from bot.store.jobs import Job, schedule
from bot.tables import days
from engine.cards import CardSet

DAYS_KEPT = 30  # a day's deal, games and rankings; an attempt's margin stays, for the streak


class CloseDay(Job, frozen=True, tag="close-day"):
    clock = "unix"
    day: str


class Deal(Struct, frozen=True):
    day: str
    seed: str
    card_set: str

    def __repr__(self) -> str:
        return f"<Deal of {self.day}>"  # never the seed

    def mark(self, user: int) -> str:
        """Recognises a person again on this day, without naming them."""
        return hmac.digest(self.seed.encode(), f"person {user}".encode(), "sha256").hex()


class Attempt(Struct, frozen=True):
    table_id: str
    ranked: bool
    margin: int | None


class Entry(Struct, frozen=True):
    user: int
    name: str
    place: int
    margin: int
    table_id: str


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def deal(self, day: str) -> Deal | None:
        row = await self._db.row("SELECT day, seed, card_set FROM daily_deals WHERE day = ?", day)
        return Deal(*row) if row else None

    async def deal_or_new(self, day: str, cards: CardSet) -> Deal:
        """The seed is drawn when it is first asked for, so nothing can foretell it."""
        while (deal := await self.deal(day)) is None:
            async with self._db.transaction() as db:
                values = (day, secrets.token_hex(32), await add_card_set(db, cards))
                await db.execute("INSERT OR IGNORE INTO daily_deals VALUES (?, ?, ?)", values)
                await schedule(db, CloseDay(day), days.end_of(day))
        return deal

    async def is_secret(self, seed: str, today: str) -> bool:
        sql = "SELECT 1 FROM daily_deals WHERE day >= ? AND seed = ?"
        return await self._db.row(sql, today, seed) is not None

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
                "INSERT OR IGNORE INTO daily_entries SELECT ?, day, user_id, ? FROM daily_attempts"
                " WHERE user_id = ? AND day = ? AND ranked",
                (guild, name, user, day),
            )

    async def finish(self, table_id: str, margin: int) -> None:
        """A game that ended after its day gets no score."""
        await self._db.write(
            "UPDATE daily_attempts SET margin = ?2 WHERE table_id = ?1 AND margin IS NULL"
            " AND day = (SELECT date(ended_at, 'unixepoch') FROM tables WHERE id = ?1)",
            table_id,
            margin,
        )

    async def ranking(self, guild: int, day: str) -> list[Entry]:
        rows = await self._db.rows(
            "SELECT user_id, name, rank() OVER (ORDER BY margin DESC), margin, table_id"
            " FROM daily_entries JOIN daily_attempts USING (user_id, day)"
            " WHERE guild_id = ? AND day = ? AND margin IS NOT NULL ORDER BY margin DESC, user_id",
            guild,
            day,
        )
        return [Entry(*row) for row in rows]

    async def days_finished(self, user: int) -> list[str]:
        sql = "SELECT day FROM daily_attempts WHERE user_id = ? AND margin IS NOT NULL"
        return await self._db.column(sql, user)

    async def unfinished(self, day: str) -> list[str]:
        return await self._db.column(
            "SELECT id FROM daily_attempts JOIN tables ON id = table_id"
            " WHERE day = ? AND status = 'playing'",
            day,
        )

    async def close(self, day: str) -> None:
        old = {"old": days.day_before(day, DAYS_KEPT)}
        games = "SELECT table_id FROM daily_attempts JOIN daily_deals USING (day) WHERE day <= :old"
        async with self._db.transaction() as db:
            await db.execute("DELETE FROM daily_forgotten WHERE day <= ?", (day,))
            await db.execute(f"DELETE FROM tables WHERE id IN ({games})", old)
            await db.execute("DELETE FROM daily_entries WHERE day <= :old", old)
            await db.execute("DELETE FROM daily_deals WHERE day <= :old", old)

    async def forget(self, user: int, today: str) -> None:
        """Of today's attempt only a keyed hash stays, so that a second one is not ranked."""
        deal = await self.deal(today)
        async with self._db.transaction() as db:
            if deal:
                await db.execute(
                    "INSERT OR IGNORE INTO daily_forgotten SELECT day, ? FROM daily_attempts"
                    " WHERE user_id = ? AND day = ?",
                    (deal.mark(user), user, today),
                )
            await db.execute("DELETE FROM daily_attempts WHERE user_id = ?", (user,))
