"""Taking a blocked person out of a server's tables and tournaments."""

from dataclasses import dataclass
from functools import partial

from bot.services.tables import Tables
from bot.services.tournaments import Tournaments
from bot.store import Store
from bot.store.database import unless_unreadable
from bot.tables import moderation
from bot.tables.model import Table
from bot.tournaments import entries
from bot.tournaments.model import Tournament


@dataclass(frozen=True)
class Blocking:
    store: Store
    tables: Tables
    tournaments: Tournaments

    async def involving(self, guild: int, user: int) -> tuple[list[Table], list[Tournament]]:
        """Return the tables and tournaments that `take_out` would change."""
        table_ids = await self.store.tables.open_and_naming(user, guild)
        tables = await self.store.tables.readable(table_ids)
        named = [
            await self.store.tournaments.find(t) for t in await self.store.tournaments.naming(user)
        ]
        return (
            [table for table in tables if moderation.take_out(table, user) != table],
            [t for t in named if t and t.guild == guild and entries.take_out(t, user) != t],
        )

    async def take_out(self, guild: int, user: int) -> None:
        """Forfeit the person's games and entries, unless their block has been lifted meanwhile."""
        if not await self.store.blocks.has(guild, user):
            return
        tables, tournaments = await self.involving(guild, user)
        for tournament in tournaments:  # first, or the end of their game could pair them again
            with unless_unreadable():
                await self.tournaments.change(tournament.id, partial(entries.take_out, user=user))
        for table in tables:
            with unless_unreadable():
                await self.tables.change(table.id, partial(moderation.take_out, user=user))
