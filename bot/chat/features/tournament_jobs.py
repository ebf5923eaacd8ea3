"""What a tournament does by itself: go on when a table ends, and keep its message current."""

from functools import partial

from bot.chat.app import App, forgets, runs
from bot.chat.delivery.tournaments import TournamentMessages
from bot.chat.screens.tournament import thread_name
from bot.services.tournament_director import Director
from bot.store.jobs import OpenThread, TableEnded
from bot.store.tournaments import AdvanceTournament, DeleteTournament, ShowTournament
from bot.tables.model import Table
from bot.tournaments import entries


@runs(AdvanceTournament)
async def advance(app: App, job: AdvanceTournament) -> float | None:
    def in_outage(table: Table) -> bool:
        return app.presenter.obstacle(table) == "outage"

    director = Director(app.store, app.tables, app.tournaments, app.uptime, thread_name, in_outage)
    again = await director.advance(job.tournament)
    app.scheduler.wake()  # to show what it changed
    return again


@runs(ShowTournament)
async def show(app: App, job: ShowTournament) -> float | None:
    messages = TournamentMessages(app.client, app.transport, app.store.tournaments, app.tournaments)
    wait = await messages.show(job.tournament)
    return None if wait is None else app.uptime.now() + wait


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
