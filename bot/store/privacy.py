"""Deleting the data of people who ask, and whatever has been kept for as long as it may be."""

from bot.store.calls import forget_calls
from bot.store.database import Queries
from bot.store.ratings import forget_ratings
from bot.tables import days
from bot.tables.model import DAY
from bot.tables.ratings import REPEAT_SECONDS

KEPT_AFTER_LEAVING = 30 * DAY
UNSCORED_TABLES_KEPT = 30 * DAY
DAILY_DEALS_KEPT = 30  # days, with their games and rankings; an attempt's margin stays
_TABLES_PER_SWEEP = 2000  # so that no sweep holds up the moves for long

_EXPIRED_TABLES = """
    SELECT id FROM guilds CROSS JOIN tables USING (guild_id) WHERE left_at < :left
    UNION ALL SELECT id FROM tables WHERE status IN ('closed', 'damaged') AND ended_at < :unscored
    AND NOT conceded
    UNION ALL SELECT id FROM daily_deals CROSS JOIN daily_attempts USING (day)
    CROSS JOIN tables ON id = table_id WHERE daily_deals.day <= :old_day"""
_ALL_ELSE_THAT_HAS_EXPIRED = (
    "DELETE FROM guilds WHERE left_at < :left",
    "DELETE FROM daily_entries WHERE day <= :old_day",
    "DELETE FROM daily_deals WHERE day <= :old_day",
    "DELETE FROM unanswered_calls WHERE day < :today",
    "DELETE FROM unaccepted_challenges WHERE day < :today",
    """DELETE FROM forgotten_games WHERE coalesce(ended_at <= :recent, NOT EXISTS (
        SELECT 1 FROM tables WHERE id = table_id AND status = 'playing'))""",
    """DELETE FROM forgotten_ratings AS kept WHERE NOT EXISTS (
        SELECT 1 FROM forgotten_games WHERE alias = kept.alias AND guild_id = kept.guild_id)""",
    """DELETE FROM card_sets WHERE NOT EXISTS (SELECT 1 FROM tables WHERE card_set = digest)
        AND NOT EXISTS (SELECT 1 FROM guilds WHERE own_cards = digest)
        AND NOT EXISTS (SELECT 1 FROM tournaments WHERE card_set = digest)
        AND digest NOT IN (SELECT card_set FROM daily_deals)""",
)


class PrivacyStore(Queries):
    async def guilds(self) -> dict[int, bool]:
        """Return, for each server that has stored data, whether the bot has left it."""
        return dict(await self._db.rows("SELECT guild_id, left_at IS NOT NULL FROM guilds"))

    async def set_left(self, guild: int, unix_time: float | None) -> None:
        await self._db.write("UPDATE guilds SET left_at = ? WHERE guild_id = ?", unix_time, guild)

    async def erase_ratings(self, user: int, unix_time: float) -> None:
        """The first step of forgetting a person, while their tables still say where they sit."""
        async with self._db.transaction() as db:
            await forget_ratings(db, user, unix_time)

    async def erase_person(self, user: int, unix_time: float) -> None:
        """The last step, once the caller has rewritten their tables."""
        async with self._db.transaction() as db:
            await forget_ratings(db, user, unix_time)  # a game of theirs may have ended meanwhile
            await forget_calls(db, user)
            await db.execute("UPDATE blocks SET user_id = NULL WHERE user_id = ?", (user,))
            for table in ("members", "people", "results", "champions"):
                await db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user,))
        await self._empty_the_log()

    async def erase_table(self, table_id: str) -> None:
        await self._db.write("DELETE FROM tables WHERE id = ?", table_id)

    async def sweep(self, unix_time: float) -> bool:
        """Delete what has expired. Returns False if that was too much for one call."""
        today = days.day_of(unix_time)
        limits = {
            "left": unix_time - KEPT_AFTER_LEAVING,
            "unscored": unix_time - UNSCORED_TABLES_KEPT,
            "recent": unix_time - REPEAT_SECONDS,
            "today": today,
            "old_day": days.day_before(today, DAILY_DEALS_KEPT),
        }
        async with self._db.transaction() as db:
            changes_before = db.total_changes
            batch = f"{_EXPIRED_TABLES} LIMIT {_TABLES_PER_SWEEP}"
            await db.execute(f"DELETE FROM tables WHERE id IN ({batch})", limits)
            if await db.execute_fetchall(f"{_EXPIRED_TABLES} LIMIT 1", limits):
                return False
            for sql in _ALL_ELSE_THAT_HAS_EXPIRED:
                await db.execute(sql, limits)
            deleted = db.total_changes > changes_before
        if deleted:
            await self._empty_the_log()
        return True

    async def _empty_the_log(self) -> None:
        """Until SQLite's write-ahead log is emptied, the files still hold what was deleted."""
        await self._db.write("PRAGMA wal_checkpoint(TRUNCATE)")
