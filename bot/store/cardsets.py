"""Card sets, each stored once however many tables and servers use it."""

import hashlib
from functools import lru_cache

import msgspec

from bot.store.database import Database, Transaction
from engine.cards import CardSet

_KEPT_IN_MEMORY = 32


async def add_card_set(db: Transaction, cards: CardSet) -> str:
    """Returns the digest that it is stored under."""
    digest, encoded = _encode(cards)
    await db.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (digest, encoded))
    return digest


class CardSetStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._recent: dict[str, CardSet] = {}

    async def get(self, digest: str) -> CardSet:
        cards = self._recent.pop(digest, None)
        if cards is None:
            row = await self._db.row("SELECT json FROM card_sets WHERE digest = ?", digest)
            cards = msgspec.json.decode(row[0], type=CardSet)
        self._recent[digest] = cards
        if len(self._recent) > _KEPT_IN_MEMORY:
            del self._recent[next(iter(self._recent))]
        return cards


@lru_cache(maxsize=4)
def _encode(cards: CardSet) -> tuple[str, str]:
    encoded = msgspec.json.encode(cards)
    return hashlib.sha256(encoded).hexdigest(), encoded.decode()
