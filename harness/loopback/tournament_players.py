"""The people in one tournament, with a look into the database to find their tables."""

from dataclasses import dataclass, field
from pathlib import Path

from bot.tournaments.model import Tournament
from harness.loopback.model import Channel
from harness.loopback.party import Party, reading
from harness.loopback.people import Person
from harness.loopback.world import World


@dataclass(eq=False)
class TournamentPlayers:
    world: World
    channel: Channel
    people: list[Person]  # the organiser first
    database: Path
    parties: dict[str, Party] = field(default_factory=dict)  # of every round, by table

    async def look(self) -> Tournament | None:
        assert self.channel.guild
        async with reading(self.database) as store:
            return await store.tournaments.newest_in(self.channel.guild.id, self.channel.id)

    async def new_parties(self, tournament: Tournament) -> list[Party]:
        """The tables that have got their thread since the last look."""
        async with reading(self.database) as store:
            placed = await store.tournaments.open_tables(tournament.id)
        by_user, found = {person.user.id: person for person in self.people}, []
        for match in tournament.current.matches:
            table = placed.get(match.table)
            if table and table.channel and table.id not in self.parties:
                people = [by_user[tournament.entrants[n].user] for n in match.players]
                found.append(
                    Party(self.world.channels[table.channel], people, self.database, table.id)
                )
        self.parties |= {party.table_id: party for party in found}
        return found

    @property
    def threads(self) -> list[Channel]:
        assert self.channel.guild
        return [
            each for each in self.channel.guild.channels.values() if each.parent is self.channel
        ]
