"""The running parts of the bot, wired together."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Self, TypeVar

import discord

from bot.chat.connection import Connection
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.threads import Threads
from bot.chat.delivery.transport import Transport
from bot.limits import Limits, Window
from bot.services.computers import Computers
from bot.services.reviews import Reviews
from bot.services.scheduler import Scheduler
from bot.services.search import SearchPool
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.services.tournaments import Tournaments
from bot.services.uptime import Uptime
from bot.settings import Settings
from bot.store import Store
from bot.store.database import Database
from bot.store.jobs import Job, OpenThread, TableDue
from bot.tables import clocks
from bot.tables.model import Table
from engine.cards import CardSet

J = TypeVar("J", bound=Job)
Runner = Callable[["App", J], Awaitable[float | None]]
Eraser = Callable[["App", int], Awaitable[None]]

SHUTDOWN_SECONDS = 8

_runners: list[tuple[type[Job], Runner[Any]]] = []
erasers: list[Eraser] = []


def runs(kind: type[J]) -> Callable[[Runner[J]], Runner[J]]:
    """Have a feature's function run for each job of this kind; see `Scheduler`."""

    def register(runner: Runner[J]) -> Runner[J]:
        _runners.append((kind, runner))
        return runner

    return register


def forgets(eraser: Eraser) -> Eraser:
    """Have `/nar forget` call this first, for a feature that keeps something about people."""
    erasers.append(eraser)
    return eraser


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
        self.client = client
        self.settings = settings
        self.limits = limits
        self.cards = cards  # for new tables; each table keeps its own
        self.store = store
        self.uptime = uptime
        self.tables = Tables(store.tables, uptime, limits)
        self.tournaments = Tournaments(store.tournaments, uptime)
        self.search = SearchPool(settings.search_workers)
        self.computers = Computers(store.tables, self.tables, self.search)
        self.reviews = Reviews(store.tables, self.search)
        self.card_checks = SearchPool(1)  # of its own, so that an upload slows no game
        self.transport = Transport(client, Window(limits.requests_per_second))
        self.presenter = Presenter(client, self.transport, store, self.tables, uptime)
        self.threads = Threads(client, self.transport, store, self.tables, uptime)
        self.scheduler = Scheduler(store.jobs, uptime)
        self.scheduler.register(TableDue, Timekeeper(self.tables, self.computers).attend)
        self.scheduler.register(OpenThread, self.threads.open)
        for kind, runner in _runners:
            self.scheduler.register(kind, partial(runner, self))
        self.tables.listeners += [self.computers.notice, self.presenter.notice, self._notice]

    @classmethod
    async def open(
        cls, client: Connection, settings: Settings, cards: CardSet, limits: Limits
    ) -> Self:
        store = Store(await Database.open(settings.database))
        uptime = await Uptime.load(store.uptime, lambda: discord.utils.utcnow().timestamp())
        return cls(client, settings, cards, limits, store, uptime)

    async def close(self) -> None:
        await self.scheduler.stop()
        await self.computers.tasks.finish(0)
        self.search.close()
        self.card_checks.close()
        await self.presenter.finish(SHUTDOWN_SECONDS)
        await self.store.database.close()

    def _notice(self, table: Table) -> None:
        """Work that a change has made due at once need not wait for the timer."""
        due = clocks.next_due(table)
        if table.thread or due is None or (due <= table.now and not table.computer_to_move):
            self.scheduler.wake()
