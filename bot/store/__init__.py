"""Everything that is kept, in one SQLite file. No SQL is written outside this package."""

from bot.store.database import Database
from bot.store.displays import DisplayStore
from bot.store.preferences import PreferenceStore
from bot.store.privacy import PrivacyStore
from bot.store.records import RecordStore
from bot.store.tables import TableStore
from bot.store.uptime import UptimeStore


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = TableStore(database)
        self.displays = DisplayStore(database)
        self.preferences = PreferenceStore(database)
        self.privacy = PrivacyStore(database)
        self.records = RecordStore(database)
        self.uptime = UptimeStore(database)
