"""`nar demo`: the real bot, on a simulated Discord that is served to this machine's browser."""

import asyncio
import logging
import signal
import sys
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

import discord
from msgspec.structs import replace

from bot.chat.client import NarBot
from bot.cli.cardsets import configured_cards
from bot.limits import Limits
from bot.problem import Problem
from bot.settings import Settings

try:
    import simcord
    from simcord.preview import Preview
except ImportError as missing:
    raise Problem(
        "The demo needs simcord. In a clone of Nar run `make demo`; anywhere else, "
        "run `pip install 'simcord[preview]==3.2.1'` first."
    ) from missing

_SETTLE_SECONDS = 10


def run_demo(settings: Settings, *, port: int | None, browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING)
    sys.unraisablehook = _skip_late_cleanup
    with tempfile.TemporaryDirectory(prefix="nar-demo-") as folder, suppress(KeyboardInterrupt):
        throwaway = replace(settings, token=None, database=Path(folder) / "nar.db")
        bot = NarBot(throwaway, configured_cards(settings), Limits(threads=False), shard_count=1)
        asyncio.run(_serve(bot, port, browser))


def _skip_late_cleanup(failure: "sys.UnraisableHookArgs") -> None:
    """simcord leaves the pipes of the picture workers that it kills to be closed after the loop."""
    if str(failure.exc_value) != "Event loop is closed":
        sys.__unraisablehook__(failure)


async def _serve(bot: NarBot, port: int | None, browser: bool) -> None:
    async with simcord.run(bot, settle_timeout=_SETTLE_SECONDS, check_errors=False) as env:
        try:
            env.backend.bot_user.name = "Nar"
            guild = env.create_guild("Nar demo")
            channel = guild.create_text_channel("nar")
            managing = discord.Permissions(
                manage_guild=True, manage_channels=True, manage_threads=True
            )
            managers = guild.create_role("Managers", permissions=managing)
            you = guild.add_member(env.create_user("Astrid"), roles=[managers])
            friend = guild.add_member(env.create_user("Kaveh"))
            await you.slash(channel, "nar new", pace="none", computers=1)
            async with env.preview(
                channel, viewers=[you, friend], layout="channel", port=port
            ) as page:
                await _invite(page, browser)
        finally:
            await bot.stop_app()


async def _invite(page: Preview, browser: bool) -> None:
    closed = asyncio.create_task(page.wait_closed())
    with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task instead
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, closed.cancel)
    print(f"Nar is ready at {page.url}", flush=True)
    print("Press Start on the table there. Ctrl+C here ends the demo; nothing is kept.", flush=True)
    if browser:
        await asyncio.to_thread(webbrowser.open, page.url)
    await asyncio.wait([closed])
