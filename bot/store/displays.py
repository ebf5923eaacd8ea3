"""What Discord has been shown of each table, so that showing can be repeated or resumed."""

import msgspec
from msgspec import Struct, field

from bot.store.database import Database, Transaction


class Post(Struct, omit_defaults=True):
    marker: str = ""  # its nonce, and its picture's name
    lobby: bool = False  # the lobby, or the summary that stays of it
    turn: tuple[int, int] = (0, 0)  # the turn that it has announced
    company: bool = False  # more than one person was playing
    notices: int = 0  # how many of the table's notices it has announced
    message: int | None = None  # None until Discord is known to have it
    text_digest: str = ""
    picture_digest: str = ""


class HandPost(Struct, omit_defaults=True):
    """One person's hand message."""

    marker: str = ""
    channel: int | None = None
    message: int | None = None
    sending: bool = False
    outdated: int | None = None  # an earlier message, still to be deleted
    digest: str = ""
    round_announced: int = 0
    dms_closed: bool = False
    retry_at: float | None = None  # set if it is Discord, and not the person, that refuses DMs


class Display(Struct, omit_defaults=True):
    live: Post | None = None
    sending: Post | None = None
    replaced: list[Post] = field(default_factory=list, name="to_shrink")
    hands: dict[int, HandPost] = field(default_factory=dict)
    restored: bool = False  # from a backup, so the channel may have boards that it knows nothing of

    def doubt(self) -> None:
        """Forget what the messages say, because an edit may have arrived unrecorded."""
        if self.live:
            self.live.text_digest = self.live.picture_digest = ""
        for hand in self.hands.values():
            hand.digest = ""


class DisplayStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, table_id: str) -> Display:
        row = await self._db.row("SELECT record FROM displays WHERE table_id = ?", table_id)
        return _decoded(row[0]) if row else Display()

    async def save(self, table_id: str, display: Display, shown: int | None = None) -> None:
        """`shown` is the table's version, once all of it is on Discord."""
        async with self._db.transaction() as db:
            await _write(db, table_id, display)
            if shown is not None:
                await db.execute("UPDATE tables SET shown = ? WHERE id = ?", (shown, table_id))

    async def doubt_unfinished(self) -> None:
        """For start-up: the last run may have died while it was showing these tables.

        After a restore, nothing that is recorded about any open table can be trusted.
        """
        async with self._db.transaction() as db:
            restored = bool(await db.execute_fetchall("SELECT 1 FROM uptime WHERE restored"))
            if restored:
                await db.execute("UPDATE tables SET shown = 0 WHERE status IN ('lobby', 'playing')")
                await db.execute("UPDATE uptime SET restored = 0")
            for table_id, record in await db.execute_fetchall(
                "SELECT id, displays.record FROM tables JOIN displays ON table_id = id"
                " WHERE shown < version"
            ):
                display = _decoded(record)
                display.doubt()
                display.restored |= restored
                await _write(db, table_id, display)

    async def forget(self, table_id: str, user: int) -> None:
        await self._db.write(
            "UPDATE displays SET record = json_remove(record, ?) WHERE table_id = ?",
            f'$.hands."{user}"',
            table_id,
        )


def _decoded(record: str) -> Display:
    """An unreadable record costs its table a second board, and not the game."""
    try:
        return msgspec.json.decode(record, type=Display)
    except msgspec.MsgspecError:
        return Display()


async def _write(db: Transaction, table_id: str, display: Display) -> None:
    await db.execute(
        "INSERT OR REPLACE INTO displays SELECT id, ? FROM tables WHERE id = ?",
        (msgspec.json.encode(display).decode(), table_id),
    )
