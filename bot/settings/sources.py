"""Names and values, as an editor saves them in `.env` and as Docker passes them on."""

import io
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from bot.problem import Problem
from engine.text.spelling import without_marks

MOST_BYTES = 1_000_000
_LONG_GAP = re.compile(r"[^\S\n]{40,}")  # dotenv's time grows with the square of its length


class Value(NamedTuple):
    literal: str
    meant: str  # without invisible marks, and without a comment that came along


def read_values(env_file: Path, environ: Mapping[str, str]) -> dict[str, Value]:
    """Every variable that is not empty, by its name in capitals. The environment wins."""
    found = [(name, text, r"\A\s*# ") for name, text in _in_file(env_file).items()]
    # Docker's `--env-file` passes comments on. A name that is written properly comes last, to win.
    for name in sorted(environ, key=lambda name: name == _name(name)):
        found.append((_name(name), environ[name], r"(?:\A|\s)#"))
    return {
        name: Value(_unquoted(text), _unquoted(re.split(comment, without_marks(text))[0]))
        for name, text, comment in found
        if _unquoted(text)
    }


def _in_file(path: Path) -> dict[str, str]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise Problem(f"Cannot read {path}: it is larger than {MOST_BYTES:,} bytes.")
        lines = data.decode(json.detect_encoding(data)).splitlines()
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise Problem(f"Cannot read {path}: it is not UTF-8. Save it again as UTF-8.") from error
    entries = list(parse_stream(io.StringIO("\n".join(map(_prepared, lines)))))
    for key, value, (text, line), failed in entries:
        if failed or (key and value is None) or "\0" in text:
            line += len(text) - len(text.lstrip("\n"))
            advice = "Write one NAME=value on each line, in UTF-8, and close any quotes."
            raise Problem(f"Cannot read line {line} of {path}. {advice}")  # it may hold the token
    return {_name(entry.key): entry.value or "" for entry in entries if entry.key}


def _prepared(line: str) -> str:
    name, equals, value = _LONG_GAP.sub(" ", line).partition("=")
    if (plain := without_marks(value).lstrip()).startswith(('"', "'")):
        # Backslashes are doubled inside quotes, where "C:\nar" would otherwise hold a line break.
        start, end = value.index(plain[0]), max(map(value.rfind, "\"'")) + 1
        value = value[start:end].replace("\\", "\\\\") + without_marks(value[end:])
    return without_marks(name) + equals + value


def _name(text: str) -> str:
    return without_marks(text).strip().upper()


def _unquoted(text: str) -> str:
    return text.strip().strip("\"'“”‘’").strip()
