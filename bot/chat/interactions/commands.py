"""Slash commands, which each feature declares for itself.

A handler's parameters after its context are the command's options. Descriptions come from the
translation files, as `command-NAME` and `option-NAME-OPTION`.
"""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple, TypeVar

from discord import Interaction, Permissions, app_commands
from discord.app_commands import AppCommandContext, AppInstallationType, Choice

from bot.chat.interactions import autocomplete
from bot.chat.interactions.autocomplete import Suggester
from bot.chat.interactions.context import Context
from bot.chat.interactions.dispatch import Dispatcher
from bot.chat.screens import markup
from bot.chat.screens.blocks import Reply
from render.text.words import Words, languages

H = TypeVar("H", bound=Callable[..., Awaitable[Reply]])
Choices = Callable[[Words], Mapping[str, str]]  # labels by value


class _Declared(NamedTuple):
    name: str
    handler: Callable[..., Awaitable[Reply]]
    choices: Mapping[str, Choices]
    suggest: Mapping[str, Suggester]


@dataclass
class CommandGroup:
    name: str
    _: KW_ONLY
    prefix: str = ""  # of its keys in the translation files
    needs_threads: bool = False
    for_managers: bool = False
    commands: list[_Declared] = field(default_factory=list)

    def __post_init__(self) -> None:
        _groups.append(self)

    def command(
        self,
        name: str,
        *,
        choices: Mapping[str, Choices] | None = None,
        suggest: Mapping[str, Suggester] | None = None,
    ) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            self.commands.append(_Declared(name, handler, choices or {}, suggest or {}))
            return handler

        return declare


_groups: list[CommandGroup] = []
nar = CommandGroup("nar")
nar_admin = CommandGroup("nar-admin", prefix="admin-", for_managers=True)


def language_choices(_: Words) -> dict[str, str]:
    return {code: markup.for_labels(code)("language-name") for code in languages()}


def build(dispatcher: Dispatcher, words: Words) -> list[app_commands.Group]:
    """Every declared command, offered only where the bot is there to host a game."""
    threads, built = dispatcher.app.limits.threads, []
    for group in _groups:
        if threads or not group.needs_threads:
            in_dms = not (group.needs_threads or group.for_managers)
            parent = app_commands.Group(
                name=group.name,
                description=markup.label(words(f"command-{group.name}")),
                allowed_installs=AppInstallationType(guild=True, user=False),
                allowed_contexts=AppCommandContext(
                    guild=True, dm_channel=in_dms, private_channel=False
                ),
                default_permissions=Permissions(manage_guild=True) if group.for_managers else None,
            )
            for declared in group.commands:
                parent.add_command(_command(dispatcher, words, group, declared))
            built.append(parent)
    return built


def _command(
    dispatcher: Dispatcher, words: Words, group: CommandGroup, declared: _Declared
) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: Interaction, **values: Any) -> None:
        async def run(context: Context) -> Reply:
            if group.for_managers:  # a server can offer the group to anyone
                context.managed_server()
            return await declared.handler(context, **values)

        await dispatcher.answer(interaction, run)

    first, *options = inspect.signature(declared.handler).parameters.values()
    options = [o for o in options if o.name != "thread" or dispatcher.app.limits.threads]
    callback.__signature__ = inspect.Signature([first, *options])  # type: ignore[attr-defined]
    key = f"{group.prefix}{declared.name}"
    description = markup.label(words(f"command-{key}"))
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=declared.name, description=description, callback=callback
    )
    described = {o.name: markup.label(words(f"option-{key}-{o.name}")) for o in options}
    app_commands.describe(**described)(command)
    for option, labels in declared.choices.items():
        offered = [Choice(name=markup.label(n), value=v) for v, n in labels(words).items()]
        app_commands.choices(**{option: offered})(command)
    for option, suggester in declared.suggest.items():
        command.autocomplete(option)(_suggesting(dispatcher, suggester))
    return command


def _suggesting(
    dispatcher: Dispatcher, suggester: Suggester
) -> Callable[[Interaction, str], Coroutine[None, None, list[Choice[str]]]]:
    async def callback(interaction: Interaction, text: str) -> list[Choice[str]]:
        return await autocomplete.suggest(dispatcher.app, interaction, suggester, text)

    return callback
