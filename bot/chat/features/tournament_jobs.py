"""What a tournament does by itself: start, go on when a table ends, and update its message."""

from functools import partial

from bot.chat.app import App, forgets, runs
from bot.chat.screens.tournament import thread_name
from bot.services.tournament_director import Director
from bot.store.champions import RecordChampion
from bot.store.jobs import OpenThread, TableEnded
from bot.store.tournaments import AdvanceTournament, DeleteTournament, ShowTournament, StartOnTime
from bot.tables.model import Table
from bot.tournaments import entries
from bot.tournaments.model import Tournament


@runs(AdvanceTournament)
async def advance(app: App, job: AdvanceTournament) -> float | None:
    def in_outage(table: Table) -> bool:
        return app.presenter.obstacle(table) == "outage"

    def has_channel(tournament: Tournament) -> bool | None:
        server = app.client.get_guild(tournament.guild)
        if server is None or server.unavailable:
            return None
        return server.get_channel(tournament.channel) is not None

    director = Director(
        app.store, app.tables, app.tournaments, app.uptime, thread_name, in_outage, has_channel
    )
    again = await director.advance(job.tournament)
    app.scheduler.wake()  # to show what it changed
    return again


@runs(ShowTournament)
async def show(app: App, job: ShowTournament) -> float | None:
    wait = await app.tournament_messages.show(job.tournament)
    return None if wait is None else app.uptime.now() + wait


@runs(StartOnTime)
async def start(app: App, job: StartOnTime) -> None:
    if await app.store.tournaments.find(job.tournament):
        await app.tournaments.change(job.tournament, entries.start_on_time)
        app.scheduler.wake()


@runs(RecordChampion)
async def record_champion(app: App, job: RecordChampion) -> None:
    async with app.tournaments.lock(job.tournament):
        if tournament := await app.store.tournaments.find(job.tournament):
            await app.store.champions.record(tournament)


@runs(DeleteTournament)
async def delete(app: App, job: DeleteTournament) -> None:
    await app.store.tournaments.delete(job.tournament)


@runs(TableEnded)
async def table_ended(app: App, job: TableEnded) -> None:
    if tournament := await app.store.tournaments.of_table(job.table):
        await app.store.jobs.schedule(AdvanceTournament(tournament))
        app.scheduler.wake()


@runs(OpenThread)
async def thread_opened(app: App, job: OpenThread) -> None:
    """This follows each attempt at a thread. The standings link to those that are open."""
    if tournament := await app.store.tournaments.of_table(job.table):
        placed = (await app.store.tournaments.open_tables(tournament)).get(job.table)
        if placed and placed.channel:
            await app.store.jobs.schedule(ShowTournament(tournament))
            app.scheduler.wake()


@forgets
async def forget(app: App, user: int) -> None:
    for tournament in await app.store.tournaments.naming(user):
        if await app.store.tournaments.find(tournament):
            await app.tournaments.change(tournament, partial(entries.forget, user=user))
        else:  # it is unreadable, so it cannot be rewritten without them
            await app.store.tournaments.delete(tournament)
