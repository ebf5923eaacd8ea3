"""The discord.py client that the bot and the doctor are built on."""

import asyncio
import itertools
from typing import Any

import discord
import yarl

from bot.chat.connection import network
from bot.chat.connection.gateway import UNREACHABLE, LogIns, Shard, wait_to_retry
from bot.chat.connection.global_limit import GlobalLimit
from bot.settings import Settings


class Connection(discord.AutoShardedClient):
    """It runs its own shards, so `shards` and `latency` say nothing; the shard events are sent."""

    def __init__(self, settings: Settings, **client_options: Any) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        self._global_limit = GlobalLimit()
        self._log_ins = LogIns()
        self._shard_tasks: list[asyncio.Task[None]] = []
        super().__init__(
            http_trace=self._global_limit.trace(),
            **network.proxy_options(settings.proxy),
            **client_options,
        )

    async def wait_for_global_limit(self) -> None:
        """Every request waits anyway. Call this first to keep that wait out of a time-out."""
        await self._global_limit.wait()

    async def login(self, token: str) -> None:
        self.http.connector = network.connector()  # not sooner: it needs the running loop
        await super().login(token)

    async def connect(self, *, reconnect: bool = True) -> None:
        """Stay on the gateway until closed, or until Discord refuses the bot for good."""
        for failures in itertools.count(1):
            try:
                await self.launch_shards()
                break
            except UNREACHABLE as error:
                if getattr(error.__cause__, "status", None) == 401:
                    raise discord.LoginFailure from error
                await wait_to_retry(failures, error)
        if not self._shard_tasks:
            return
        try:
            ended, _ = await asyncio.wait(self._shard_tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            await self._stop_shards()
        for task in ended:
            if not task.cancelled():
                task.result()

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        if not self.is_closed():
            shard = Shard(self, shard_id, gateway, self._log_ins)
            self._shard_tasks.append(asyncio.create_task(shard.run()))

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        self._log_ins.count(first=initial)

    async def close(self) -> None:
        await self._stop_shards()
        await super().close()

    async def _stop_shards(self) -> None:
        tasks, self._shard_tasks = self._shard_tasks, []
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
