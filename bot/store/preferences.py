"""What people and servers have chosen."""

from msgspec import Struct

from bot.store.database import Database


class Personal(Struct, frozen=True):
    language: str | None = None
    text_mode: bool = False
    skip_confirm: bool = False
    dm_channel: int | None = None
    tutorial_step: int = 0


class ServerDefaults(Struct, frozen=True):
    language: str | None = None
    rated: bool = False


class PreferenceStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of_person(self, user: int) -> Personal:
        row = await self._db.row(
            "SELECT language, text_mode, skip_confirm, dm_channel, tutorial_step"
            " FROM people WHERE user_id = ?",
            user,
        )
        return Personal(row[0], bool(row[1]), bool(row[2]), row[3], row[4]) if row else Personal()

    async def of_server(self, guild: int | None) -> ServerDefaults:
        row = await self._db.row("SELECT language, rated FROM guilds WHERE guild_id = ?", guild)
        return ServerDefaults(row[0], bool(row[1])) if row else ServerDefaults()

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
