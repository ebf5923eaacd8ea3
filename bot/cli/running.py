"""`nar run`: check what can be checked, connect, and stop cleanly when asked."""

import asyncio
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.chat.client import NarBot
from bot.cli.cardsets import configured_cards
from bot.problem import Problem
from bot.settings import Settings
from bot.store import files

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
LOGIN_SECONDS = 60
_TOKEN_REFUSED = 4004  # the gateway's close code


def run_bot(settings: Settings) -> None:
    token = require_token(settings)
    cards = configured_cards(settings)
    with files.sole_use(settings.database):
        files.prepare(settings.database)
        _set_up_logging()
        with discord_explained(), suppress(KeyboardInterrupt):
            asyncio.run(_serve(NarBot(settings, cards), token))


def require_token(settings: Settings) -> str:
    if settings.token is None:
        raise Problem(
            f"DISCORD_TOKEN is not set. Create a bot at {PORTAL} and put its token in .env, as "
            "DISCORD_TOKEN=…; the README shows how. To try Nar with no account, run `nar demo`."
        )
    return settings.token


@contextmanager
def discord_explained() -> Iterator[None]:
    """Turn a failure to reach or enter Discord into a message for the host."""
    rejected = Problem(
        f"Discord rejected the token in DISCORD_TOKEN. Reset it on the Bot page of {PORTAL} "
        "and put the new one in .env."
    )
    try:
        yield
    except discord.LoginFailure as error:
        raise rejected from error
    except discord.ConnectionClosed as error:
        raise rejected if error.code == _TOKEN_REFUSED else _unreachable(error) from error
    except discord.HTTPException as error:
        raise rejected if error.status == 401 else _unreachable(error) from error
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound, discord.RateLimited) as error:
        raise _unreachable(error) from error


def _set_up_logging() -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("discord").setLevel(logging.WARNING)
    # Its warnings quote the addresses of interactions, which hold their tokens.
    logging.getLogger("discord.webhook").setLevel(logging.ERROR)


def _unreachable(error: Exception) -> Problem:
    cause = " ".join(str(error).split())[:200] or "no answer"
    return Problem(
        f"Cannot reach Discord ({cause}). Check this machine's internet connection and "
        "https://discordstatus.com, then try again.",
        passing=True,
    )


async def _serve(bot: NarBot, token: str) -> None:
    asked_to_stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task instead
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, asked_to_stop.set)

    async def connect() -> None:
        await asyncio.wait_for(bot.login(token), LOGIN_SECONDS)
        await bot.connect()

    async with bot:
        connection = asyncio.create_task(connect())
        stopping = asyncio.create_task(asked_to_stop.wait())
        try:
            await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
            if connection.done():
                connection.result()
            log.info("Stopping")
        finally:
            await bot.stop_app()
            connection.cancel()
            stopping.cancel()
