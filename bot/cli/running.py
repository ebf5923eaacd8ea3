"""`nar run`: check what can be checked, connect, and stop cleanly when asked."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack, suppress

from bot.chat.client import NarBot
from bot.cli.cardsets import configured_cards
from bot.cli.discord_errors import PORTAL, discord_explained
from bot.monitoring.logs import start_log
from bot.monitoring.metrics import serving_metrics
from bot.monitoring.monitor import Monitor
from bot.monitoring.report import delete_report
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
        delete_report(settings.database)  # a killed bot leaves its last one
        adopted = restoring.adopt_copied_backup(settings.database)
        files.prepare(settings.database)
        start_log(settings.log_level)
        spoiled = [f"{settings.cards}: {flaw}" for flaw in flaws(cards)] if settings.cards else []
        for warning in filter(None, [adopted, *misspelt_settings(), *spoiled]):
            log.warning("%s", printable(warning))
        with discord_explained(settings), suppress(KeyboardInterrupt):
            asyncio.run(_serve(NarBot(settings, cards), settings, token))
        delete_report(settings.database)


def require_token(settings: Settings) -> str:
    if settings.token is None:
        raise Problem(
            f"DISCORD_TOKEN is not set. Create a bot at {PORTAL} and put its token in .env, as "
            "DISCORD_TOKEN=…; the README shows how. To try Nar with no account, run `nar demo`."
        )
    return settings.token


async def _serve(bot: NarBot, settings: Settings, token: str) -> None:
    asked_to_stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task instead
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, asked_to_stop.set)

    async def connect() -> None:
        await asyncio.wait_for(bot.login(token), LOGIN_SECONDS)
        await bot.connect()

    monitor = Monitor(bot, settings.database)
    async with AsyncExitStack() as stack, bot:
        if settings.metrics:
            await stack.enter_async_context(serving_metrics(settings.metrics, monitor.status))
        monitoring = asyncio.create_task(monitor.run())
        connection = asyncio.create_task(connect())
        stopping = asyncio.create_task(asked_to_stop.wait())
        try:
            await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
            if connection.done():
                connection.result()
            log.info("Stopping")
        finally:
            monitoring.cancel()
            await bot.stop_app()
            connection.cancel()
            stopping.cancel()
