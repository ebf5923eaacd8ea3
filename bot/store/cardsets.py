"""Card sets, each stored once however many tables and servers use it."""

import hashlib
from functools import lru_cache

import msgspec
from cachetools import LRUCache

from bot.store.database import Database, Transaction
from engine.cards import CardSet

_KEPT_IN_MEMORY = 32


async def add_card_set(db: Transaction, cards: CardSet) -> str:
    """Store the set unless it is already stored, and return the digest that is its key."""
    digest, encoded = _encode(cards)
    await db.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (digest, encoded))
    return digest


class CardSetStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._recent = LRUCache[str, CardSet](_KEPT_IN_MEMORY)

    async def get(self, digest: str) -> CardSet:
        if digest not in self._recent:
            row = await self._db.row("SELECT json FROM card_sets WHERE digest = ?", digest)
            self._recent[digest] = msgspec.json.decode(row[0], type=CardSet)
        return self._recent[digest]


@lru_cache(maxsize=4)
def _encode(cards: CardSet) -> tuple[str, str]:
    encoded = msgspec.json.encode(cards)
    return hashlib.sha256(encoded).hexdigest(), encoded.decode()
