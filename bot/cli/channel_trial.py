"""`nar doctor --channel`: do in a real channel what a game does, and clear up afterwards.

It uses the web API alone and opens no database, so a running bot notices nothing.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands
from discord.abc import GuildChannel

from bot.chat import permissions
from bot.chat.connection.client import Connection
from bot.chat.screens import payloads
from bot.chat.screens.blocks import Reply
from bot.chat.screens.samples import sample_board, sample_panel
from bot.cli.discord_errors import PORTAL, discord_explained
from bot.problem import Problem
from bot.settings import Settings
from render.text.words import Words

STEP_SECONDS = 45

Reporter = Callable[[str, str | Problem], bool]

_NO_ACCESS = (
    "The bot cannot see that channel. Invite it to the server with {invite} and allow it View "
    "Channel there. In a private thread, mention the bot once."
)
_LOCKED = "The thread is locked or archived. Open it again, or choose another channel."
_CURES = {
    10003: "No channel has that id. Turn on Developer Mode, hold the channel and copy its ID.",
    10008: "The message was deleted at once. Exempt Nar from the server's moderation bots.",
    50001: _NO_ACCESS,
    50013: "The bot lacks a permission there. Allow what the check of permissions lists.",
    50035: "That is a fault in Nar. Please report it with this line.",
    50083: _LOCKED,
    160005: _LOCKED,
}


class ChannelTrial:
    def __init__(
        self, client: Connection, settings: Settings, channel: int, report: Reporter
    ) -> None:
        assert client.application_id and client.user, "it must have logged in"
        self._client = client
        self._me = client.user.id
        self._invite = permissions.invite_link(client.application_id)
        self._settings = settings
        self._channel = client.get_partial_messageable(channel)
        self._report = report
        self._guild: discord.Guild | None = None
        self._posted: discord.Message | None = None

    async def run(self) -> bool:
        passed = [await self._step("Commands", self._commands)]
        if not await self._step("Channel", self._find_channel):
            return False
        passed.append(await self._step("Permissions", self._permissions))
        for name, sample in (("board", sample_board), ("panel", sample_panel)):
            passed.append(await self._try_message(name, sample(self._settings.language)))
        return all(passed)

    async def _try_message(self, name: str, screen: Reply) -> bool:
        if not await self._step(f"Posting a {name}", partial(self._post, screen)):
            return False
        try:
            edited = await self._step(f"Editing the {name}", partial(self._edit, screen))
        finally:
            deleted = await self._step(f"Deleting the {name}", self._delete)
        return edited and deleted

    async def _step(self, subject: str, check: Callable[[], Awaitable[str]]) -> bool:
        try:
            with discord_explained(self._settings):
                try:
                    outcome = await asyncio.wait_for(check(), STEP_SECONDS)
                except discord.HTTPException as error:
                    if error.status not in (400, 403, 404):
                        raise
                    raise self._refused(error) from error
        except Problem as problem:
            return self._report(subject, problem)
        return self._report(subject, outcome)

    def _refused(self, error: discord.HTTPException) -> Problem:
        cure = _CURES.get(error.code, "Check the channel's settings, or try another channel.")
        said = " ".join(error.text.split())[:300]
        return Problem(f"Discord answered {error.code}, {said}. {cure.format(invite=self._invite)}")

    async def _commands(self) -> str:
        if self._client.application and self._client.application.interactions_endpoint_url:
            raise Problem(
                "Discord sends this bot's commands to a web address, and not to Nar. "
                f"Clear Interactions Endpoint URL at {PORTAL}."
            )
        registered = await app_commands.CommandTree(self._client).fetch_commands()
        names = sorted(f"/{command.name}" for command in registered)
        if "/nar" not in names:
            raise Problem("/nar is not registered yet. Start `nar run` once, which registers it.")
        return f"Discord offers {', '.join(names)}"

    async def _find_channel(self) -> str:
        channel = await self._client.fetch_channel(self._channel.id)
        if not isinstance(channel, GuildChannel | discord.Thread) or not isinstance(
            channel, discord.abc.Messageable
        ):
            raise Problem("No game can be played there. Name a server's text channel or a thread.")
        self._guild = await self._client.fetch_guild(channel.guild.id, with_counts=False)
        return f"#{channel.name} in {self._guild.name}"

    async def _permissions(self) -> str:
        """With no gateway nothing is cached, so the roles and the parent have to be fetched."""
        assert self._guild
        me = await self._guild.fetch_member(self._me)
        channel = await self._guild.fetch_channel(self._channel.id)
        needed = permissions.needed_in(channel)
        if isinstance(channel, discord.Thread):
            channel = await self._guild.fetch_channel(channel.parent_id)
        assert isinstance(channel, GuildChannel)
        granted, words = GuildChannel.permissions_for(channel, me), Words("en")
        if missing := [name for name in needed if not getattr(granted, name)]:
            raise Problem(
                f"The bot lacks {permissions.names(words, missing)}. Allow that to its role, "
                f"under Edit Channel, Permissions, in #{channel.name}."
            )
        for_threads = [name for name in permissions.TO_OPEN_A_THREAD if not getattr(granted, name)]
        if for_threads and needed == permissions.IN_A_CHANNEL:
            return f"enough for one table; threads need {permissions.names(words, for_threads)}"
        return "all that a game needs"

    async def _post(self, screen: Reply) -> str:
        self._posted = await self._channel.send(silent=True, **await payloads.for_sending(screen))
        return "Discord accepted it"

    async def _edit(self, screen: Reply) -> str:
        assert self._posted
        await self._posted.edit(**await payloads.for_editing(screen))
        return "Discord accepted a new picture"

    async def _delete(self) -> str:
        assert self._posted
        await self._posted.delete()
        return "it is gone"
