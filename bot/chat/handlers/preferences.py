"""`/nar settings`: a person's own choices and, for its managers, the server's defaults."""

from bot.chat import markup
from bot.chat.call import Call
from bot.chat.controls import on_control
from bot.chat.screens import Button, Menu, Option, Row, Screen, Style, control
from bot.tables.refused import Refused
from render.text.words import languages

DEFAULT = "default"


async def change(
    call: Call, personal: dict[str, str | bool | None], server: dict[str, str | bool | None]
) -> Screen:
    """Store each value that is not None, then show the settings."""
    store = call.app.store.preferences
    for field, value in _given(server).items():
        if call.guild is None or not _manages_server(call):
            raise Refused("managers-only")
        await store.set_server_default(call.guild, field, value)
    if given := _given(personal):
        for field, value in given.items():
            await store.set_personal(call.person.id, field, value)
        for table_id in await call.app.store.tables.seating(call.person.id):
            call.app.presenter.show(table_id)
    await call.load()
    return await settings(call)


@on_control("settings")
async def settings(call: Call) -> Screen:
    own = call.personal
    rows: list[Row] = [
        _language_menu(call, "personal", own.language),
        [
            _switch(call, "personal", "text_mode", own.text_mode),
            _switch(call, "personal", "skip_confirm", own.skip_confirm),
        ],
    ]
    lines = [call.words("settings-personal")]
    if _manages_server(call):
        server = await call.app.store.preferences.of_server(call.guild)
        rows.append(_language_menu(call, "server", server.language))
        rows.append([_switch(call, "server", "rated", server.rated)])
        lines.append(call.words("settings-server"))
    return call.say(lines, rows=rows)


@on_control("set")
async def set_one(call: Call, scope: str, field: str, value: str) -> Screen:
    values: dict[str, str | bool | None] = {field: value if field == "language" else value == "on"}
    return await (change(call, values, {}) if scope == "personal" else change(call, {}, values))


def _given(values: dict[str, str | bool | None]) -> dict[str, str | bool | None]:
    return {k: None if v == DEFAULT else v for k, v in values.items() if v is not None}


def _manages_server(call: Call) -> bool:
    allowed = call.interaction.permissions
    return call.guild is not None and (allowed.manage_guild or allowed.administrator)


def _language_menu(call: Call, scope: str, current: str | None) -> Menu:
    names = {DEFAULT: call.labels(f"language-default-{scope}")}
    names |= {code: markup.for_labels(code)("language-name") for code in languages()}
    options = [
        Option(
            call.labels(f"language-{scope}", name=name), code, chosen=code == (current or DEFAULT)
        )
        for code, name in names.items()
    ]
    return Menu(call.labels("menu-language"), control("set", "", scope, "language"), options)


def _switch(call: Call, scope: str, field: str, on: bool) -> Button:
    label = call.labels(f"switch-{field}", state=call.labels("on" if on else "off"))
    target = control("set", "", scope, field, "off" if on else "on")
    return Button(label, target, Style.GO if on else Style.PLAIN)
