"""`/nar settings`: a person's own choices and, for its managers, the server's defaults."""

from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import on_control
from bot.chat.screens import markup
from bot.chat.screens.blocks import Button, Menu, Option, Row, Screen, Style, control
from bot.tables.refused import Refused
from render.text.words import languages

DEFAULT = "default"


async def change(
    context: Context, personal: dict[str, str | bool | None], server: dict[str, str | bool | None]
) -> Screen:
    """Store each value that is not None, then show the settings."""
    store = context.app.store.preferences
    for field, value in _given(server).items():
        if context.guild is None or not _manages_server(context):
            raise Refused("managers-only")
        await store.set_server_default(context.guild, field, value)
    if given := _given(personal):
        for field, value in given.items():
            await store.set_personal(context.person.id, field, value)
        for table_id in await context.app.store.tables.seating(context.person.id):
            context.app.presenter.show(table_id)
    await context.load()
    return await settings(context)


@on_control("settings")
async def settings(context: Context) -> Screen:
    own = context.personal
    rows: list[Row] = [
        _language_menu(context, "personal", own.language),
        [
            _switch(context, "personal", "text_mode", own.text_mode),
            _switch(context, "personal", "skip_confirm", own.skip_confirm),
        ],
    ]
    lines = [context.words("settings-personal")]
    if _manages_server(context):
        server = await context.app.store.preferences.of_server(context.guild)
        rows.append(_language_menu(context, "server", server.language))
        rows.append([_switch(context, "server", "rated", server.rated)])
        lines.append(context.words("settings-server"))
    return context.say(lines, rows=rows)


@on_control("set")
async def set_one(context: Context, scope: str, field: str, value: str) -> Screen:
    values: dict[str, str | bool | None] = {field: value if field == "language" else value == "on"}
    return await (
        change(context, values, {}) if scope == "personal" else change(context, {}, values)
    )


def _given(values: dict[str, str | bool | None]) -> dict[str, str | bool | None]:
    return {k: None if v == DEFAULT else v for k, v in values.items() if v is not None}


def _manages_server(context: Context) -> bool:
    allowed = context.interaction.permissions
    return context.guild is not None and (allowed.manage_guild or allowed.administrator)


def _language_menu(context: Context, scope: str, current: str | None) -> Menu:
    names = {DEFAULT: context.labels(f"language-default-{scope}")}
    names |= {code: markup.for_labels(code)("language-name") for code in languages()}
    options = [
        Option(
            context.labels(f"language-{scope}", name=name),
            code,
            chosen=code == (current or DEFAULT),
        )
        for code, name in names.items()
    ]
    return Menu(context.labels("menu-language"), control("set", "", scope, "language"), options)


def _switch(context: Context, scope: str, field: str, on: bool) -> Button:
    label = context.labels(f"switch-{field}", state=context.labels("on" if on else "off"))
    target = control("set", "", scope, field, "off" if on else "on")
    return Button(label, target, Style.GO if on else Style.PLAIN)
