"""The open games that a load run begins with."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from bot.tables.model import Pace
from engine.players import Level
from harness.loopback.party import Party
from harness.loopback.seeding import seeding
from harness.loopback.world import World

CARDS = "saga"
TABLES_PER_SERVER = 5
_DEALS = 50  # for each number of players
_UNSHOWN = 10
_DAILY_SHARE = 0.1
_PERSIAN_SHARE = 0.5
_COMPUTER_SHARE = 0.1  # of tables, where one seat is a `normal` computer's
_NAMES = {
    "en": ("Astrid", "Bjorn", "Sigrid the Bold", "xX_Ragnar_Xx", "Leif", "Freydís"),
    "fa": ("کوروش", "آناهیتا", "داریوش", "شیرین", "Arash", "بهرام گور"),
}


@dataclass
class OpenGames:
    tables: list[Party]
    hard_tables: list[Party]
    unshown: int  # tables with a move that the bot has yet to show when it starts


async def seed_games(
    world: World, database: Path, games: int, hard_tables: int, chance: Random
) -> OpenGames:
    open_games = OpenGames([], [], _UNSHOWN)
    async with seeding(world, database) as seeder:
        for number in range(games):
            if number % TABLES_PER_SERVER == 0:
                server = world.add_guild()
            language = "fa" if chance.random() < _PERSIAN_SHARE else "en"
            # Numbered, so that no cache of lettering is flattered by few names.
            names = chance.sample(_NAMES[language], chance.randint(2, 4))
            computers = [Level.NORMAL] * (chance.random() < _COMPUTER_SHARE)
            party = await seeder.table(
                [f"{name} {number}" for name in names[len(computers) :]],
                computers=computers,
                cards=CARDS,
                channel=world.add_channel(server),
                language=language,
                pace=Pace.DAILY if chance.random() < _DAILY_SHARE else Pace.LIVE,
                deal=chance.randrange(_DEALS),
                progress=chance.random(),
            )
            open_games.tables.append(party)
        for deal in range(hard_tables):
            party = await seeder.table(
                ["Gudrun"], computers=[Level.HARD] * 3, cards=CARDS, deal=deal
            )
            open_games.hard_tables.append(party)
        for party in chance.sample(open_games.tables, open_games.unshown):
            await seeder.move_unshown(party)
    return open_games
