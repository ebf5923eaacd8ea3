"""Which handler answers which control.

A control's id is `nar:verb:table:arguments…`; a menu adds its chosen value as the last argument.
"""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from msgspec import Struct

from bot.chat.screens import markup
from bot.chat.screens.blocks import Screen, control
from bot.tables.lobby import LONGEST_CUT

Handler = Callable[..., Awaitable[Screen]]
H = TypeVar("H", bound=Handler)

_handlers: dict[str, Handler] = {}


class Press(Struct, frozen=True):
    verb: str
    table_id: str
    arguments: tuple[str, ...]

    @property
    def handler(self) -> Handler | None:
        """None for a control that this version of the bot does not have."""
        return _handlers.get(self.verb)


def on_control(verb: str) -> Callable[[H], H]:
    def register(handler: H) -> H:
        _handlers[verb] = handler
        return handler

    return register


def pressed(interaction: discord.Interaction) -> Press:
    data: dict[str, Any] = dict(interaction.data or {})
    _, verb, table_id, *arguments = data["custom_id"].split(":")
    typed = [_typed_value(row) for row in data.get("components", ())]
    return Press(verb, table_id, (*arguments, *data.get("values", ()), *typed))


async def open_cut_form(interaction: discord.Interaction, table_id: str, language: str) -> None:
    """A form has to be the first answer, so this one control cannot take the usual path."""
    labels = markup.for_labels(language)
    form = discord.ui.Modal(title=labels("button-cut"), custom_id=control("cut", table_id))
    word: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="word", max_length=LONGEST_CUT
    )
    form.add_item(
        discord.ui.Label(text=labels("cut-label"), description=labels("cut-help"), component=word)
    )
    form.stop()  # like a view, it is routed by its id and need not be kept
    await interaction.response.send_modal(form)


def _typed_value(row: dict[str, Any]) -> str:
    field = row["component"] if "component" in row else row["components"][0]
    return str(field["value"])
