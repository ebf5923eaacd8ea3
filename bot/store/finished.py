"""Finding a channel's finished and conceded games, without reading through all of them."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Queries, Transaction

_REPLAYABLE = "(status = 'finished' OR conceded)"  # word for word as in `tables_by_date`
_BY_ID = f"SELECT id, ended_at FROM tables WHERE id = ?2 AND channel_id = ?1 AND {_REPLAYABLE}"
_BY_DATE = f"""
    SELECT id, ended_at FROM tables INDEXED BY tables_by_date
    WHERE channel_id = ?1 AND {_REPLAYABLE}
    AND date(ended_at, 'unixepoch') BETWEEN ?2 AND ?2 || '~'
    ORDER BY date(ended_at, 'unixepoch') DESC, ended_at DESC LIMIT ?3"""
# It steps from each distinct name to the next, and takes the newest games of those that match.
_BY_NAME = """
    WITH RECURSIVE names (one) AS (
        SELECT '' UNION ALL
        SELECT (SELECT min(name) FROM finished_names WHERE channel_id = ?1 AND name > one)
        FROM names WHERE one IS NOT NULL
    )
    SELECT DISTINCT table_id, ended_at FROM names CROSS JOIN finished_names
    WHERE instr(lower(one), lower(?2)) AND channel_id = ?1 AND name = one AND ended_at >= coalesce((
        SELECT ended_at FROM finished_names WHERE channel_id = ?1 AND name = one
        ORDER BY ended_at DESC LIMIT 1 OFFSET ?3 - 1
    ), 0)
    ORDER BY ended_at DESC LIMIT ?3"""


class Ended(NamedTuple):
    id: str
    unix_time: float


async def write_names(db: Transaction, table_id: str, names: Iterable[str]) -> None:
    """Replace the names by which a stored, finished table is found."""
    await db.execute("DELETE FROM finished_names WHERE table_id = ?", (table_id,))
    await db.executemany(
        "INSERT OR IGNORE INTO finished_names"
        " SELECT channel_id, ?, ended_at, id FROM tables WHERE id = ? AND channel_id != 0",
        [(name, table_id) for name in names if name],
    )


class FinishedGames(Queries):
    async def search(self, channel: int, text: str, limit: int) -> list[Ended]:
        """Return a channel's newest games that match the text; with no text, all match.

        It may be a game's id, the beginning of its date, or a part of a player's name.
        """
        text = text.strip()
        rows = await self._db.rows(_BY_DATE, channel, text, limit)
        if text:
            rows += await self._db.rows(_BY_ID, channel, text)
            rows += await self._db.rows(_BY_NAME, channel, text, limit)
        return sorted({Ended(*row) for row in rows}, key=lambda game: -game.unix_time)[:limit]
