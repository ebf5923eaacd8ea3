"""`nar run`: check what can be checked, connect, and stop cleanly when asked."""

import asyncio
import logging
import signal
from contextlib import suppress

from bot.chat.client import NarBot
from bot.cli.cardsets import configured_cards
from bot.cli.discord_errors import PORTAL, discord_explained
from bot.problem import Problem
from bot.services.card_check import flaws
from bot.settings import Settings, misspelt_settings
from bot.store import files, restoring
from engine.text.spelling import printable

log = logging.getLogger(__name__)

LOGIN_SECONDS = 60


def run_bot(settings: Settings) -> None:
    token = require_token(settings)
    cards = configured_cards(settings)
    with files.sole_use(settings.database):
        adopted = restoring.adopt_copied_backup(settings.database)
        files.prepare(settings.database)
        _set_up_logging()
        spoiled = [f"{settings.cards}: {flaw}" for flaw in flaws(cards)] if settings.cards else []
        for warning in filter(None, [adopted, *misspelt_settings(), *spoiled]):
            log.warning("%s", printable(warning))
        with discord_explained(settings), suppress(KeyboardInterrupt):
            asyncio.run(_serve(NarBot(settings, cards), token))


def require_token(settings: Settings) -> str:
    if settings.token is None:
        raise Problem(
            f"DISCORD_TOKEN is not set. Create a bot at {PORTAL} and put its token in .env, as "
            "DISCORD_TOKEN=…; the README shows how. To try Nar with no account, run `nar demo`."
        )
    return settings.token


def _set_up_logging() -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("discord").setLevel(logging.WARNING)
    # Its warnings quote the addresses of interactions, which hold their tokens.
    logging.getLogger("discord.webhook").setLevel(logging.ERROR)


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
