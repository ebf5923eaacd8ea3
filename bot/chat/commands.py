"""The `/nar` commands. Each only names its options and its handler."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from discord import Interaction, User, app_commands
from discord.app_commands import Choice, command

from bot.chat.features import (
    advice,
    forget,
    inspect,
    lobby,
    moves,
    records,
    replays,
    rules,
    settings,
    table_menu,
    tutorial,
)
from bot.chat.interactions import autocomplete
from bot.chat.interactions.context import name_of
from bot.chat.interactions.dispatch import Dispatcher
from bot.chat.screens import markup
from bot.tables.model import Pace, Person
from engine.players import Level
from engine.state import ActionKind
from render.text.words import Words, languages

_SUGGESTERS: dict[tuple[str, str], autocomplete.Suggester] = {
    ("buy", "card"): autocomplete.cards_to(ActionKind.BUY),
    ("play", "card"): autocomplete.cards_to(ActionKind.PLAY),
    ("play", "target"): autocomplete.targets_to(ActionKind.PLAY),
    ("discard", "card"): autocomplete.cards_to(ActionKind.DISCARD),
    ("activate", "card"): autocomplete.cards_to(ActionKind.ACTIVATE),
    ("activate", "target"): autocomplete.targets_to(ActionKind.ACTIVATE),
    ("card", "card"): autocomplete.any_card,
    ("replay", "game"): replays.finished_games,
}


class Nar(app_commands.Group):
    def __init__(self, dispatcher: Dispatcher, words: Words) -> None:
        super().__init__(name="nar", description=words("command-nar"))
        self._answer = dispatcher.answer
        self._app = dispatcher.app
        for subcommand in self.commands:
            assert isinstance(subcommand, app_commands.Command)
            self._describe(subcommand, words)

    @command()
    async def new(
        self,
        interaction: Interaction,
        solo: bool | None = None,
        computers: app_commands.Range[int, 1, 3] | None = None,
        level: str | None = None,
        pace: str = Pace.LIVE.value,
        language: str | None = None,
        thread: bool = False,
        rated: bool | None = None,
    ) -> None:
        strength = Level(level) if level else None
        options = lobby.NewTableOptions(
            solo, computers, strength, Pace(pace), language, thread, rated
        )
        await self._answer(interaction, partial(lobby.new, options=options))

    @command()
    async def join(self, interaction: Interaction) -> None:
        await self._answer(interaction, lobby.join)

    @command()
    async def leave(self, interaction: Interaction) -> None:
        await self._answer(interaction, lobby.leave)

    @command()
    async def start(self, interaction: Interaction) -> None:
        await self._answer(interaction, lobby.start)

    @command()
    async def end(self, interaction: Interaction) -> None:
        await self._answer(interaction, lobby.end)

    @command()
    async def buy(self, interaction: Interaction, card: str) -> None:
        await self._move(interaction, ActionKind.BUY, card)

    @command()
    async def play(self, interaction: Interaction, card: str, target: str | None = None) -> None:
        await self._move(interaction, ActionKind.PLAY, card, target)

    @command()
    async def discard(self, interaction: Interaction, card: str) -> None:
        await self._move(interaction, ActionKind.DISCARD, card)

    @command()
    async def activate(
        self, interaction: Interaction, card: str, target: str | None = None
    ) -> None:
        await self._move(interaction, ActionKind.ACTIVATE, card, target)

    @command(name="pass")
    async def pass_(self, interaction: Interaction) -> None:
        await self._move(interaction, ActionKind.PASS)

    @command()
    async def hand(self, interaction: Interaction) -> None:
        await self._answer(interaction, inspect.hand)

    @command()
    async def board(self, interaction: Interaction) -> None:
        await self._answer(interaction, inspect.board)

    @command()
    async def rules(self, interaction: Interaction) -> None:
        await self._answer(interaction, rules.rules)

    @command()
    async def card(self, interaction: Interaction, card: str) -> None:
        await self._answer(interaction, partial(inspect.card, text=card))

    @command()
    async def tutorial(self, interaction: Interaction) -> None:
        await self._answer(interaction, tutorial.tutorial)

    @command()
    async def hint(self, interaction: Interaction) -> None:
        await self._answer(interaction, advice.hint)

    @command()
    async def replay(self, interaction: Interaction, game: str | None = None) -> None:
        await self._answer(interaction, partial(replays.replay_command, game=game))

    @command()
    async def stats(self, interaction: Interaction, player: User | None = None) -> None:
        person = Person(player.id, name_of(player)) if player else None
        await self._answer(interaction, partial(records.stats, person=person))

    @command()
    async def leaderboard(self, interaction: Interaction) -> None:
        await self._answer(interaction, records.leaderboard)

    @command()
    async def table(self, interaction: Interaction) -> None:
        await self._answer(interaction, table_menu.more)

    @command()
    async def pause(self, interaction: Interaction) -> None:
        await self._answer(interaction, table_menu.pause_or_resume)

    @command()
    async def games(self, interaction: Interaction) -> None:
        await self._answer(interaction, inspect.games)

    @command()
    async def settings(
        self,
        interaction: Interaction,
        language: str | None = None,
        text_mode: bool | None = None,
        skip_confirm: bool | None = None,
        server_language: str | None = None,
        server_rated: bool | None = None,
    ) -> None:
        handler = partial(
            settings.change,
            personal={"language": language, "text_mode": text_mode, "skip_confirm": skip_confirm},
            server={"language": server_language, "rated": server_rated},
        )
        await self._answer(interaction, handler)

    @command()
    async def forget(self, interaction: Interaction) -> None:
        await self._answer(interaction, forget.ask)

    async def _move(
        self, interaction: Interaction, deed: ActionKind, card: str = "", target: str | None = None
    ) -> None:
        await self._answer(
            interaction, partial(moves.typed_move, deed=deed, card=card, target=target)
        )

    def _describe(self, subcommand: app_commands.Command[Any, ..., Any], words: Words) -> None:
        """Descriptions and choices come from the translation files, in the host's language."""
        subcommand.description = words(f"command-{subcommand.name}")
        fixed = _fixed_choices(words)
        options = {
            p.name: words(f"option-{subcommand.name}-{p.name}") for p in subcommand.parameters
        }
        app_commands.describe(**options)(subcommand)
        for option in options:
            if option in fixed:
                app_commands.choices(**{option: fixed[option]})(subcommand)
            if suggester := _SUGGESTERS.get((subcommand.name, option)):
                subcommand.autocomplete(option)(self._suggesting(suggester))

    def _suggesting(
        self, suggester: autocomplete.Suggester
    ) -> Callable[[Interaction, str], Coroutine[None, None, list[Choice[str]]]]:
        async def callback(interaction: Interaction, text: str) -> list[Choice[str]]:
            return await autocomplete.suggest(self._app, interaction, suggester, text)

        return callback


def _fixed_choices(words: Words) -> dict[str, list[Choice[str]]]:
    spoken = [Choice(name=markup.for_labels(c)("language-name"), value=c) for c in languages()]
    return {
        "language": spoken,
        "server_language": spoken,
        "level": [Choice(name=words(f"level-{n}"), value=n.value) for n in lobby.LEVELS],
        "pace": [Choice(name=words(f"pace-{pace}"), value=pace.value) for pace in Pace],
    }
