"""The discord.py client: it starts and stops the app, and hands it what Discord sends."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import tasks

from bot.chat import features, permissions
from bot.chat.app import SHUTDOWN_SECONDS, App
from bot.chat.connection.client import Connection
from bot.chat.delivery import transport
from bot.chat.delivery.failures import describe
from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.interactions import commands
from bot.chat.interactions.context import Context
from bot.chat.interactions.dispatch import Dispatcher
from bot.chat.screens import markup
from bot.chat.screens.blocks import Reply
from bot.chat.server_events import ServerEvents
from bot.limits import Limits
from bot.services import uptime
from bot.settings import Settings
from bot.store.database import Unavailable
from bot.tables.refused import Refused
from engine.cards import CardSet

log = logging.getLogger(__name__)

_LONGEST_RATE_LIMIT_WAIT = 30.0
_REGISTER_AGAIN_SECONDS = 300
_CONTROL_KINDS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_PartOfAServer = discord.abc.GuildChannel | discord.Role | discord.Member


class NarBot(Connection):
    app: App

    def __init__(
        self,
        settings: Settings,
        cards: CardSet,
        limits: Limits = Limits(),  # noqa: B008 - frozen
        shard_count: int | None = None,
    ) -> None:
        super().__init__(
            settings,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=_LONGEST_RATE_LIMIT_WAIT,
            shard_count=shard_count,
        )
        self.tree = app_commands.CommandTree(self)
        self.tree.error(self._on_command_error)
        self._parts = (settings, cards, limits)
        self._background: list[asyncio.Task[None]] = []
        self._shards_up: set[int] = set()
        self.has_started = False  # `app` is open from logging in until `stop_app`

    @property
    def is_on_gateway(self) -> bool:
        """Whether every shard is connected, and the bot has been told of its servers."""
        return self._is_connected() and self.is_ready()

    async def setup_hook(self) -> None:
        settings, cards, limits = self._parts
        features.load()
        self.app = await App.open(self, settings, cards, limits)
        self._dispatcher = Dispatcher(self.app)
        self._events = ServerEvents(self, self.app)
        self.has_started = True
        await self.app.store.displays.doubt_unfinished()
        for group in commands.build(self._dispatcher, markup.for_labels(settings.language)):
            self.tree.add_command(group)
        if not await self._register_commands():
            self._background.append(asyncio.create_task(self._register_commands_later()))
        assert self.application_id is not None
        log.info("Invite the bot with this link: %s", permissions.invite_link(self.application_id))

    async def close(self) -> None:
        await self.stop_app()
        await super().close()

    async def stop_app(self) -> None:
        """Finish the moves in flight, show them, and close the database."""
        if not self.has_started:
            return
        self.has_started = False
        await self._dispatcher.finish(SHUTDOWN_SECONDS)
        await self._events.stop()
        if timer := self._keep_time.get_task():
            self._background.append(timer)
        for task in self._background:
            task.cancel()
        await asyncio.gather(*self._background, return_exceptions=True)
        with suppress(Refused):
            await self.app.uptime.beat()
        await self.app.close()

    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.guilds))
        await self._events.handle(self._events.on_ready)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_up.discard(shard)

    async def on_shard_connect(self, shard: int) -> None:
        """Time starts only now: discord.py reports no failure of a first connection."""
        self._shards_up.add(shard)
        if self.has_started and self._is_connected() and not self._keep_time.is_running():
            self._keep_time.start()

    on_shard_resumed = on_shard_connect

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CONTROL_KINDS:
            await self._dispatcher.press(interaction)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._events.handle(self._events.channel_deleted, channel.guild, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._events.handle(self._events.channel_deleted, None, thread.thread_id)

    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        locked = thread.data["thread_metadata"].get("locked", False)
        await self._events.handle(self._events.thread_changed, thread.thread_id, locked=locked)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self._events.handle(self._events.thread_changed, thread.id, locked=thread.locked)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._events.handle(self._events.joined, guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._events.handle(self._events.removed_from, guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():  # at start-up every server arrives this way, and `on_ready` follows
            await self._access_changed(guild)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self._access_changed(guild)

    async def on_guild_channel_update(self, _: object, after: _PartOfAServer) -> None:
        await self._access_changed(after.guild)

    on_guild_role_update = on_member_update = on_guild_channel_update

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._access_changed(role.guild)

    async def _access_changed(self, guild: discord.Guild) -> None:
        await self._events.handle(self._events.access_changed, guild.id)

    # A loop of discord.py's, not a sleep: the demo's simulated Discord would wait out a sleep.
    @tasks.loop(seconds=uptime.HEARTBEAT_SECONDS)
    async def _keep_time(self) -> None:
        timer = self._keep_time
        pause = await self._tick() if self._is_connected() else uptime.HEARTBEAT_SECONDS
        # The loop counts from when this round was due, and would hurry to make up for lateness.
        assert timer.next_iteration and timer.seconds is not None
        late = (discord.utils.utcnow() - timer.next_iteration).total_seconds() + timer.seconds
        if late < -1:  # the host's clock was set back, and the loop would wait for it to catch up
            timer.restart()
        timer.change_interval(seconds=max(0, late) + pause)

    async def _tick(self) -> float:
        """Beat once and run what is due. Returns the seconds until the next tick."""
        try:
            await self._events.on_beat(await self.app.uptime.beat())
            return min(uptime.HEARTBEAT_SECONDS, max(0.1, await self.app.scheduler.run_due()))
        except Unavailable:
            pass  # without a heartbeat the clock stops, so nobody loses time over it
        except Exception:
            log.exception("Unexpected error in the timer")
        return uptime.HEARTBEAT_SECONDS

    def _is_connected(self) -> bool:
        return len(self._shards_up) == self.shard_count

    async def _register_commands(self) -> bool:
        """Discord keeps the last commands registered, so running games need not wait for this."""
        try:
            await asyncio.wait_for(self.tree.sync(), transport.REQUEST_SECONDS)
        except DISCORD_TROUBLE as error:
            log.warning("The commands could not be registered yet: %s", describe(error))
            return False
        return True

    async def _register_commands_later(self) -> None:
        await asyncio.sleep(_REGISTER_AGAIN_SECONDS)
        while not await self._register_commands():
            await asyncio.sleep(_REGISTER_AGAIN_SECONDS)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Reached only before a handler is: by a command that Discord has cached for too long."""

        async def run(_: Context) -> Reply:
            if isinstance(error, app_commands.CommandInvokeError):
                raise error.original
            raise Refused("old-command")

        await self._dispatcher.answer(interaction, run)
