"""Who has had a challenge go unaccepted today, so that nobody can be pestered with pings."""

from bot.store.database import Database, Transaction
from bot.tables import days


async def record_unaccepted(db: Transaction, challenger: int, unix_time: float) -> None:
    sql = "INSERT OR REPLACE INTO unaccepted_challenges VALUES (?, ?)"
    await db.execute(sql, (challenger, days.day_of(unix_time)))


class ChallengeStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def may_ping(self, challenger: int, unix_time: float) -> bool:
        sql = "SELECT 1 FROM unaccepted_challenges WHERE user_id = ? AND day >= ?"
        return await self._db.row(sql, challenger, days.day_of(unix_time)) is None
