"""One interaction, with who made it and which table it is about."""

from collections.abc import Callable, Iterable, Sequence
from typing import Concatenate, ParamSpec

import discord

from bot.chat.app import App
from bot.chat.screens import markup
from bot.chat.screens.blocks import Button, Row, Screen, Style, compose, control
from bot.chat.screens.names import seat_names
from bot.store.preferences import Personal
from bot.tables import turns
from bot.tables.model import Person, Status, Table
from bot.tables.refused import Refused
from engine.views import View, view
from render.text.plaintext import tidy
from render.text.words import Words

P = ParamSpec("P")

_LONGEST_NAME = 32


class Context:
    def __init__(self, app: App, interaction: discord.Interaction, table_id: str = "") -> None:
        self.app = app
        self.interaction = interaction
        self.person = Person(
            interaction.user.id,
            name_of(interaction.user),
            moderator=interaction.guild_id is not None and _manages_channel(interaction),
        )
        self.guild = interaction.guild_id
        self.channel = interaction.channel_id or 0
        self.personal = Personal()
        self.default_language = app.settings.language
        self.loaded: Table | None = None
        self._table_id = table_id

    async def load(self) -> None:
        """Read the caller's settings and table. Raises `Refused` if the table is unusable."""
        self.personal = await self.app.store.preferences.of_person(self.person.id)
        self.loaded = await self._find_table()
        if self.loaded is None and self.guild is not None:
            server = await self.app.store.preferences.of_server(self.guild)
            self.default_language = server.language or self.default_language

    @property
    def table(self) -> Table:
        if self.loaded is None:
            raise Refused("no-table" if self.guild else "no-table-in-dm")
        return self.loaded

    @property
    def language(self) -> str:
        return self.personal.language or (
            self.loaded.language if self.loaded else self.default_language
        )

    @property
    def words(self) -> Words:
        return markup.for_messages(self.language)

    @property
    def labels(self) -> Words:
        return markup.for_labels(self.language)

    @property
    def names(self) -> list[str]:
        return seat_names(self.table, self.language)

    @property
    def at_the_table(self) -> bool:
        """Whether the caller is in the table's channel, and so sees its board."""
        return self.table.channel == self.channel

    def own_turn(self, move_number: int | None = None) -> View:
        """The caller's view, if it is their turn and the game is still at that move."""
        return view(self.table.running(), turns.require_turn(self.table, self.person, move_number))

    async def act(
        self,
        step: Callable[Concatenate[Table, Person, P], Table],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        self.loaded = await self.app.tables.act(self.table.id, self.person, step, *args, **kwargs)
        return self.loaded

    def say(self, *lines: str | Iterable[str] | None, rows: Sequence[Row] = ()) -> Screen:
        return Screen(compose(self.words, *lines), rows)

    def receipt(self, key: str) -> Screen:
        return Screen(compose(self.words, self.words(key)), receipt=True)

    def button(
        self, label: str, verb: str, *arguments: object, style: Style = Style.PLAIN
    ) -> Button:
        """A button about this interaction's table, if it has one."""
        target = control(verb, self.loaded.id if self.loaded else "", *arguments)
        return Button(self.labels(f"button-{label}"), target, style)

    async def _find_table(self) -> Table | None:
        tables = self.app.store.tables
        if self._table_id:
            return await tables.get(self._table_id)
        here = await tables.in_channel(self.channel)
        if here or self.guild is not None:
            return here
        # In a DM, a command means the one game that it can mean.
        seated = [await tables.get(table_id) for table_id in await tables.seating(self.person.id)]
        playing = [table for table in seated if table.status is Status.PLAYING]
        waiting = [t for t in playing if t.seat_of(self.person.id) == t.running().to_move]
        return next((found[0] for found in (playing, waiting) if len(found) == 1), None)


def name_of(user: discord.abc.User) -> str:
    """Normalising can make a name many times longer than Discord allows, so it is cut again."""
    return tidy(user.display_name)[:_LONGEST_NAME].rstrip()


def _manages_channel(interaction: discord.Interaction) -> bool:
    allowed = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    return (
        allowed.administrator or allowed.manage_channels or (in_thread and allowed.manage_threads)
    )
