"""The file that a setting means. Taken too literally, it would be a new, empty database."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from bot.problem import Problem
from bot.settings.sources import Value

_LONGEST = 4096
_VARIABLE = re.compile(r"\$\{(\w+)\}|\$([A-Za-z_]\w*)|%([A-Za-z_]\w+)%")
_EXTENSION = re.compile(r"\.\w+\Z")
_MISTAKES = {
    r"(?:NAR|DISCORD)_[A-Z_]{2,20}\s?=|\n": "runs on into another line. Give each its own.",
    r"\$[({]|`": "holds a command or a default, which only a shell can work out. Write the path.",
    r"\A~": "begins with the home of a user who is not known here. Write the whole path.",
    r"\A(\w{2,20}://|:memory:\Z)": "is not the path of a file. Write one, as in data/nar.db.",
    r"[/\\]\Z": "names a folder. Add the name of a file.",
    r"[\x00-\x1f]": "holds an invisible control character. Type it again.",
}


def meant_path(name: str, values: Mapping[str, Value]) -> Path | None:
    """A file that exists under the literal name is used, however odd that name is."""
    if name not in values:
        return None
    value = values[name]
    if len(value.literal) > _LONGEST:
        raise Problem(f"{name} is longer than any path.")
    literal = Path(_with_home(value.literal))
    if os.path.isfile(literal):  # noqa: PTH113 - pathlib's raises on a name that is too long
        return literal
    text = value.literal if _has_a_hash_in_its_name(value) else value.meant
    if not text:
        return None
    text = _with_home(_VARIABLE.sub(lambda found: _variable(found, name, values), text))
    for pattern, mistake in _MISTAKES.items():
        if re.search(pattern, text):
            raise Problem(f"{name} {mistake}")
    return Path(text)


def _has_a_hash_in_its_name(value: Value) -> bool:
    """As "games #2/nar.db" has, which is no file without the part that looks like a comment."""
    return bool(
        re.search(r"\S\s#\S", value.literal)
        and _EXTENSION.search(value.literal)
        and not _EXTENSION.search(value.meant)
    )


def _variable(found: re.Match[str], name: str, values: Mapping[str, Value]) -> str:
    variable = (found[1] or found[2] or found[3]).upper()
    value = values.get(variable)
    if value and len(value.literal) <= _LONGEST and not _VARIABLE.search(value.literal):
        return value.literal
    if variable in ("HOME", "USERPROFILE") and (home := _with_home("~")) != "~":
        return home
    raise Problem(f"{name} uses {found[0][:40]}, which is not set here. Write the whole path.")


def _with_home(text: str) -> str:
    try:
        return os.path.expanduser(text)  # noqa: PTH111 - pathlib's raises on an unknown user
    except ValueError:  # no user can have that name
        return text
