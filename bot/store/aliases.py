"""Recognising a person who has been forgotten, without keeping their id."""

import hmac

from bot.store.database import Transaction


async def alias_of(db: Transaction, user: int) -> int:
    """Return a keyed hash of a person's id. It is negative, so it is never anybody's id."""
    [(key,)] = await db.execute_fetchall("SELECT key FROM alias_key")
    return -1 - (int.from_bytes(hmac.digest(key, str(user).encode(), "sha256")[:8]) >> 1)
