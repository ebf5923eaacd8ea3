"""`nar doctor`: check everything that `nar run` needs, and say how to mend what fails."""

import asyncio
import os
import shutil
from collections.abc import Callable

import discord

from bot.cli.cardsets import configured_cards
from bot.cli.running import LOGIN_SECONDS, discord_explained, require_token
from bot.problem import Problem
from bot.settings import Settings, load_settings
from bot.store import files
from engine import builtin_cards, new_game, view
from render.pictures import draw_board
from render.text.words import Words, languages

_LEAST_FREE_BYTES = 50_000_000


def examine() -> bool:
    """Print each check, and return whether all passed. Nothing is created or changed."""
    if not _report("Settings", lambda: f"language {load_settings().language}"):
        _report("Fonts", _fonts)
        print("The token, database and cards are checked once the settings can be read.")
        return False
    settings = load_settings()
    passed = [
        _report("Token", lambda: _token(settings)),
        _report("Database", lambda: _database(settings)),
        _report("Cards", lambda: _cards(settings)),
        _report("Fonts", _fonts),
    ]
    return all(passed)


def _report(subject: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok    {subject}: {check()}", flush=True)
    except Problem as problem:
        print(f"FAIL  {subject}: {problem}", flush=True)
        return False
    return True


def _token(settings: Settings) -> str:
    token = require_token(settings)

    async def log_in() -> str:
        # Only the web API: a gateway log-in would count toward Discord's daily limit.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        async with discord.Client(intents=discord.Intents.none()) as client:
            await asyncio.wait_for(client.login(token), LOGIN_SECONDS)
            return f"Discord knows it as {client.user}"

    with discord_explained():
        return asyncio.run(log_in())


def _database(settings: Settings) -> str:
    path = settings.database.absolute()
    files.inspect(path)
    folder = next(parent for parent in path.parents if parent.exists())
    for needed in (folder, path) if path.exists() else (folder,):
        if not os.access(needed, os.W_OK) or not folder.is_dir():
            raise Problem(
                f"Cannot write to {needed}. Set NAR_DB to a file that this user can write."
            )
    if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
        raise Problem(f"The disk that holds {folder} is nearly full. Free some space on it.")
    return f"{path} is sound" if path.exists() else f"{path} will be created"


def _cards(settings: Settings) -> str:
    return f"{len(configured_cards(settings).cards)} from {settings.cards or 'the built-in set'}"


def _fonts() -> str:
    seen = view(new_game(builtin_cards(), 2, b"doctor"))
    try:
        for language in languages():
            draw_board(seen, ["Astrid", "کوروش"], Words(language))
    except Exception as error:
        raise Problem(
            f"Cannot draw a board ({error}). Fonts and icons come inside the package, so "
            "reinstall Nar with `pip install --force-reinstall`."
        ) from error
    return f"boards draw in {', '.join(languages())}"
