"""Calls to a table, by a challenge or a rematch, counted so that nobody can be pestered."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.store.aliases import alias_of
from bot.store.database import Queries, Transaction
from bot.tables import days
from bot.tables.model import Table

UNANSWERED_CALLS_A_DAY = 2


async def record_answers(db: Transaction, before: Table, after: Table, unix_time: float) -> None:
    """Store what a change to a table means for the call that opened it."""
    for user in set(before.called).difference(after.called).intersection(after.owners):
        sql = "DELETE FROM unanswered_calls WHERE table_id = ? AND called = ?"
        await db.execute(sql, (after.id, user))
        sql = "UPDATE unanswered_calls SET others_came = 1 WHERE table_id = ?"
        await db.execute(sql, (after.id,))
    if before.challenged and before.open and not after.open and after.game is None:
        sql = "INSERT OR REPLACE INTO unaccepted_challenges VALUES (?, ?)"
        await db.execute(sql, (before.host, days.day_of(unix_time)))


async def forget_calls(db: Transaction, user: int) -> None:
    """Put a person's alias in place of their id, so that their calls still count."""
    names = (await alias_of(db, user), user)
    for table, column in (
        ("unanswered_calls", "caller"),
        ("unanswered_calls", "called"),
        ("unaccepted_challenges", "user_id"),
    ):
        await db.execute(f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} = ?", names)


class CallStore(Queries):
    @asynccontextmanager
    async def placing(
        self, table_id: str, caller: int, wanted: Sequence[int], day: str, *, challenge: bool
    ) -> AsyncIterator[list[int]]:
        """Yield those of the wanted people who may be pinged to the table that the block opens.

        The call is counted first, so that calls made at the same moment cannot all pass, and is
        not counted if the block raises.
        """
        if not wanted:
            yield []
            return
        async with self._db.transaction() as db:
            names = (caller, await alias_of(db, caller))
            barred = challenge and await db.execute_fetchall(
                "SELECT 1 FROM unaccepted_challenges WHERE user_id IN (?, ?) AND day >= ?",
                (*names, day),
            )
            allowed = [u for u in wanted if not barred and await _may_call(db, names, u, day)]
            await db.executemany(
                "INSERT OR IGNORE INTO unanswered_calls VALUES (?, ?, ?, ?, 0)",
                [(table_id, user, caller, day) for user in allowed],
            )
        try:
            yield allowed
        except Exception:
            await self._db.write("DELETE FROM unanswered_calls WHERE table_id = ?", table_id)
            raise


async def _may_call(db: Transaction, caller: tuple[int, int], user: int, day: str) -> bool:
    """A call that others came to counts only against calling again those who did not."""
    [(count,)] = await db.execute_fetchall(
        "SELECT count(DISTINCT table_id) FROM unanswered_calls"
        " WHERE caller IN (?, ?) AND day >= ? AND (called IN (?, ?) OR NOT others_came)",
        (*caller, day, user, await alias_of(db, user)),
    )
    return bool(count < UNANSWERED_CALLS_A_DAY)
