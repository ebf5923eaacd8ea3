"""The real `nar run` as a child process."""

import asyncio
import os
import re
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from harness.loopback.model import PATIENCE_SECONDS
from harness.loopback.server import Loopback
from harness.loopback.world import TOKEN

CHECKOUT = Path(__file__).parents[2]
_LAUNCHER = Path(__file__).with_name("launcher.py")
_RECORD_START = re.compile(r"^(?=\d{4}-\d\d-\d\d )", re.MULTILINE)
_TROUBLE = re.compile(r"\b(ERROR|CRITICAL|Traceback|code 50035)\b")  # 50035 is an invalid message
# What Python prints in a search worker whose parent is killed while it is being started.
_ORPHANED_WORKER = re.compile(
    r"Traceback .*\n(?: .*\n)*? .* in spawn_main\n(?: .*\n)*(?:EOFError|FileNotFoundError).*\n"
)


class BotProcess:
    """Runs in `folder`, so that no real `.env` is read. It can be started again and again.

    With `python` it runs the Nar installed for that interpreter, and otherwise this checkout.
    """

    def __init__(self, loopback: Loopback, folder: Path, python: Path | None = None) -> None:
        self.url = loopback.url
        self.database = folder / "data" / "nar.db"
        self.settings = {"DISCORD_TOKEN": TOKEN, "NAR_DB": str(self.database)}
        self.expected_errors: list[str] = []  # a few words of each
        self._gateway = loopback.world.gateway
        self._folder = folder
        self._python = python
        self._log = folder / "nar.log"
        self._log.touch()
        self._process: asyncio.subprocess.Process | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._process:
            await self.kill()

    @property
    def output(self) -> str:
        """All that every run has printed, on either stream."""
        return self._log.read_text(encoding="utf-8")

    @property
    def unexpected_errors(self) -> list[str]:
        records = filter(
            _TROUBLE.search, _RECORD_START.split(_ORPHANED_WORKER.sub("", self.output))
        )
        return [each for each in records if not any(e in each for e in self.expected_errors)]

    @property
    def pid(self) -> int:
        assert self._process, "the bot was never started"
        return self._process.pid

    def adjust(self, *adjustments: Callable[[], None]) -> None:
        """Have every run from now on begin with these functions from `adjustments`."""
        self.settings["LOOPBACK_ADJUSTMENTS"] = " ".join(each.__name__ for each in adjustments)

    async def until_logged(self, text: str, times: int = 1) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self.output.count(text) < times:
                await asyncio.sleep(0.02)

    async def command(self, *arguments: str) -> tuple[int, str]:
        """Run another `nar` command with the bot's settings; its exit code and output."""
        process = await self._spawn(arguments, asyncio.subprocess.PIPE)
        output, _ = await asyncio.wait_for(process.communicate(), PATIENCE_SECONDS)
        return await process.wait(), output.decode()

    async def start(self) -> None:
        """Returns once the bot has logged in to the gateway."""
        logins = self._gateway.logins
        process = await self.launch()
        logged_in = asyncio.create_task(self._gateway.until(lambda: self._gateway.logins > logins))
        exited = asyncio.create_task(process.wait())
        try:
            await asyncio.wait([logged_in, exited], return_when=asyncio.FIRST_COMPLETED)
            assert not exited.done(), f"the bot exited with {process.returncode}:\n{self.output}"
            logged_in.result()
        finally:
            logged_in.cancel()
            exited.cancel()

    async def run_until_it_exits(self) -> int:
        await self.launch()
        return await self.until_it_exits()

    async def until_it_exits(self) -> int:
        assert self._process, "the bot was never started"
        return await asyncio.wait_for(self._process.wait(), PATIENCE_SECONDS)

    def prompt(self) -> None:
        """Send SIGUSR1, which some adjustments wait for."""
        os.kill(self.pid, signal.SIGUSR1)

    async def stop(self) -> int:
        """Send SIGTERM, as a service manager does, and return the exit code."""
        return await self._end(signal.SIGTERM)

    async def kill(self) -> None:
        await self._end(signal.SIGKILL)

    async def _end(self, how: signal.Signals) -> int:
        assert self._process, "the bot was never started"
        with suppress(ProcessLookupError):
            self._process.send_signal(how)
        return await self.until_it_exits()

    async def launch(self) -> asyncio.subprocess.Process:
        """Start the bot without waiting for anything."""
        assert not self._process or self._process.returncode is not None, "the bot is running"
        with self._log.open("ab") as log:
            self._process = await self._spawn(("run",), log.fileno())
        return self._process

    async def _spawn(self, arguments: tuple[str, ...], output: int) -> asyncio.subprocess.Process:
        # -P keeps the launcher's folder, and so the modules beside it, off the import path.
        command = [self._python or sys.executable, "-P", _LAUNCHER, self.url, *arguments]
        return await asyncio.create_subprocess_exec(
            *map(str, command),
            cwd=self._folder,
            env=self._environment(),
            stdout=output,
            stderr=asyncio.subprocess.STDOUT,
        )

    def _environment(self) -> dict[str, str]:
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("DISCORD_", "NAR_", "PYTHONPATH"))
        }
        source = {} if self._python else {"PYTHONPATH": str(CHECKOUT)}
        return inherited | source | {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"} | self.settings
