"""What people and servers have chosen."""

from collections.abc import Mapping

from msgspec import Struct

from bot.store.cardsets import add_card_set
from bot.store.database import Queries, Transaction
from bot.store.tables import IS_OPEN
from engine.cards import CardSet

OWN_CARDS = "own"
Values = Mapping[str, object]  # by field


class Personal(Struct, frozen=True):
    language: str | None = None
    text_mode: bool = False
    skip_confirm: bool | None = None  # None asks only before a move that triggers the end
    dm_channel: int | None = None
    tutorial_step: int = 0


class ServerDefaults(Struct, frozen=True):
    language: str | None = None
    rated: bool = False
    cards: str | None = None  # a built-in set's name, or OWN_CARDS
    own_cards: str | None = None  # the digest of the set that it uploaded


class PreferenceStore(Queries):
    async def of_person(self, user: int) -> Personal:
        row = await self._db.row(
            "SELECT language, text_mode, skip_confirm, dm_channel, tutorial_step"
            " FROM people WHERE user_id = ?",
            user,
        )
        if row is None:
            return Personal()
        return Personal(row[0], bool(row[1]), None if row[2] is None else bool(row[2]), *row[3:])

    async def of_server(self, guild: int | None) -> ServerDefaults:
        sql = "SELECT language, rated, cards, own_cards FROM guilds WHERE guild_id = ?"
        row = await self._db.row(sql, guild)
        return ServerDefaults(row[0], bool(row[1]), *row[2:]) if row else ServerDefaults()

    async def language_at(
        self, user: int, table_id: str, channel: int, guild: int | None
    ) -> str | None:
        """The person's language, or else their table's or their server's, with no game loaded."""
        spoken = "SELECT json_extract(record, '$.language') FROM tables"
        [language] = await self._db.column(
            "SELECT coalesce((SELECT language FROM people WHERE user_id = ?1),"
            f" ({spoken} WHERE id = coalesce(nullif(?2, ''),"
            "  (SELECT id FROM tables WHERE channel_id = ?3"
            f"   AND {IS_OPEN} AND channel_id != 0),"
            "  (SELECT table_id FROM members WHERE user_id = ?1 AND seated)"
            " ) AND json_valid(record)),"
            " (SELECT language FROM guilds WHERE guild_id = ?4))",
            user,
            table_id,
            channel,
            guild,
        )
        return str(language) if language else None

    async def remove_own_cards(self, guild: int) -> None:
        """Remove a server's uploaded set. Its tables keep their copy."""
        sql = "UPDATE guilds SET own_cards = NULL, cards = nullif(cards, ?) WHERE guild_id = ?"
        await self._db.write(sql, OWN_CARDS, guild)

    async def set_personal(self, user: int, field: str, value: object) -> None:
        await self.change(user, {field: value}, None, {})

    async def change(self, user: int, personal: Values, guild: int | None, server: Values) -> None:
        """Store all of these values or none. A `CardSet` among them is stored as its digest."""
        async with self._db.transaction() as db:
            await _set(db, "people", "user_id", user, Personal, personal)
            await _set(db, "guilds", "guild_id", guild, ServerDefaults, server)


async def _set(
    db: Transaction, table: str, key: str, owner: int | None, record: type[Struct], values: Values
) -> None:
    for field, value in values.items():
        if field not in record.__struct_fields__:
            raise ValueError(f"{record.__name__} has no field {field!r}")
        await db.execute(
            f"INSERT INTO {table} ({key}, {field}) VALUES (?, ?)"
            f" ON CONFLICT DO UPDATE SET {field} = excluded.{field}",
            (owner, await add_card_set(db, value) if isinstance(value, CardSet) else value),
        )
