"""`/nar settings`: a person's own choices and, for its managers, the server's defaults."""

from collections.abc import Mapping
from typing import Literal

import discord

from bot.chat.features import card_sets
from bot.chat.interactions.commands import language_choices, nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens.blocks import Button, Menu, Option, Reply, Row, Style
from bot.chat.screens.controls import Control, ManagerControl, Word
from bot.store.preferences import OWN_CARDS, Values
from bot.tables.refused import Refused
from render.text.words import languages

DEFAULT = "default"
Scope = Literal["personal", "server"]
Field = Literal["language", "text_mode", "skip_confirm", "rated", "cards"]

_SWITCH = {"on": True, "off": False}
_FIELDS: dict[tuple[Scope, Field], Mapping[str, object]] = {
    ("personal", "language"): {DEFAULT: None} | {code: code for code in languages()},
    ("personal", "text_mode"): _SWITCH,
    ("personal", "skip_confirm"): {DEFAULT: None, **_SWITCH},
    ("server", "language"): {DEFAULT: None} | {code: code for code in languages()},
    ("server", "rated"): _SWITCH,
    ("server", "cards"): {DEFAULT: None} | {name: name for name in card_sets.NAMES},
}


class ShowSettings(Control, verb="settings"): ...


class Set(Control, verb="set"):
    scope: Scope
    field: Field
    value: Word


class AskToRemoveCards(ManagerControl, verb="remove-cards"): ...


class RemoveCards(ManagerControl, verb="drop-cards"): ...


@nar.command(
    "settings",
    choices={
        "language": language_choices,
        "server_language": language_choices,
        "server_cards": card_sets.choices,
    },
)
async def change(
    context: Context,
    language: str | None = None,
    text_mode: bool | None = None,
    skip_confirm: bool | None = None,
    server_language: str | None = None,
    server_rated: bool | None = None,
    server_cards: str | None = None,
    upload_cards: discord.Attachment | None = None,
) -> Reply:
    """Stores everything that is given, or nothing if any of it is refused."""
    found = await card_sets.check_upload(context, upload_cards) if upload_cards else None
    if found and found.problems:
        return await card_sets.upload_report(context, found)
    personal = _given(language=language, text_mode=text_mode, skip_confirm=skip_confirm)
    defaults = _given(language=server_language, rated=server_rated, cards=server_cards)
    if found is None:
        await _store(context, personal, defaults)
        return await show(context)
    await _store(context, personal, {**defaults, "own_cards": found.cards})
    server = await context.app.store.preferences.of_server(context.guild)
    menu = _menu(context, "server", "cards", server.cards)
    rows: list[Row] = [menu, [context.button("settings", ShowSettings())]]
    as_default = server.cards == OWN_CARDS
    return await card_sets.upload_report(context, found, as_default=as_default, rows=rows)


@handles(ShowSettings)
async def show(context: Context) -> Reply:
    return await _settings(context, [])


@handles(Set)
async def set_one(context: Context, control: Set) -> Reply:
    values = _FIELDS.get((control.scope, control.field), {})
    if control.value not in values:
        raise Refused("old-control")
    value: Values = {control.field: values[control.value]}
    await _store(context, *((value, {}) if control.scope == "personal" else ({}, value)))
    return await show(context)


@handles(AskToRemoveCards)
async def ask_to_remove_cards(context: Context) -> Reply:
    yes = context.button("remove-cards-now", RemoveCards(), Style.DANGER)
    return context.ask([context.words("ask-remove-cards")], yes)


@handles(RemoveCards)
async def remove_cards(context: Context) -> Reply:
    await context.app.store.preferences.remove_own_cards(context.managed_server())
    return await _settings(context, [context.words("cards-removed")])


def _given(**values: object) -> Values:
    return {field: value for field, value in values.items() if value is not None}


async def _store(context: Context, personal: Values, server: Values) -> None:
    store, guild = context.app.store, context.managed_server() if server else None
    if server.get("cards") == OWN_CARDS and "own_cards" not in server:
        await card_sets.chosen(context, OWN_CARDS)  # refuses if there is none
    if personal or server:
        await store.preferences.change(context.person.id, personal, guild, server)
    for table_id in await store.tables.seating(context.person.id) if personal else ():
        context.app.presenter.show(table_id)
    await context.load()


async def _settings(context: Context, report: list[str]) -> Reply:
    own, words = context.personal, context.words
    switches = [_switch(context, "personal", "text_mode", own.text_mode)]
    lines = [*report, words("settings-personal")]
    menus: list[Row] = [
        _menu(context, "personal", "language", own.language),
        _menu(context, "personal", "skip_confirm", own.skip_confirm),
    ]
    if context.manages_server:
        server = await context.app.store.preferences.of_server(context.guild)
        lacking = None if server.own_cards else OWN_CARDS
        menus.append(_menu(context, "server", "language", server.language))
        menus.append(_menu(context, "server", "cards", server.cards, without=lacking))
        switches.append(_switch(context, "server", "rated", server.rated))
        lines.append(words("settings-server"))
        if server.own_cards:
            cards = await context.app.store.card_sets.get(server.own_cards)
            lines.append(
                words(
                    "settings-own-cards",
                    count=len(cards.cards),
                    fingerprint=f"`{cards.fingerprint}`",
                )
            )
            switches.append(context.button("remove-cards", AskToRemoveCards(), Style.DANGER))
    return context.say(lines, rows=[*menus, switches])


def _menu(
    context: Context, scope: Scope, field: Field, current: object, without: str | None = None
) -> Menu:
    labels = context.labels
    names = {**language_choices(labels), **card_sets.choices(labels)}

    def label(word: str) -> str:
        name = names.get(word) or labels(f"setting-{scope}-{field}-{word}")
        return labels(f"setting-{scope}-{field}", name=name)

    options = [
        Option(label(word), Set(scope, field, word), chosen=value == current)
        for word, value in _FIELDS[scope, field].items()
        if word != without
    ]
    # A client shows the placeholder where it has not taken up the chosen option, as after an edit.
    return Menu(next((o.label for o in options if o.chosen), label(DEFAULT)), options)


def _switch(context: Context, scope: Scope, field: Field, on: bool) -> Button:
    label = context.labels(f"switch-{field}", state=context.labels("on" if on else "off"))
    return Button(label, Set(scope, field, "off" if on else "on"), Style.GO if on else Style.PLAIN)
