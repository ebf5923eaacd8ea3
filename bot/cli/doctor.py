"""`nar doctor`: check everything that `nar run` needs, and say how to mend what fails."""

import asyncio
import os
import shutil
from collections.abc import Callable

import discord

from bot.chat import permissions
from bot.chat.connection.client import Connection
from bot.cli.cardsets import configured_cards, problems_in
from bot.cli.channel_trial import ChannelTrial
from bot.cli.discord_errors import PORTAL, discord_explained
from bot.cli.running import LOGIN_SECONDS, require_token
from bot.problem import Problem
from bot.services.card_check import flaws
from bot.settings import Settings, load_settings, misspelt_settings
from bot.store import files
from engine import builtin_cards, new_game, view
from engine.cards.sets import DEFAULT_SET
from engine.text.spelling import printable
from render.pictures import draw_board
from render.text.words import Words, languages

_LEAST_FREE_BYTES = 50_000_000


def examine(channel: int | None = None) -> bool:
    """Print each check, and return whether all passed. No file or game is made or changed."""
    if not _check("Settings", _settings):
        _check("Fonts", _fonts)
        print("The token, database and cards are checked once the settings can be read.")
        return False
    settings = load_settings()
    for warning in misspelt_settings():
        print(printable(f"note  Settings: {warning}"))
    passed = [
        _check("Database", lambda: _database(settings)),
        _check("Cards", lambda: _cards(settings)),
        _check("Fonts", _fonts),
        asyncio.run(_discord(settings, channel)),
    ]
    return all(passed)


def _check(subject: str, check: Callable[[], str]) -> bool:
    try:
        return _report(subject, check())
    except Problem as problem:
        return _report(subject, problem)
    except OSError as error:
        return _report(subject, Problem(f"Cannot use {error.filename}: {error.strerror}."))


def _report(subject: str, outcome: str | Problem) -> bool:
    if isinstance(outcome, Problem):
        print(f"FAIL  {subject}: {outcome}", flush=True)
        return False
    print(f"ok    {subject}: {printable(outcome)}", flush=True)
    return True


def _settings() -> str:
    settings = load_settings()
    proxy = f", through the proxy {settings.proxy.address}" if settings.proxy else ""
    return f"language {settings.language}{proxy}"


async def _discord(settings: Settings, channel: int | None) -> bool:
    """Only the web API: a gateway log-in would count toward Discord's daily limit."""
    async with Connection(settings, intents=discord.Intents(guilds=True)) as client:
        try:
            token = require_token(settings)
            with discord_explained(settings):
                await asyncio.wait_for(client.login(token), LOGIN_SECONDS)
        except Problem as problem:
            return _report("Token", problem)
        _report("Token", f"Discord knows it as {client.user}")
        installs = _check("Install settings", lambda: _install_settings(client))
        tried = channel is None or await ChannelTrial(client, settings, channel, _report).run()
        return installs and tried


def _install_settings(client: discord.Client) -> str:
    """What a server gets from the Add App button on the bot's profile."""
    assert client.application, "it must have logged in"
    for_servers = client.application.guild_integration_config
    given = (for_servers and for_servers.oauth2_install_params) or client.application.install_params
    if client.application.custom_install_url or not given:
        return "Discord offers no install link of its own"
    missing = permissions.missing_from_invite(given.permissions)
    if "bot" in given.scopes and not missing:
        return "Add App adds the bot with all that it needs"
    trouble = "too few permissions" if "bot" in given.scopes else "the commands without the bot"
    raise Problem(
        f"Add App gives a server {trouble}. At {PORTAL}, under Installation, Default Install "
        "Settings, give Guild Install the scopes applications.commands and bot, and add "
        f"{permissions.names(Words('en'), missing) or 'no more permissions'}."
    )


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
    cards, source = configured_cards(settings), settings.cards or f"the built-in set {DEFAULT_SET}"
    if problems := flaws(cards):
        raise problems_in(source, problems)
    return f"{len(cards.cards)} from {source}"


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
