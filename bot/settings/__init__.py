"""The host's settings, from the environment or a `.env` file."""

import logging
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from bot.problem import Problem
from bot.settings.metrics import Address, read_address
from bot.settings.paths import meant_path
from bot.settings.proxy import Proxy, read_proxy
from bot.settings.sources import read_values
from engine.cardfile.keywords import nearest
from engine.text.spelling import printable
from render.text.words import DEFAULT_LANGUAGE, languages

__all__ = ["Address", "Proxy", "Settings", "database_path", "load_settings", "misspelt_settings"]

ENV_FILE = Path(".env")
MOST_SEARCH_WORKERS = 64
# What follows NAR_ in each setting's name.
_NAMES = (
    "DB",
    "CARDS",
    "LANGUAGE",
    "SEARCH_WORKERS",
    "PROXY",
    "LOG_LEVEL",
    "METRICS",
    "RESTART_PAUSE",
)
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "WARN", "ERROR")


class Settings(Struct, frozen=True, kw_only=True):
    token: str | None = None
    database: Path = Path("data/nar.db")
    cards: Path | None = None  # a file, or the name of a built-in set
    language: str = DEFAULT_LANGUAGE
    search_workers: int = 1
    proxy: Proxy | None = None
    log_level: int = logging.INFO
    metrics: Address | None = None

    def __repr__(self) -> str:
        return f"<Settings for {self.database}>"  # never the token


def load_settings(env_file: Path = ENV_FILE, environ: Mapping[str, str] = os.environ) -> Settings:
    """Raises `Problem`, which quotes no value: a line may have run on into the token."""
    values = read_values(env_file, environ)
    texts = {name: value.meant for name, value in values.items() if value.meant}
    defaults = Settings()
    return Settings(
        token=_token(texts.get("DISCORD_TOKEN", "")),
        database=meant_path("NAR_DB", values) or defaults.database,
        cards=meant_path("NAR_CARDS", values),
        language=_language(texts.get("NAR_LANGUAGE", defaults.language)),
        search_workers=_workers(texts.get("NAR_SEARCH_WORKERS", str(defaults.search_workers))),
        proxy=read_proxy(texts["NAR_PROXY"]) if "NAR_PROXY" in texts else None,
        log_level=_log_level(texts.get("NAR_LOG_LEVEL", "info")),
        metrics=read_address(texts["NAR_METRICS"]) if "NAR_METRICS" in texts else None,
    )


def database_path() -> Path:
    """For commands that only keep clear of the database, which no wrong setting should stop."""
    for env_file in (ENV_FILE, Path(os.devnull)):
        with suppress(Problem):
            return meant_path("NAR_DB", read_values(env_file, os.environ)) or Settings().database
    return Settings().database


def misspelt_settings(
    env_file: Path = ENV_FILE, environ: Mapping[str, str] = os.environ
) -> list[str]:
    """A warning for each name that looks like one of Nar's, and is not."""
    warnings = []
    for name in read_values(env_file, environ):
        if name.startswith("NAR_") and name[4:] not in _NAMES:
            meant = nearest(name[4:], _NAMES)
            advice = f"did you mean NAR_{meant}?" if meant else "see docs/hosting.md for the names"
            warnings.append(f"{printable(name[:40])} is not a setting, and is ignored; {advice}")
    return warnings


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
        raise Problem(f"NAR_LANGUAGE must be one of: {', '.join(languages())}.")
    return code


def _log_level(text: str) -> int:
    if text.upper() not in _LOG_LEVELS:
        raise Problem("NAR_LOG_LEVEL must be one of: debug, info, warning, error.")
    return logging.getLevelNamesMapping()[text.upper()]


def _workers(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and int(text) <= MOST_SEARCH_WORKERS):
        raise Problem(f"NAR_SEARCH_WORKERS must be a number from 0 to {MOST_SEARCH_WORKERS}.")
    return int(text)
