"""What Discord has been shown of each table, so that showing can be repeated or resumed."""

import asyncio

import msgspec
from msgspec import Struct, field

from bot.store.database import Database, Transaction
from bot.store.tables import IS_OPEN

SAVES_QUEUED = 3


class Announced(Struct, frozen=True, omit_defaults=True):
    """What a message has told people of, so that nobody is notified of it twice."""

    turn: tuple[int, int] = (0, 0)
    company: bool = False  # more than one person was playing
    notices: int = 0  # how many of the table's notices


class PendingPost(Struct, frozen=True, omit_defaults=True):
    """A post that may or may not have arrived."""

    nonce: str
    announced: Announced = Announced()


class Post(Struct, omit_defaults=True):
    """One message that is kept current."""

    message: int | None = None
    announced: Announced = Announced()
    text_digest: str = ""
    picture_digest: str = ""
    plainer: bool = False  # than those say, because Discord refused something in it
    sending: PendingPost | None = None  # the message that is to replace it
    outdated: list[int] = field(default_factory=list)  # earlier messages, still to be deleted
    restored: bool = False  # from a backup, so there may be later messages that it knows nothing of

    def doubt(self) -> None:
        """Forget what the message says, because an edit may have arrived unrecorded."""
        self.text_digest = self.picture_digest = ""


class HandPost(Post, omit_defaults=True):
    channel: int | None = None
    dms_closed: bool = False
    retry_at: float | None = None  # set if it is Discord, and not the person, that refuses DMs
    refusals: int = 0  # of its channel, in a row


class Display(Struct, omit_defaults=True):
    lobby: Post = field(default_factory=Post)
    board: Post = field(default_factory=Post)
    hands: dict[int, HandPost] = field(default_factory=dict)


class DisplayStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        # However many boards are being shown, a move finds only a few saves ahead of its own.
        self._queued = asyncio.Semaphore(SAVES_QUEUED)

    async def get(self, table_id: str) -> Display:
        row = await self._db.row("SELECT record FROM displays WHERE table_id = ?", table_id)
        return _decoded(row[0]) if row else Display()

    async def save(self, table_id: str, display: Display, shown: int | None = None) -> None:
        """Store the record. Pass the table's version as `shown` once Discord has all of it."""
        async with self._queued, self._db.transaction() as db:
            await _write(db, table_id, display)
            if shown is not None:
                await db.execute("UPDATE tables SET shown = ? WHERE id = ?", (shown, table_id))

    async def behind_in(self, channel: int) -> list[str]:
        """The tables of a channel whose newest version has not been shown."""
        sql = "SELECT id FROM tables INDEXED BY tables_behind WHERE shown < version"
        return await self._db.column(f"{sql} AND channel_id = ?", channel)

    async def doubt_unfinished(self) -> None:
        """At start-up, mark as unknown the messages that the last run may have been changing.

        After a restore, nothing that is recorded about any open table can be trusted.
        """
        async with self._db.transaction() as db:
            restored = bool(await db.execute_fetchall("SELECT 1 FROM uptime WHERE restored"))
            if restored:
                await db.execute(f"UPDATE tables SET shown = 0 WHERE {IS_OPEN}")
                await db.execute("UPDATE uptime SET restored = 0")
            for table_id, record in await db.execute_fetchall(
                "SELECT id, displays.record FROM tables JOIN displays ON table_id = id"
                " WHERE shown < version"
            ):
                display = _decoded(record)
                for post in (display.lobby, display.board, *display.hands.values()):
                    post.doubt()
                    post.restored |= restored
                await _write(db, table_id, display)

    async def forget(self, table_id: str, user: int) -> None:
        await self._db.write(
            "UPDATE displays SET record = json_remove(record, ?) WHERE table_id = ?",
            f'$.hands."{user}"',
            table_id,
        )


def _decoded(record: str) -> Display:
    """Return the record, or an empty one if it is unreadable, which only repeats a board."""
    try:
        return msgspec.json.decode(record, type=Display)
    except msgspec.MsgspecError:
        return Display()


async def _write(db: Transaction, table_id: str, display: Display) -> None:
    await db.execute(
        "INSERT OR REPLACE INTO displays SELECT id, ? FROM tables WHERE id = ?",
        (msgspec.json.encode(display).decode(), table_id),
    )
