"""What people and servers have chosen."""

from msgspec import Struct

from bot.store.cardsets import add_card_set
from bot.store.database import Database
from engine.cards import CardSet

OWN_CARDS = "own"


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


class PreferenceStore:
    def __init__(self, database: Database) -> None:
        self._db = database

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

    async def set_own_cards(self, guild: int, cards: CardSet | None) -> None:
        """Keep a server's uploaded set, or remove it. Tables that use it keep theirs."""
        async with self._db.transaction() as db:
            await db.execute(
                "INSERT INTO guilds (guild_id, own_cards) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET"
                " own_cards = ?2, cards = iif(?2 IS NULL, nullif(cards, ?3), cards)",
                (guild, await add_card_set(db, cards) if cards else None, OWN_CARDS),
            )

    async def set_personal(self, user: int, field: str, value: object) -> None:
        await self._set("people", "user_id", user, Personal, field, value)

    async def set_server_default(self, guild: int, field: str, value: object) -> None:
        await self._set("guilds", "guild_id", guild, ServerDefaults, field, value)

    async def _set(
        self, table: str, key: str, owner: int, record: type[Struct], field: str, value: object
    ) -> None:
        if field not in record.__struct_fields__:
            raise ValueError(f"{record.__name__} has no field {field!r}")
        await self._db.write(
            f"INSERT INTO {table} ({key}, {field}) VALUES (?, ?)"
            f" ON CONFLICT DO UPDATE SET {field} = excluded.{field}",
            owner,
            value,
        )
