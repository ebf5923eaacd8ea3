"""Names and values, as an editor saves them in `.env` and as Docker passes them on."""

import io
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream
from msgspec import Struct

from bot.problem import Problem
from engine.text.spelling import decode, without_marks

MOST_BYTES = 1_000_000
_QUOTES = "\"'“”‘’"
_COMMENT = re.compile(r"(?:^|\s)#")
_LONG_GAP = re.compile(r"[^\S\n]{40,}")  # dotenv's time grows with the square of its length


class Value(Struct, frozen=True):
    literal: str
    meant: str  # without invisible marks, and without a comment that came along


def from_environment(environ: Mapping[str, str]) -> dict[str, Value]:
    """Docker's `--env-file` hands over each line as it is: quotes, comment and all."""
    values = {}
    # A name that is written properly wins over one that only tidies into it.
    for name in sorted(environ, key=lambda name: name == _name(name)):
        if literal := _unquoted(environ[name]):
            meant = _COMMENT.split(without_marks(environ[name]), maxsplit=1)[0]
            values[_name(name)] = Value(literal, _unquoted(meant))
    return values


def from_file(path: Path) -> dict[str, Value]:
    lines = (_prepared(line) for line in _text(path).splitlines())
    texts = {}
    for entry in parse_stream(io.StringIO("\n".join(lines))):
        if entry.error or (entry.key and entry.value is None):
            # The line itself is not shown, because it may hold the token.
            blanks = len(entry.original.string) - len(entry.original.string.lstrip("\n"))
            raise Problem(
                f"Cannot read line {entry.original.line + blanks} of {path}. "
                "Write one NAME=value on each line, and close any quotes."
            )
        if entry.key and entry.value is not None:
            texts[_name(entry.key)] = entry.value
    return {
        name: Value(literal, "" if literal.startswith("# ") else _unquoted(without_marks(text)))
        for name, text in texts.items()
        if (literal := _unquoted(text))
    }


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise Problem(f"Cannot read {path}: it is larger than {MOST_BYTES:,} bytes.")
    if (text := decode(data)) is None:
        raise Problem(f"Cannot read {path}: it is not UTF-8 text. Save it again as UTF-8.")
    return text


def _prepared(line: str) -> str:
    name, equals, value = _LONG_GAP.sub(" ", line).partition("=")
    if without_marks(value).lstrip().startswith(('"', "'")):
        # Backslashes are doubled inside quotes, where "C:\nar" would otherwise hold a line break.
        start, end = value.index(without_marks(value).lstrip()[0]), max(map(value.rfind, "\"'"))
        value = value[start : end + 1].replace("\\", "\\\\") + without_marks(value[end + 1 :])
    return without_marks(name) + equals + value


def _name(text: str) -> str:
    return without_marks(text).strip().upper()


def _unquoted(text: str) -> str:
    return text.strip().strip(_QUOTES).strip()
