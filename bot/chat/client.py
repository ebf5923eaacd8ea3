"""The discord.py client: it starts and stops the app, and hands it what Discord sends."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import tasks

from bot.chat import permissions
from bot.chat.app import SHUTDOWN_SECONDS, App
from bot.chat.commands import Nar
from bot.chat.connection import Connection
from bot.chat.interactions import routing
from bot.chat.interactions.context import Context
from bot.chat.interactions.dispatch import DISCORD_TROUBLE, Dispatcher
from bot.chat.screens import markup
from bot.chat.screens.blocks import Screen
from bot.chat.server_events import ServerEvents
from bot.limits import Limits
from bot.services.uptime import HEARTBEAT_SECONDS
from bot.settings import Settings
from bot.tables.refused import Refused
from engine.cards import CardSet

log = logging.getLogger(__name__)

_LONGEST_RATE_LIMIT_WAIT = 30.0
_REGISTER_AGAIN_SECONDS = 300
_CONTROL_KINDS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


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
        self._running = False

    async def setup_hook(self) -> None:
        settings, cards, limits = self._parts
        self.app = await App.open(self, settings, cards, limits)
        self._dispatcher = Dispatcher(self.app, limits)
        self._events = ServerEvents(self, self.app)
        self._running = True
        await self.app.store.displays.doubt_unfinished()
        self.tree.add_command(Nar(self._dispatcher, markup.for_labels(settings.language)))
        if not await self._register_commands():
            self._background.append(asyncio.create_task(self._register_commands_later()))
        assert self.application_id is not None
        log.info("Invite the bot with this link: %s", permissions.invite_link(self.application_id))

    async def close(self) -> None:
        await self.stop_app()
        await super().close()

    async def stop_app(self) -> None:
        """Finish the moves in flight, show them, and close the database."""
        if not self._running:
            return
        self._running = False
        await self._dispatcher.finish(SHUTDOWN_SECONDS)
        await self._events.stop()
        for task in self._background:
            task.cancel()
        await asyncio.gather(*self._background, return_exceptions=True)
        with suppress(Refused):
            await self.app.uptime.beat()
        await self.app.close()

    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.guilds))
        await self._events.on_ready()

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_up.discard(shard)

    async def on_shard_connect(self, shard: int) -> None:
        """Time starts only now: discord.py reports no failure of a first connection."""
        self._shards_up.add(shard)
        if self._running and self._is_connected() and not self._keep_time.is_running():
            self._background.append(self._keep_time.start())

    on_shard_resumed = on_shard_connect

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROL_KINDS:
            return
        press = routing.pressed(interaction)
        if press.verb == "cut-form":
            with suppress(*DISCORD_TROUBLE):  # nothing has changed, and the button still works
                await routing.open_cut_form(interaction, press.table_id, *press.arguments)
            return

        async def run(context: Context) -> Screen:
            if press.handler is None:
                raise Refused("old-control")
            return await press.handler(context, *press.arguments)

        await self._dispatcher.answer(interaction, run, press.table_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._events.channel_deleted(channel.guild, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._events.channel_deleted(None, thread.thread_id)

    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        locked = thread.data["thread_metadata"].get("locked", False)
        await self._events.thread_changed(thread.thread_id, locked=locked)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._events.joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._events.removed_from(guild.id)

    async def on_guild_channel_update(self, _: object, after: discord.abc.GuildChannel) -> None:
        await self._events.permissions_changed(after.guild.id)

    async def on_guild_role_update(self, _: object, after: discord.Role) -> None:
        await self._events.permissions_changed(after.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._events.permissions_changed(role.guild.id)

    async def on_member_update(self, _: object, after: discord.Member) -> None:
        await self._events.permissions_changed(after.guild.id)

    # A loop of discord.py's, not a sleep: the demo's simulated Discord would wait out a sleep.
    @tasks.loop(seconds=HEARTBEAT_SECONDS)
    async def _keep_time(self) -> None:
        timer, pause = self._keep_time, HEARTBEAT_SECONDS
        if self._is_connected():
            pause = await self.app.timekeeper.tick(self._events.on_beat)
        # The loop counts from when this round was due, and would hurry to make up for lateness.
        assert timer.next_iteration and timer.seconds is not None
        late = (discord.utils.utcnow() - timer.next_iteration).total_seconds() + timer.seconds
        timer.change_interval(seconds=max(0, late) + pause)

    def _is_connected(self) -> bool:
        return len(self._shards_up) == self.shard_count

    async def _register_commands(self) -> bool:
        """Discord keeps the last commands registered, so running games need not wait for this."""
        try:
            await self.tree.sync()
        except DISCORD_TROUBLE as error:
            log.warning("The commands could not be registered yet: %s", error)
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

        async def run(_: Context) -> Screen:
            if isinstance(error, app_commands.CommandInvokeError):
                raise error.original
            raise Refused("old-command")

        await self._dispatcher.answer(interaction, run)
