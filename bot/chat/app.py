"""The running parts of the bot, wired together."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Self, TypeVar

import discord

from bot.chat.connection.client import Connection
from bot.chat.delivery.announcements import Announcements
from bot.chat.delivery.dm_opener import DmOpener
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.threads import Threads
from bot.chat.delivery.tournaments import TournamentMessages
from bot.chat.delivery.transport import Transport
from bot.limits import Limits, Window
from bot.services.admission import Admission
from bot.services.answer_times import AnswerTimes
from bot.services.blocking import Blocking
from bot.services.computers import Computers
from bot.services.reviews import Reviews
from bot.services.scheduler import Scheduler
from bot.services.search import SearchPool
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.services.tournaments import Tournaments
from bot.services.uptime import Uptime
from bot.services.waiting_panels import WaitingPanels
from bot.settings import Settings
from bot.store import Store
from bot.store.database import Database
from bot.store.jobs import Announcement, ArchiveThread, Job, OpenThread, TableDue, TableEnded
from bot.tables import clocks
from bot.tables.model import Table
from engine.cards import CardSet

J = TypeVar("J", bound=Job)
FeatureRunner = Callable[["App", J], Awaitable[float | None]]
Eraser = Callable[["App", int], Awaitable[None]]

SHUTDOWN_SECONDS = 8

_runners: list[tuple[type[Job], FeatureRunner[Any]]] = []
erasers: list[Eraser] = []


def runs(kind: type[J]) -> Callable[[FeatureRunner[J]], FeatureRunner[J]]:
    """Have a feature's function run for each job of this kind; see `Scheduler`."""

    def register(runner: FeatureRunner[J]) -> FeatureRunner[J]:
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
        self.answer_times = AnswerTimes()
        self.tables = Tables(store.tables, uptime, limits)
        self.tournaments = Tournaments(store.tournaments, uptime)
        self.blocking = Blocking(store, self.tables, self.tournaments)
        self.search = SearchPool(settings.search_workers)
        self.computers = Computers(store.tables, self.tables, self.search)
        self.reviews = Reviews(store.tables, self.search)
        self.card_checks = SearchPool(1)  # of its own, so that an upload slows no game
        self.transport = Transport(client, Window(limits.requests_per_second))
        self.dms = DmOpener(self.transport, uptime, limits.new_dms_per_second)
        self.presenter = Presenter(client, self.transport, self.dms, store, self.tables, uptime)
        self.threads = Threads(client, self.transport, store, self.tables, self.presenter, uptime)
        self.tournament_messages = TournamentMessages(
            client, self.transport, store.tournaments, self.tournaments
        )
        self.announcements = Announcements(self.transport, self.dms, uptime)
        self.waiting_panels = WaitingPanels(store.tables.locate)
        self.admission = Admission(
            limits,
            uptime.now,
            boards=self.presenter.backlog,
            pictures=self.transport.pictures,
            computers=self.computers.backlog,
            search_workers=settings.search_workers,
        )
        timekeeper = Timekeeper(
            self.tables, self.computers, self.admission, self.presenter.until_shown
        )
        self.scheduler = Scheduler(store.jobs, uptime, store.tables.locate)
        self.scheduler.register(TableDue, timekeeper.attend)
        self.scheduler.register(OpenThread, self.threads.open)
        self.scheduler.register(TableEnded, self.threads.archive_later)
        self.scheduler.register(ArchiveThread, self.threads.archive)
        self.scheduler.register(Announcement, self.announcements.post)
        for kind, runner in _runners:
            self.scheduler.register(kind, partial(runner, self))
        self.tables.listeners += [self.computers.notice, self.presenter.notice, self._notice]
        self.tables.listeners.append(self.waiting_panels.notice)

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
        await self.waiting_panels.tasks.finish(0)
        self.search.close()
        self.card_checks.close()
        await self.presenter.finish(SHUTDOWN_SECONDS)
        await self.store.database.close()

    def _notice(self, table: Table) -> None:
        """Work that a change has made due at once need not wait for the timer."""
        due = clocks.next_due(table)
        if table.thread or due is None or (due <= table.now and not table.computer_to_move):
            self.scheduler.wake()
