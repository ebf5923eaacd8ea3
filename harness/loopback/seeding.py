"""Games in progress, put into the database and onto Discord as if the bot had hosted them."""

import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from bot.chat.delivery.hands import hand_digest
from bot.chat.screens.blocks import Menu, Screen
from bot.chat.screens.board import table_screen
from bot.chat.screens.hand import hand_screen
from bot.chat.screens.lobby import lobby_summary
from bot.services.tables import id_for
from bot.store import Store
from bot.store.database import Database
from bot.store.displays import Announced, Display, HandPost, Post
from bot.store.preferences import Personal
from bot.tables import clocks, lobby, model, turns
from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.log import Author
from bot.tables.model import Clock, Pace, Table
from engine import Action, Discard, Game, apply, builtin_cards, new_game
from engine.cards.sets import CLASSIC
from engine.players import Level
from harness.loopback.model import Attachment, Channel, Message, new_id
from harness.loopback.party import Party, some_move
from harness.loopback.people import Person
from harness.loopback.world import World
from render.text.plaintext import shorten


class Seeder:
    def __init__(self, world: World, database: Path, store: Store) -> None:
        self.now = time.time()
        self._world = world
        self._database = database
        self._store = store

    async def table(
        self,
        names: Sequence[str] = ("Astrid", "Bjorn"),
        *,
        channel: Channel | None = None,
        computers: Sequence[Level] = (),
        language: str = "en",
        pace: Pace = Pace.LIVE,
        cards: str = CLASSIC,
        deal: int = 0,
        progress: float = 0,
        seconds_left: float | None = None,
        undoable: bool = False,  # a discard has just been made, which may be taken back at once
    ) -> Party:
        """A game that is `progress` of the way through, waiting for a person; 1 is its end."""
        people = [Person(self._world, name) for name in names]
        party = Party(channel or self._world.add_channel(), people, self._database)
        options = NewTableOptions(
            cards=builtin_cards(cards),
            language=language,
            pace=pace,
            computers=computers,
            start=True,
            seed=_seed(deal).hex(),
        )
        table = self._started(party, options)
        games = [
            g
            for g in _playthrough(len(table.seats), deal, cards)[:-1]
            if table.seats[g.to_move].present
        ]
        table = table.advanced(
            games[min(int(progress * len(games)), len(games) - 1)], Author.PERSON
        )
        if undoable:
            mover = model.Person(party.mover(table).user.id, "")
            table = turns.move(table, mover, Discard(table.running().current.hand[0].id))
        table = clocks.wind(replace(table, game=None), table)
        if seconds_left is not None and pace.seconds:
            clock = Clock(self.now, pace.seconds - seconds_left, self.now, reminded=True)
            table = replace(table, clock=clock)
        await self._store.tables.add(table)
        party.table_id = table.id
        await self._store.displays.save(table.id, await self._show(party, table), table.version)
        return party

    async def move_unshown(self, party: Party, *, at: float = 0) -> None:
        """Store a move, `at` seconds after the clock's last beat, as if the bot then died."""
        before = replace(await self._store.tables.get(party.table_id), now=self.now + at)
        mover = model.Person(party.mover(before).user.id, "")
        after = clocks.wind(before, turns.move(before, mover, some_move(before.running())))
        await self._store.tables.update(before, replace(after, version=after.version + 1), self.now)

    def _started(self, party: Party, options: NewTableOptions) -> Table:
        assert party.channel.guild
        people = [model.Person(each.user.id, each.user.name) for each in party.people]
        place = Venue(party.channel.guild.id, party.channel.id)
        table = lobby.new_table(id_for(str(new_id())), people, place, options)
        return replace(table, version=1, now=self.now, last_active=self.now)

    async def _show(self, party: Party, table: Table) -> Display:
        self._post(party.channel, lobby_summary(table))
        board = self._post(party.channel, table_screen(table, round))
        display = Display(board=Post(board.id, Announced(table.turn, notices=table.notice_count)))
        for person in party.people:
            user, dm = person.user.id, person.dm
            seat = table.seat_of(user)
            assert seat is not None
            hand = self._post(
                dm, hand_screen(table, seat, table.language, text_mode=False, by_dm=True)
            )
            digest = hand_digest(table, seat, Personal())
            display.hands[user] = HandPost(channel=dm.id, message=hand.id, picture_digest=digest)
            await self._store.preferences.set_personal(user, "dm_channel", dm.id)
        return display

    def _post(self, channel: Channel, screen: Screen) -> Message:
        rows = [
            {
                "type": 1,
                "components": [
                    {"type": 2, "style": 2, "label": button.label, "custom_id": button.control.id}
                    for button in row
                ],
            }
            for row in screen.rows
            if row and not isinstance(row, Menu)
        ]
        message = Message(channel, self._world.bot, screen.text, [], rows)
        if screen.art:
            alt = shorten(screen.art.alt, 1024)
            message.attachments = [Attachment("seeded.png", 0, "image/png", alt)]
        return self._world.post(message)


@asynccontextmanager
async def seeding(world: World, database: Path) -> AsyncIterator[Seeder]:
    """For a database that no bot is using. The seeded clocks stand still until one starts."""
    async with writing(database) as store:
        await store.database.write("PRAGMA synchronous = OFF")
        seeder = Seeder(world, database, store)
        yield seeder
        finished = time.time()
        await store.uptime.save(finished, downtime=finished - seeder.now)


@asynccontextmanager
async def writing(database: Path) -> AsyncIterator[Store]:
    store = Store(await Database.open(database))
    try:
        yield store
    finally:
        await store.database.close()


def last_move(players: int, deal: int = 0) -> Action:
    """What ends a game that was seeded with a `progress` of 1."""
    *_, before, end = _playthrough(players, deal)
    action = end.history[len(before.history)].action
    assert action is not None
    return action


def _seed(deal: int) -> bytes:
    return Random(deal).randbytes(32)


@cache
def _playthrough(players: int, deal: int, cards: str = CLASSIC) -> list[Game]:
    """Every position of one game."""
    chance, games = Random(deal), [new_game(builtin_cards(cards), players, _seed(deal))]
    while not games[-1].over:
        games.append(apply(games[-1], some_move(games[-1], chance)))
    return games
