"""The record of when the bot was running."""

from bot.store.database import Queries
from bot.store.outages import SHORTEST_OUTAGE, record_outage


class UptimeStore(Queries):
    async def get(self) -> tuple[float, float] | None:
        """Return when the bot last ran and its total downtime, or None if it has never run."""
        row = await self._db.row("SELECT last_seen, downtime FROM uptime")
        return (row[0], row[1]) if row else None

    async def save(self, last_seen: float, downtime: float, lost: float = 0) -> None:
        """Store a heartbeat. `lost` is the length of the outage that it ends, if any."""
        async with self._db.transaction() as db:
            await db.execute(
                "INSERT INTO uptime (id, last_seen, downtime) VALUES (1, ?1, ?2)"
                " ON CONFLICT DO UPDATE SET last_seen = ?1, downtime = ?2",
                (last_seen, downtime),
            )
            if lost >= SHORTEST_OUTAGE:
                await record_outage(db, last_seen - lost, last_seen)

    async def belongs_to(self, bot: int) -> bool:
        """Return whether the database is this bot's. The first bot to ask becomes its owner."""
        await self._db.write("UPDATE uptime SET bot_id = ? WHERE bot_id IS NULL", bot)
        return await self._db.column("SELECT bot_id FROM uptime") == [bot]
