"""The people at one table, with a look into the database to check the channel against."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import aiosqlite

from bot.chat.interactions import options
from bot.chat.screens import choices, markup
from bot.chat.screens.blocks import control
from bot.chat.screens.names import seat_names
from bot.chat.screens.widgets import board_art
from bot.store import Store
from bot.store.database import Database
from bot.tables.model import Table
from engine import Action, Game, Pass, legal_actions, view
from engine.players import Level, choose
from engine.state import ActionKind, kind_of
from engine.views import own_view
from render.text import narration, textmode
from render.text.plaintext import shorten
from render.text.words import languages
from tests.loopback.model import PATIENCE_SECONDS, Channel, Interaction, Message
from tests.loopback.people import Person, Value

_LONGEST_ALT_TEXT = 1024


@dataclass(eq=False)
class Party:
    channel: Channel
    people: list[Person]
    database: Path
    table_id: str = ""
    first_told: int = 0  # the channel of a seeded table lacks the events before this one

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

    @property
    def board(self) -> Message:
        return next(m for m in reversed(self.channel.messages.values()) if m.author.bot)

    def mover(self, table: Table) -> Person:
        user = table.seats[table.running().to_move].user
        return next(person for person in self.people if person.user.id == user)

    def told(self) -> list[str]:
        """Every line in the channel that tells a move."""
        lines = (line for m in self.channel.messages.values() for line in m.content.splitlines())
        return [line for line in lines if tells_a_move(line)]

    def to_tell(self, table: Table) -> list[str]:
        if table.game is None:
            return []
        words, seen = markup.for_messages(table.language), view(table.game)
        names = seat_names(table, table.language)
        return [
            markup.directed(words, narration.event_lines(words, seen, names, event)[0])
            for event in table.game.history[self.first_told :]
        ]

    def has_told(self, events: int) -> bool:
        return self.first_told + len(self.told()) >= events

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
        assert table.game is not None
        labels, names = markup.for_labels(table.language), seat_names(table, table.language)
        boards = [message for message in self.channel.messages.values() if message.has_picture]
        found = []
        if self.told() != self.to_tell(table):
            found.append("the channel does not tell each stored move once")
        if boards != [self.board]:
            found.append(f"the channel has {len(boards)} boards, or its board is not last")
        elif not _pictures(self.board, board_art(labels, view(table.game), names).alt):
            found.append("the channel ends on an outdated board")
        for person in self.people:
            hands = list(person.dm.messages.values())
            seen = view(table.game, table.seat_of(person.user.id))
            if not hands and not table.open:
                continue  # a deleted hand is not sent again once the game is over
            if len(hands) != 1:
                found.append(f"{person.user.name} has {len(hands)} hand messages")
            elif not _pictures(hands[0], textmode.hand_alt(labels, seen)):
                found.append(f"{person.user.name} has an outdated hand")
        return found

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

    async def preview(self, table: Table, action: Action, start: Message) -> tuple[Message, str]:
        """Tap from a board or a hand as far as the preview. Returns it and its confirming id."""
        person, deed, key = self.mover(table), kind_of(action), choices.key_of(action)
        panel = await (await person.press(start, control("choose", table.id, deed))).reply()
        if not isinstance(action, Pass):
            await (await person.select(panel, key)).reply()
        target = choices.target_of(action)
        arguments = (table.move_number, deed, key, "" if target is None else target)
        return panel, control("move", table.id, *arguments)

    async def tap(self, table: Table, action: Action, start: Message) -> Interaction:
        return await self.mover(table).press(*await self.preview(table, action, start))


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
    return choose(seen, chance.choice([Level.EASY, Level.NORMAL]), chance.getrandbits(32))


def confirmed(move: Interaction) -> bool:
    """Whether the person was told that their move was made: in words, or by the panel closing."""
    reply = move.answered
    return move.dismissed or bool(reply and tells_a_move(reply.content.partition("\n")[0]))


def tells_a_move(line: str) -> bool:
    return _move_lines().search(line) is not None


@cache
def _move_lines() -> re.Pattern[str]:
    wordings = [
        markup.for_messages(language)(f"did-{deed}", player="ANYTHING", card="ANYTHING")
        for language in languages()
        for deed in ActionKind
    ]
    return re.compile("|".join(re.escape(text).replace("ANYTHING", ".+") for text in wordings))


def _pictures(message: Message, alt: str) -> bool:
    return [file.description for file in message.attachments] == [shorten(alt, _LONGEST_ALT_TEXT)]
