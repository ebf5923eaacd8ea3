"""The host's settings, from the environment or a `.env` file."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from bot.problem import Problem
from bot.settings.paths import meant_path
from bot.settings.proxy import Proxy, read_proxy
from bot.settings.sources import Value, from_environment, from_file
from engine.cardfile.keywords import suggestion
from render.text.words import DEFAULT_LANGUAGE, languages

__all__ = ["Proxy", "Settings", "database_path", "load_settings", "misspelt_settings"]

ENV_FILE = Path(".env")
MOST_SEARCH_WORKERS = 64
_NAMES = ("DB", "CARDS", "LANGUAGE", "SEARCH_WORKERS", "PROXY", "RESTART_PAUSE")  # after NAR_


class Settings(Struct, frozen=True, kw_only=True):
    token: str | None = None
    database: Path = Path("data/nar.db")
    cards: Path | None = None  # a file, or the name of a built-in set
    language: str = DEFAULT_LANGUAGE
    search_workers: int = 1
    proxy: Proxy | None = None

    def __repr__(self) -> str:
        return f"<Settings for {self.database}>"  # never the token


def load_settings(env_file: Path = ENV_FILE, environ: Mapping[str, str] = os.environ) -> Settings:
    """The environment wins over the file, and an empty value counts as not set."""
    values = from_file(env_file) | from_environment(environ)
    texts = {name: value.meant for name, value in values.items() if value.meant}
    defaults = Settings()
    return Settings(
        token=_token(texts.get("DISCORD_TOKEN", "")),
        database=meant_path("NAR_DB", values) or defaults.database,
        cards=meant_path("NAR_CARDS", values),
        language=_language(texts.get("NAR_LANGUAGE", defaults.language)),
        search_workers=_workers(texts.get("NAR_SEARCH_WORKERS", str(defaults.search_workers))),
        proxy=read_proxy(texts["NAR_PROXY"]) if "NAR_PROXY" in texts else None,
    )


def database_path() -> Path:
    """For commands that only keep clear of the database, which no wrong setting should stop."""
    values: dict[str, Value] = {}
    with suppress(Problem):
        values = from_file(ENV_FILE)
    with suppress(Problem):
        if path := meant_path("NAR_DB", values | from_environment(os.environ)):
            return path
    return Settings().database


def misspelt_settings(
    env_file: Path = ENV_FILE, environ: Mapping[str, str] = os.environ
) -> list[str]:
    """A warning for each name that looks like one of Nar's, and is not."""
    return [
        f"{name[:40]} is not a setting, and is ignored; after NAR_, {suggestion(name[4:], _NAMES)}"
        for name in from_file(env_file) | from_environment(environ)
        if name.startswith("NAR_") and name[4:] not in _NAMES
    ]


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
        raise Problem(
            f"NAR_LANGUAGE is {_shown(text)}. Set it to one of: {', '.join(languages())}."
        )
    return code


def _workers(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and int(text) <= MOST_SEARCH_WORKERS):
        raise Problem(
            f"NAR_SEARCH_WORKERS is {_shown(text)}. "
            f"Set it to a number from 0 to {MOST_SEARCH_WORKERS}."
        )
    return int(text)


def _shown(text: str) -> str:
    """Only its start, since a line may have run on into one that holds a secret."""
    return repr(text.partition("=")[0][:20])
