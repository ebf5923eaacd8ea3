"""Discord's limits on what a bot sends. Breaking one is refused with code 50035."""

import re
from collections.abc import Sized

from harness.loopback.errors import ApiError, Refusal
from harness.loopback.model import ComponentType, Json, all_of

UPLOAD_BYTES = 10 * 1024 * 1024

_LINK_STYLE = 5


def check_message(body: Json) -> None:
    _size("content", body.get("content"), 0, 2000)
    _size("nonce", str(body.get("nonce", "")), 0, 25)
    _size("allowed_mentions.users", body.get("allowed_mentions", {}).get("users"), 0, 100)
    _size("attachments", body.get("attachments"), 0, 10)
    for attachment in body.get("attachments") or ():
        _size("attachment.description", attachment.get("description"), 0, 1024)
    _check_embeds(body.get("embeds") or [])


def check_classic(components: list[Json]) -> None:
    _size("components", components, 0, 5)
    rows_only = all(each["type"] == ComponentType.ACTION_ROW for each in components)
    require(rows_only, "without the V2 flag a message takes only action rows")
    _check_rows(components)


def check_layout(components: list[Json], filenames: list[str]) -> None:
    parts = list(all_of(components))
    require(all(part["type"] in list(ComponentType) for part in parts), "not a modelled component")
    _size("components", parts, 1, 40)

    def of_type(kind: ComponentType) -> list[Json]:
        return [part for part in parts if part["type"] == kind]

    texts = [display["content"] for display in of_type(ComponentType.TEXT_DISPLAY)]
    require(all(text.strip() for text in texts), "a text display is empty")
    _size("all the text of the components", "".join(texts), 0, 4000)
    for item in (item for each in of_type(ComponentType.MEDIA_GALLERY) for item in each["items"]):
        name = item["media"]["url"].removeprefix("attachment://")
        require(name in filenames, f"{name} is not attached")
        _size("item.description", item.get("description"), 0, 1024)
    _check_rows(of_type(ComponentType.ACTION_ROW))


def check_choices(choices: list[Json]) -> None:
    _size("choices", choices, 0, 25)
    for choice in choices:
        _size("choice.name", choice["name"], 1, 100)
        _size("choice.value", str(choice["value"]), 0, 100)


def check_command(command: Json) -> None:
    _size("all the text of a command", _command_text(command), 1, 8000)
    _check_option(command)


def check_thread_name(name: str) -> None:
    _size("name", name, 1, 100)


def require(holds: object, detail: str) -> None:
    if not holds:
        raise ApiError(Refusal.INVALID_FORM, detail)


def _check_embeds(embeds: list[Json]) -> None:
    _size("embeds", embeds, 0, 10)
    texts = []
    for embed in embeds:
        _size("embed.fields", embed.get("fields"), 0, 25)
        texts += [
            ("embed.title", embed.get("title", ""), 256),
            ("embed.description", embed.get("description", ""), 4096),
            ("embed.footer", embed.get("footer", {}).get("text", ""), 2048),
            ("embed.author", embed.get("author", {}).get("name", ""), 256),
            *(("field.name", field["name"], 256) for field in embed.get("fields", ())),
            *(("field.value", field["value"], 1024) for field in embed.get("fields", ())),
        ]
    for name, text, most in texts:
        _size(name, text, 0, most)
    _size("all the text of the embeds", "".join(text for _, text, _ in texts), 0, 6000)


def _check_rows(rows: list[Json]) -> None:
    for row in rows:
        has_menu = any(each["type"] == ComponentType.STRING_SELECT for each in row["components"])
        _size("row.components", row["components"], 1, 1 if has_menu else 5)
    controls = [control for row in rows for control in row["components"]]
    for control in controls:
        if control.get("style") != _LINK_STYLE:
            _size("custom_id", control.get("custom_id"), 1, 100)
        if control["type"] == ComponentType.BUTTON:
            _size("button.label", control.get("label"), 0 if control.get("emoji") else 1, 80)
        else:
            _check_menu(control)
    _distinct("custom_id", [control["custom_id"] for control in controls if "custom_id" in control])


def _check_menu(menu: Json) -> None:
    require(menu["type"] == ComponentType.STRING_SELECT, "not a modelled control")
    _size("placeholder", menu.get("placeholder"), 0, 150)
    _size("options", menu.get("options"), 1, 25)
    for option in menu["options"]:
        _size("option.label", option["label"], 1, 100)
        _size("option.value", option["value"], 1, 100)
        _size("option.description", option.get("description"), 0, 100)
    _distinct("option.value", [option["value"] for option in menu["options"]])
    chosen = [option for option in menu["options"] if option.get("default")]
    _size("default options", chosen, 0, menu.get("max_values", 1))


def _check_option(option: Json) -> None:
    name, inner = option["name"], option.get("options", [])
    require(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), f"bad name {name!r}")
    _size(f"{name}.description", option.get("description"), 1, 100)
    _size(f"{name}.options", inner, 0, 25)
    _distinct(f"{name}.options", [child["name"] for child in inner])
    check_choices(option.get("choices", []))
    require(not (option.get("choices") and option.get("autocomplete")), f"{name} has both lists")
    required = [bool(child.get("required")) for child in inner]
    require(required == sorted(required, reverse=True), f"{name}: required options come first")
    for child in inner:
        _check_option(child)


def _command_text(part: Json) -> str:
    own = "".join(str(part.get(key, "")) for key in ("name", "description", "value"))
    return own + "".join(map(_command_text, part.get("options", []) + part.get("choices", [])))


def _size(name: str, value: Sized | None, least: int, most: int) -> None:
    length = len(value or ())
    require(least <= length <= most, f"{name} has length {length}, not {least} to {most}")


def _distinct(name: str, values: list[str]) -> None:
    require(len(set(values)) == len(values), f"{name} is duplicated")
