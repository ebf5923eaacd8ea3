"""The host's settings, from the environment or a `.env` file."""

import io
import os
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream
from msgspec import Struct

from bot.problem import Problem
from engine.spelling import decode
from render.text.words import DEFAULT_LANGUAGE, languages

MOST_SEARCH_WORKERS = 64
_QUOTES = "\"'“”‘’"


class Proxy(Struct, frozen=True):
    address: str  # without the user and password
    user: str = ""
    password: str = ""

    def __repr__(self) -> str:
        return f"<Proxy at {self.address}>"


class Settings(Struct, frozen=True, kw_only=True):
    token: str | None = None
    database: Path = Path("data/nar.db")
    cards: Path | None = None
    language: str = DEFAULT_LANGUAGE
    search_workers: int = 1
    proxy: Proxy | None = None

    def __repr__(self) -> str:
        return f"<Settings for {self.database}>"  # never the token


def load_settings(
    env_file: Path = Path(".env"), environ: Mapping[str, str] = os.environ
) -> Settings:
    """The environment wins over the file, and an empty value counts as not set."""
    values = _cleaned(_read(env_file)) | _cleaned(environ)
    defaults = Settings()
    cards = values.get("NAR_CARDS")
    return Settings(
        token=_token(values.get("DISCORD_TOKEN", "")),
        database=_path(values.get("NAR_DB", str(defaults.database))),
        cards=_path(cards) if cards else None,
        language=_language(values.get("NAR_LANGUAGE", defaults.language)),
        search_workers=_workers(values.get("NAR_SEARCH_WORKERS", str(defaults.search_workers))),
    )


def _read(path: Path) -> dict[str, str]:
    try:
        text = decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from error
    if text is None:
        raise Problem(f"Cannot read {path}: it is not UTF-8 text. Save it again as UTF-8.")
    values = {}
    # Backslashes are doubled inside quotes, where "C:\nar" would otherwise hold a line break.
    lines = (_keep_backslashes(line) for line in text.splitlines())
    for entry in parse_stream(io.StringIO("\n".join(lines))):
        if entry.error or (entry.key and entry.value is None):
            # The line itself is not shown, because it may hold the token.
            blanks = len(entry.original.string) - len(entry.original.string.lstrip("\n"))
            raise Problem(
                f"Cannot read line {entry.original.line + blanks} of {path}. "
                "Write one NAME=value on each line, and close any quotes."
            )
        if entry.key and entry.value is not None:
            values[entry.key.upper()] = entry.value
    return values


def _keep_backslashes(line: str) -> str:
    quoted = line.partition("=")[2].lstrip().startswith(('"', "'"))
    return line.replace("\\", "\\\\") if quoted else line


def _cleaned(values: Mapping[str, str]) -> dict[str, str]:
    stripped = {name: value.strip().strip(_QUOTES).strip() for name, value in values.items()}
    return {name: value for name, value in stripped.items() if value}


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 - pathlib's raises on an unknown user


def _token(text: str) -> str | None:
    words = text.split()
    if words and words[0].lower() == "bot":
        del words[0]
    if len(words) > 1 or not all(word.isascii() and word.isprintable() for word in words):
        raise Problem(
            "DISCORD_TOKEN holds spaces or characters that no token has. Copy it again from the "
            "Bot page of https://discord.com/developers/applications."
        )
    return words[0] if words else None


def _language(text: str) -> str:
    code = text.lower().replace("_", "-").split("-")[0]
    if code not in languages():
        raise Problem(f"NAR_LANGUAGE is {text!r}. Set it to one of: {', '.join(languages())}.")
    return code


def _workers(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and int(text) <= MOST_SEARCH_WORKERS):
        raise Problem(
            f"NAR_SEARCH_WORKERS is {text!r}. Set it to a number from 0 to {MOST_SEARCH_WORKERS}."
        )
    return int(text)
