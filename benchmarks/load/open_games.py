"""The open games that a load run begins with."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from bot.tables.model import Pace
from engine.players import Level
from harness.loopback.party import Party
from harness.loopback.seeding import seeding
from harness.loopback.world import World

TABLES_PER_SERVER = 5
_DEALS = 100  # for each number of players
_UNSHOWN = 10
_DAILY_SHARE = 0.1
_PERSIAN_SHARE = 0.5
_NAMES = {
    "en": ("Astrid", "Bjorn", "Sigrid the Bold", "xX_Ragnar_Xx", "Leif", "Freydís"),
    "fa": ("کوروش", "آناهیتا", "داریوش", "شیرین", "Arash", "بهرام گور"),
}


@dataclass
class Hall:
    tables: list[Party]
    hard_tables: list[Party]
    unshown: int  # tables with a move that the bot has yet to show when it starts


async def fill_hall(
    world: World, database: Path, games: int, hard_tables: int, chance: Random
) -> Hall:
    hall = Hall([], [], _UNSHOWN)
    async with seeding(world, database) as seeder:
        for number in range(games):
            if number % TABLES_PER_SERVER == 0:
                server = world.add_guild()
            language = "fa" if chance.random() < _PERSIAN_SHARE else "en"
            # Numbered, so that no cache of lettering is flattered by few names.
            names = chance.sample(_NAMES[language], chance.randint(2, 4))
            party = await seeder.table(
                [f"{name} {number}" for name in names],
                channel=world.add_channel(server),
                language=language,
                pace=Pace.DAILY if chance.random() < _DAILY_SHARE else Pace.LIVE,
                deal=chance.randrange(_DEALS),
                progress=chance.random(),
            )
            hall.tables.append(party)
        for deal in range(hard_tables):
            party = await seeder.table(["Gudrun"], computers=[Level.HARD] * 3, deal=deal)
            hall.hard_tables.append(party)
        for party in chance.sample(hall.tables, hall.unshown):
            await seeder.move_unshown(party)
    return hall
