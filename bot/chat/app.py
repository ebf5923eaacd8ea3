"""The running parts of the bot, wired together."""

from typing import Self

import discord

from bot.chat.connection import Connection
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.transport import Transport
from bot.limits import Bucket, Limits
from bot.services.computers import Computers
from bot.services.search import SearchPool
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.services.uptime import Uptime
from bot.settings import Settings
from bot.store import Store
from bot.store.database import Database
from engine.cards import CardSet

SHUTDOWN_SECONDS = 8


class App:
    def __init__(
        self,
        client: Connection,
        settings: Settings,
        cards: CardSet,
        limits: Limits,
        store: Store,
        uptime: Uptime,
    ) -> None:
        self.settings = settings
        self.cards = cards  # for new tables; each table keeps its own
        self.store = store
        self.uptime = uptime
        self.tables = Tables(store.tables, uptime, limits)
        self.search = SearchPool(settings.search_workers)
        self.computers = Computers(store.tables, self.tables, self.search)
        self.timekeeper = Timekeeper(store.tables, self.tables, self.computers, uptime)
        transport = Transport(client, Bucket(limits.requests_per_second, limits.request_burst))
        self.presenter = Presenter(client, transport, store, self.tables, uptime)
        self.tables.listeners += [self.computers.notice, self.presenter.notice]

    @classmethod
    async def open(
        cls, client: Connection, settings: Settings, cards: CardSet, limits: Limits
    ) -> Self:
        store = Store(await Database.open(settings.database))
        uptime = await Uptime.load(store.uptime, lambda: discord.utils.utcnow().timestamp())
        return cls(client, settings, cards, limits, store, uptime)

    async def close(self) -> None:
        await self.computers.tasks.finish(0)
        self.search.close()
        await self.presenter.finish(SHUTDOWN_SECONDS)
        await self.store.database.close()
