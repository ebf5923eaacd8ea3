"""The days on which the bot was down, which must cost nobody an attempt at the daily deal."""

from bot.store.database import Transaction
from bot.tables import days
from bot.tables.model import HOUR, MINUTE

SHORTEST_OUTAGE = MINUTE  # anything shorter is a restart, which keeps nobody from playing
GRACE = HOUR  # how long the bot has to have been back before a day's attempts are closed

# Whether a row of `outages` may have kept someone from that day's deal.
INTERRUPTED = f"(seconds >= {HOUR} OR back_at + {GRACE} > strftime('%s', day, '+1 day') + 0)"


async def record_outage(db: Transaction, began: float, ended: float) -> None:
    """Add an outage, in Unix time, to each day that it touches or whose grace it cuts short."""
    sql = f"UPDATE outages SET back_at = ?2 WHERE back_at > ?1 - {GRACE}"
    await db.execute(sql, (began, ended))
    await db.executemany(
        "INSERT INTO outages VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET seconds = seconds + ?2, back_at = ?3",
        [(day, seconds, ended) for day, seconds in days.seconds_by_day(began, ended)],
    )
