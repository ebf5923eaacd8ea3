"""The store and its services on a real SQLite file, with a clock that a test sets."""

from functools import partial

from bot.limits import Limits
from bot.services.blocking import Blocking
from bot.services.tables import Tables, id_for
from bot.services.tournaments import Tournaments
from bot.services.uptime import HEARTBEAT_SECONDS, Uptime
from bot.store import Store
from bot.store.database import Database
from bot.tables import moderation, seats
from bot.tables.lobby import NewTableOptions, Venue
from engine import builtin_cards
from harness.history import CHANNEL, GUILD, NOW
from tests.support.tables import MODERATOR, finished


class Backend:
    @classmethod
    async def open(cls, path):
        self = cls()
        self.path, self.now, self._opened = path, float(NOW), 0
        self.store = Store(await Database.open(path))
        await self.store.database.write("PRAGMA synchronous = OFF")
        self.uptime = await Uptime.load(self.store.uptime, lambda: self.now)
        await self.uptime.beat()
        self.tables = Tables(self.store.tables, self.uptime, Limits())
        self.tournaments = Tournaments(self.store.tournaments, self.uptime)
        self.blocking = Blocking(self.store, self.tables, self.tournaments)
        return self

    async def close(self):
        await self.store.database.close()

    async def wait(self, seconds):
        """Let time pass with the bot running. The heartbeats in between are left out."""
        self.now += seconds
        self.uptime._trusted_until = self.now + HEARTBEAT_SECONDS
        await self.uptime.beat()

    async def outage(self, seconds):
        self.uptime._trusted_until = self.now
        self.now += seconds
        await self.uptime.beat()

    async def table(self, people, venue=None, **options):
        options = NewTableOptions(
            **{"cards": builtin_cards(), "language": "en", "start": True} | options
        )
        self._opened += 1
        venue = venue or Venue(GUILD, CHANNEL)
        return await self.tables.open(str(self._opened), people, venue, options)

    def next_table_id(self):
        return id_for(str(self._opened + 1))

    async def finish(self, table, winner):
        scores = [30 if seat.user == winner.id else 10 for seat in table.seats]
        return await self.tables.change(table.id, lambda t: finished(t, *scores))

    async def forget(self, person):
        """What `/nar forget` does to tables and ratings."""
        await self.store.privacy.erase_ratings(person.id, self.now)
        for table_id in await self.store.tables.naming(person.id):
            await self.tables.change(table_id, partial(seats.forget, user=person.id))
        await self.store.privacy.erase_person(person.id, self.now)

    async def rule(self, table, winner):
        step = partial(moderation.rule, moderator=MODERATOR, winner=winner)
        return await self.tables.change(table.id, step)

    async def block(self, person, guild=GUILD):
        await self.store.blocks.add(guild, person.id)
        await self.blocking.take_out(guild, person.id)

    async def count(self, table):
        return (await self.store.database.row(f"SELECT count(*) FROM {table}"))[0]

    def on_disk(self):
        return b"".join(file.read_bytes() for file in self.path.parent.glob("nar.db*"))
