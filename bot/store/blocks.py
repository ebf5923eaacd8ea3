"""The people whom a server's moderators have blocked.

A block is kept under the person's alias, so that `/nar forget` does not lift it.
"""

from collections.abc import Iterable

from bot.store.aliases import alias_of
from bot.store.database import Queries, Transaction
from bot.store.jobs import Job, schedule
from bot.tables.refused import Refused

# A condition for a ranking's query, whose first parameter must be the server.
NOT_BLOCKED = "user_id NOT IN (SELECT user_id FROM blocks WHERE guild_id = ?1 AND user_id NOT NULL)"


async def is_blocked(db: Transaction, guild: int | None, user: int) -> bool:
    sql = "SELECT 1 FROM blocks WHERE guild_id = ? AND alias = ?"
    return bool(await db.execute_fetchall(sql, (guild, await alias_of(db, user))))


async def refuse_blocked(db: Transaction, guild: int | None, users: Iterable[int]) -> None:
    """Raise `Refused` if any of them is blocked. Call it in the transaction that lets them in."""
    for user in users:
        if await is_blocked(db, guild, user):
            raise Refused("blocked")


class BlockStore(Queries):
    async def has(self, guild: int | None, user: int) -> bool:
        async with self._db.transaction() as db:
            return await is_blocked(db, guild, user)

    async def add(self, guild: int, user: int, jobs: Iterable[Job] = ()) -> bool:
        """Store a block and its jobs. Returns False, and stores neither, if there is one."""
        async with self._db.transaction() as db:
            await db.execute("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", (guild,))
            values = (guild, await alias_of(db, user), user)
            cursor = await db.execute("INSERT OR IGNORE INTO blocks VALUES (?, ?, ?)", values)
            return await _then(db, jobs, changed=cursor.rowcount > 0)

    async def remove(self, guild: int, user: int, jobs: Iterable[Job] = ()) -> bool:
        """Lift a block and store the jobs. Returns False, and does neither, if there is none."""
        async with self._db.transaction() as db:
            sql = "DELETE FROM blocks WHERE guild_id = ? AND alias = ?"
            cursor = await db.execute(sql, (guild, await alias_of(db, user)))
            return await _then(db, jobs, changed=cursor.rowcount > 0)


async def _then(db: Transaction, jobs: Iterable[Job], *, changed: bool) -> bool:
    for job in jobs if changed else ():
        await schedule(db, job)
    return changed
