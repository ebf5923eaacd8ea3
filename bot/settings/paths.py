"""The file that a setting means. Taken too literally, it would be a new, empty database."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from bot.problem import Problem
from bot.settings.sources import Value

_VARIABLE = re.compile(r"\$\{\w+\}|\$[A-Za-z_]\w*|%[A-Za-z_]\w+%")
_MOST_USED = 10  # variables in one path
_EXTENSION = re.compile(r"\.\w+\Z")
_MISTAKES = {
    r"(?:NAR|DISCORD)_[A-Z_]{2,20}\s?=|\n": "runs on into another line",
    rf"{_VARIABLE.pattern}|\$[({{]|`|\A~": "uses a variable, command or user that is unknown here",
    r"\A\w{2,20}://|\A:memory:\Z|[/\\]\Z|[\x00-\x1f]": "is not the path of a file",
}


def meant_path(name: str, values: Mapping[str, Value]) -> Path | None:
    """Raises `Problem`. A file that exists under the literal name is used, however odd that is."""
    literal, text = values.get(name, ("", ""))
    if os.path.isfile(_with_home(literal)):  # noqa: PTH113 - pathlib's raises on too long a name
        return Path(_with_home(literal))
    if re.search(r"\S\s#\S", literal) and _EXTENSION.search(literal):
        text = text if _EXTENSION.search(text) else literal  # "games #2/nar.db" has no comment
    known = dict.fromkeys(("HOME", "USERPROFILE"), _with_home("~"))
    known |= {variable: value.literal for variable, value in values.items()}
    text = _VARIABLE.sub(lambda m: known.get(m[0].strip("${}%").upper(), m[0]), text, _MOST_USED)
    text = _with_home(text)
    for pattern, mistake in _MISTAKES.items():
        if re.search(pattern, text):
            raise Problem(f"{name} {mistake}. Write one whole path, on a line of its own.")
    return Path(text) if text else None


def _with_home(text: str) -> str:
    """Unlike pathlib's `expanduser`, it leaves an unknown user as it is."""
    return text if "\0" in text else os.path.expanduser(text)  # noqa: PTH111
