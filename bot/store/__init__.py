"""Everything that is kept, in one SQLite file. No SQL is written outside this package."""

from bot.store.blocks import BlockStore
from bot.store.calls import CallStore
from bot.store.cardsets import CardSetStore
from bot.store.champions import ChampionStore
from bot.store.daily import DailyStore
from bot.store.database import Database
from bot.store.displays import DisplayStore
from bot.store.finished import FinishedGames
from bot.store.jobs import JobStore
from bot.store.overview import Overview
from bot.store.preferences import PreferenceStore
from bot.store.privacy import PrivacyStore
from bot.store.records import RecordStore
from bot.store.tables import TableStore
from bot.store.tournaments import TournamentStore
from bot.store.uptime import UptimeStore

_NAMING = ("ratings", "tournaments", "entrants", "champions", "daily_entries")


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.card_sets = CardSetStore(database)
        self.tables = TableStore(database, self.card_sets)
        self.finished = FinishedGames(database)
        self.overview = Overview(database)
        self.jobs = JobStore(database)
        self.displays = DisplayStore(database)
        self.preferences = PreferenceStore(database)
        self.privacy = PrivacyStore(database)
        self.blocks = BlockStore(database)
        self.calls = CallStore(database)
        self.daily = DailyStore(database)
        self.records = RecordStore(database)
        self.tournaments = TournamentStore(database, self.card_sets)
        self.champions = ChampionStore(database)
        self.uptime = UptimeStore(database)

    async def rename(self, guild: int, user: int, name: str) -> None:
        """Update a person's name in a server's ratings, tournaments and daily rankings."""
        where, values = "WHERE guild_id = ?1 AND user_id = ?2 AND name != ?3", (guild, user, name)
        for table in _NAMING:
            if await self.database.row(f"SELECT 1 FROM {table} {where}", *values):
                await self.database.write(f"UPDATE {table} SET name = ?3 {where}", *values)
