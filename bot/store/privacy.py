"""Removing what is no longer ours to keep."""

from bot.store.database import Database
from bot.tables import days
from bot.tables.model import DAY

KEPT_AFTER_LEAVING = 30 * DAY
CLOSED_TABLES_KEPT = 30 * DAY
_TABLES_PER_SWEEP = 2000  # so that no sweep holds up the moves for long


class PrivacyStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def guilds(self) -> dict[int, bool]:
        """Every server about which anything is stored, and whether the bot has left it."""
        return dict(await self._db.rows("SELECT guild_id, left_at IS NOT NULL FROM guilds"))

    async def set_left(self, guild: int, unix_time: float | None) -> None:
        await self._db.write("UPDATE guilds SET left_at = ? WHERE guild_id = ?", unix_time, guild)

    async def erase_person(self, user: int) -> None:
        """Everything that is filed under a person. Tables' records are rewritten separately."""
        async with self._db.transaction() as db:
            for table in ("members", "people", "results", "ratings", "unaccepted_challenges"):
                await db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user,))
        await self._db.write("PRAGMA wal_checkpoint(TRUNCATE)")  # the log holds the old pages

    async def erase_table(self, table_id: str) -> None:
        await self._db.write("DELETE FROM tables WHERE id = ?", table_id)

    async def sweep(self, unix_time: float) -> None:
        left = "SELECT guild_id FROM guilds WHERE left_at < :left"
        times = {"left": unix_time - KEPT_AFTER_LEAVING, "closed": unix_time - CLOSED_TABLES_KEPT}
        async with self._db.transaction() as db:
            await db.execute(
                f"DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild_id IN ({left})"
                " UNION ALL SELECT id FROM tables WHERE status = 'closed' AND ended_at < :closed"
                f" LIMIT {_TABLES_PER_SWEEP})",
                times,
            )
            await db.execute(
                "DELETE FROM guilds WHERE left_at < :left"
                " AND NOT EXISTS (SELECT 1 FROM tables WHERE guild_id = guilds.guild_id)",
                times,
            )
            await db.execute(
                "DELETE FROM card_sets WHERE NOT EXISTS (SELECT 1 FROM tables WHERE card_set ="
                " digest) AND digest NOT IN (SELECT own_cards FROM guilds WHERE own_cards NOT NULL)"
                " AND digest NOT IN (SELECT card_set FROM tournaments)"
                " AND digest NOT IN (SELECT card_set FROM daily_deals)"
            )
            today = days.day_of(unix_time)
            await db.execute("DELETE FROM unaccepted_challenges WHERE day < ?", (today,))
