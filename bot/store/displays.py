"""What Discord has been shown of each table, so that showing can be repeated or resumed."""

import msgspec
from msgspec import Struct, field

from bot.store.database import Database


class Span(Struct, frozen=True, omit_defaults=True):
    """The stretch of a table's events and notices that one message tells."""

    events: tuple[int, int] = (0, 0)
    notices: tuple[int, int] = (0, 0)


class Post(Struct, omit_defaults=True):
    number: int
    span: Span = Span()
    lobby: bool = False
    message: int | None = None  # None until Discord is known to have it
    text_digest: str = ""
    picture_digest: str = ""


class HandPost(Struct, omit_defaults=True):
    """One person's hand message."""

    number: int = 0
    channel: int | None = None
    message: int | None = None
    sending: bool = False
    outdated: int | None = None  # an earlier message, still to be deleted
    digest: str = ""
    round_announced: int = 0
    dms_closed: bool = False


class Display(Struct, omit_defaults=True):
    live: Post | None = None
    sending: Post | None = None
    to_shrink: list[Post] = field(default_factory=list)
    hands: dict[int, HandPost] = field(default_factory=dict)
    hands_sent: int = 0  # numbers them, so that no nonce is ever used twice


class DisplayStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, table_id: str) -> Display:
        row = await self._db.row("SELECT record FROM displays WHERE table_id = ?", table_id)
        return msgspec.json.decode(row[0], type=Display) if row else Display()

    async def save(self, table_id: str, display: Display, shown: int | None = None) -> None:
        """`shown` is the table's version, once all of it is on Discord."""
        async with self._db.transaction() as db:
            await db.execute(
                "INSERT OR REPLACE INTO displays SELECT id, ? FROM tables WHERE id = ?",
                (msgspec.json.encode(display).decode(), table_id),
            )
            if shown is not None:
                await db.execute("UPDATE tables SET shown = ? WHERE id = ?", (shown, table_id))

    async def forget(self, table_id: str, user: int) -> None:
        await self._db.write(
            "UPDATE displays SET record = json_remove(record, ?) WHERE table_id = ?",
            f'$.hands."{user}"',
            table_id,
        )
