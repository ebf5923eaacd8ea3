"""Bringing a tournament's standings into line with a moderator's ruling on one of its games."""

from collections.abc import Callable, Sequence

from bot.services.tournaments import Tournaments
from bot.store import Store
from bot.store.database import unless_unreadable
from bot.store.jobs import Job
from bot.tables.model import Table
from bot.tournaments import rounds, standings
from bot.tournaments.model import Tournament

Tell = Callable[[Table, Tournament, Tournament], Sequence[Job]]


async def correct_standings(
    store: Store, tournaments: Tournaments, table_id: str, tell: Tell
) -> None:
    """Score the table's game afresh. One that has yet to be scored is left to the director.

    `tell` is given the tournament before and after, and its jobs are stored if those differ.
    """
    if (tournament_id := await store.tournaments.of_table(table_id)) is None:
        return
    with unless_unreadable():
        async with tournaments.lock(tournament_id):
            before = await store.tournaments.get(tournament_id)
            table = await store.tables.get(table_id)
            outcomes = standings.outcomes(table, await store.tables.log(table_id))
            after = rounds.correct(before, table_id, outcomes)
            await tournaments.commit(before, after, jobs=tell(table, before, after))
