"""Who won each of a server's tournaments. This outlasts the tournaments themselves."""

from typing import NamedTuple

from bot.store.blocks import NOT_BLOCKED
from bot.store.database import Queries, Transaction
from bot.store.jobs import Job
from bot.tournaments.model import Tournament
from bot.tournaments.standings import winner


class RecordChampion(Job, frozen=True, tag="record-champion"):
    """Store the winner of a tournament that version 1.1 finished. A migration adds these."""

    tournament: str


class Champion(NamedTuple):
    user: int
    name: str
    tournament_name: str
    players: int
    ended_at: float  # Unix time


async def write_champion(db: Transaction, tournament: Tournament) -> None:
    """Store a finished tournament's winner in place of any earlier one, unless it has none."""
    await db.execute("DELETE FROM champions WHERE tournament_id = ?", (tournament.id,))
    best = winner(tournament)
    if best is not None:
        await db.execute(
            "INSERT INTO champions"
            " SELECT id, won.guild_id, won.user_id, won.name, ?, ?, ended_at"
            " FROM tournaments JOIN entrants AS won ON tournament_id = id"
            " WHERE id = ? AND number = ? AND won.user_id IS NOT NULL",
            (tournament.name, len(tournament.entrants), tournament.id, best.entrant),
        )


class ChampionStore(Queries):
    async def record(self, tournament: Tournament) -> None:
        async with self._db.transaction() as db:
            await write_champion(db, tournament)

    async def latest(self, guild: int, limit: int = -1) -> list[Champion]:
        """Return the server's champions, the newest first."""
        rows = await self._db.rows(
            "SELECT user_id, name, tournament_name, players, ended_at FROM champions"
            f" WHERE guild_id = ?1 AND {NOT_BLOCKED} ORDER BY ended_at DESC LIMIT ?",
            guild,
            limit,
        )
        return [Champion(*row) for row in rows]
