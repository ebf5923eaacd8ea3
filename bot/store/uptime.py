"""The record of when the bot was running."""

from bot.store.database import Database


class UptimeStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self) -> tuple[float, float] | None:
        """When the bot was last seen and its downtime so far, unless it has never run."""
        row = await self._db.row("SELECT last_seen, downtime FROM uptime")
        return (row[0], row[1]) if row else None

    async def save(self, last_seen: float, downtime: float) -> None:
        await self._db.write(
            "INSERT INTO uptime (id, last_seen, downtime) VALUES (1, ?, ?) ON CONFLICT DO UPDATE"
            " SET last_seen = excluded.last_seen, downtime = excluded.downtime",
            last_seen,
            downtime,
        )

    async def belongs_to(self, bot: int) -> bool:
        """Whether this is the bot that first used the database."""
        await self._db.write("UPDATE uptime SET bot_id = ? WHERE bot_id IS NULL", bot)
        return await self._db.column("SELECT bot_id FROM uptime") == [bot]
