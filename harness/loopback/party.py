"""The people at one table, with a look into the database to check the channel against."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import aiosqlite

from bot.chat.interactions import options
from bot.chat.screens import choices
from bot.chat.screens.table_controls import (
    ChooseCard,
    ChooseDiscard,
    MakeMove,
    OpenPanel,
    ShowHistory,
)
from bot.store import Store
from bot.store.database import Database
from bot.tables.log import LogEntry
from bot.tables.model import Table
from engine import Action, Buy, Discard, Game, Pass, legal_actions
from engine.game.moves import outcome
from engine.game.views import own_view
from engine.players import Level, choose
from engine.rules.actions import kind_of
from harness.loopback import shown
from harness.loopback.model import PATIENCE_SECONDS, Channel, Interaction, Message
from harness.loopback.people import NoSuchControl, Person, Value

_MOST_HAND_PAGES = 5


@dataclass(eq=False)
class Party:
    channel: Channel
    people: list[Person]
    database: Path
    table_id: str = ""
    filtered: bool = False  # Discord refuses some of its content, so plainer forms will do

    async def look(self) -> Table | None:
        """The stored table, if one has been opened."""
        async with reading(self.database) as store:
            if not self.table_id:
                opened = await store.tables.in_channel(self.channel.id)
                self.table_id = opened.id if opened else ""
                return opened
            return await store.tables.get(self.table_id)

    async def stored(self) -> Table:
        table = await self.look()
        assert table, "no table has been opened"
        return table

    async def settled(self) -> Table:
        """The stored table, once the bot has recorded that it has shown all of it."""
        async with asyncio.timeout(PATIENCE_SECONDS), reading(self.database) as store:
            while self.table_id in await store.tables.behind():
                await asyncio.sleep(0.02)
        return await self.stored()

    async def log(self) -> list[LogEntry]:
        async with reading(self.database) as store:
            return await store.tables.log(self.table_id)

    @property
    def board(self) -> Message:
        return next(m for m in reversed(self.channel.messages.values()) if m.author.bot)

    @property
    def boards(self) -> list[Message]:
        return [m for m in self.channel.messages.values() if shown.is_board(m)]

    def mover(self, table: Table) -> Person:
        return self.in_seat(table, table.running().to_move)

    def in_seat(self, table: Table, seat: int) -> Person:
        return next(person for person in self.people if person.user.id == table.seats[seat].user)

    def shows(self, log_length: int) -> bool:
        """Whether the live board has got that far."""
        return bool(self.channel.messages) and shown.version_of(self.board) >= log_length

    async def shown(self) -> Table:
        """Wait until Discord has caught up, and check that it shows the table truly."""
        table = await self.settled()
        assert not (found := self.discrepancies(table)), found
        return table

    async def until_stored(self, condition: Callable[[Table], object]) -> Table:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition(table := await self.stored()):
                await asyncio.sleep(0.02)
        return table

    def discrepancies(self, table: Table) -> list[str]:
        """How what Discord shows differs from the stored table."""
        found = list(shown.in_channel(self.channel, table, filtered=self.filtered))
        for person in self.people:
            found += shown.in_dm(person, table, filtered=self.filtered)
        return found

    async def history(self) -> list[str]:
        """Every move and takeback that History tells, page by page."""
        reader, told = self.people[0], []
        page, back = self.board, 0
        while shown.has(page, control := ShowHistory(self.table_id, back)):
            page = await (await reader.press(page, control.id)).reply()
            told[:0] = shown.moves_in(page)
            back += 1
        return told

    async def history_is_true(self) -> bool:
        table = await self.stored()
        seat = table.seat_of(self.people[0].user.id)
        return await self.history() == shown.telling(table, await self.log(), seat, marking=True)

    async def move(self) -> Interaction:
        """Type some legal move, and wait for the private reply."""
        table = await self.stored()
        move = await self.type(table, some_move(table.running()))
        await move.reply()
        return move

    async def type(self, table: Table, action: Action) -> Interaction:
        """Send the command for a move, with the values that autocomplete gives."""
        values: dict[str, Value] = {}
        if not isinstance(action, Pass):
            values["card"] = options.value_for(table, choices.key_of(action))
        if (target := choices.target_of(action)) is not None:
            values["target"] = options.value_for(table, target)
        return await self.mover(table).send(self.channel, f"nar {kind_of(action)}", **values)

    async def look_up_and_type(self, table: Table, action: Action) -> Interaction:
        if not isinstance(action, Pass):
            await self.mover(table).suggestions(self.channel, f"nar {kind_of(action)}", "card")
        return await self.type(table, action)

    async def aim(self, table: Table, action: Action, start: Message) -> tuple[Message, str]:
        """From a board, a hand or a panel, make every tap of a move but the last.

        Returns the panel, and the id of the button that is left to press.
        """
        person, version = self.mover(table), table.log_length
        move = MakeMove(table.id, version, action)
        choice = ChooseCard(table.id, version, kind_of(action), choices.key_of(action))
        panel, pages = start, partial(OpenPanel, table.id)
        discards = partial(ChooseDiscard, table.id, version)
        for page in range(_MOST_HAND_PAGES):
            if isinstance(action, Discard) and shown.has(panel, discards()):
                await (await person.press(panel, discards().id)).reply()
            if shown.has(panel, move) or shown.has(panel, choice):
                break
            onward = discards(page) if page and shown.has(panel, discards(page)) else pages(page)
            panel = await (await person.press(panel, onward.id)).reply()
        if shown.has(panel, choice):
            await (await person.press(panel, choice.id)).reply()
        if outcome(own_view(table.running()), action).ending:
            await (await person.press(panel, move.id)).reply()
            move = MakeMove(table.id, version, action, confirmed=True)
        if not shown.has(panel, move):
            raise NoSuchControl(f"the panel does not offer {action}")
        return panel, move.id

    async def tap(self, table: Table, action: Action, start: Message) -> Interaction:
        return await self.mover(table).press(*await self.aim(table, action, start))


@asynccontextmanager
async def reading(database: Path) -> AsyncIterator[Store]:
    """Brief and read-only, so that the bot alone has to recover the file after a kill."""
    async with aiosqlite.connect(f"{database.as_uri()}?mode=ro", uri=True) as connection:
        yield Store(Database(connection, connection))


def some_move(game: Game, chance: Random | None = None) -> Action:
    """Sensible enough to end a game soon, and quick to attack."""
    seen, chance = own_view(game), chance or Random(len(game.history))
    attacks = [action for action in legal_actions(seen) if choices.target_of(action) is not None]
    if attacks and chance.random() < 0.5:
        return chance.choice(attacks)
    action = choose(seen, chance.choice([Level.EASY, Level.NORMAL]), chance.getrandbits(32))
    # The panel has one button for equal cards in the market.
    return Buy(seen.market.index(seen.market[action.slot])) if isinstance(action, Buy) else action


def confirmed(move: Interaction) -> bool:
    """Whether the person was told that it was done: in words, or by a panel with no refusal."""
    return any(
        not shown.has_refusal(reply) if reply.is_layout else shown.moves_in(reply)
        for reply in move.replies
    )
