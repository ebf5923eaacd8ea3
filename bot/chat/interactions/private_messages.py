"""Getting a private reply to its person, without a pile of older ones above it."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.screens import payloads
from bot.chat.screens.blocks import Layout, Reply, Screen

T = TypeVar("T")

ANSWER_SECONDS = 20.0
_FIRST_ACKNOWLEDGEMENT_SECONDS = 1.5  # leaves time for a second, within Discord's three
_RETRY_SECONDS = (0.1, 0.4)
_ALREADY_ACKNOWLEDGED = 40060
_REMEMBERED = 2000  # people, messages and interactions


class PrivateMessages:
    """Controls share two messages for each person and channel: a panel, and one for the rest."""

    def __init__(self) -> None:
        self._removers: OrderedDict[tuple[int, int | None, bool], Callable[[], Awaitable[None]]]
        self._removers = OrderedDict()

    async def send(self, interaction: discord.Interaction, reply: Reply) -> None:
        source = interaction.message
        receipt = isinstance(reply, Screen) and reply.receipt
        if source is None:
            await persistently(partial(_edit, interaction, reply))
        elif not source.flags.ephemeral:
            if not receipt:
                await self.follow_up(interaction, reply)
        elif receipt:
            await persistently(interaction.delete_original_response)
            self._removers.pop(_slot(interaction, source.flags.components_v2), None)
        elif source.flags.components_v2 and isinstance(reply, Screen):
            await self.follow_up(interaction, reply)  # a V2 message cannot become a classic one
        else:
            await persistently(partial(_edit, interaction, reply))
            await self._edited(interaction, source, reply)

    async def follow_up(self, interaction: discord.Interaction, reply: Reply) -> None:
        async def send() -> discord.WebhookMessage:
            payload = await payloads.for_sending(reply)
            return await interaction.followup.send(ephemeral=True, wait=True, **payload)

        message, is_panel = await persistently(send), isinstance(reply, Layout)
        await self._remove(interaction, panel=False)
        if is_panel:
            await self._remove(interaction, panel=True)
        remove = partial(interaction.followup.delete_message, message.id)
        self._removers[_slot(interaction, is_panel)] = remove
        trim(self._removers)

    async def _edited(
        self, interaction: discord.Interaction, source: discord.Message, reply: Reply
    ) -> None:
        if isinstance(reply, Layout):
            if not source.flags.components_v2:
                self._removers.pop(_slot(interaction, False), None)
                await self._remove(interaction, panel=True)
            # A token lasts 15 minutes, so the newest is the one to remove it by.
            self._removers[_slot(interaction, True)] = interaction.delete_original_response
            trim(self._removers)

    async def _remove(self, interaction: discord.Interaction, *, panel: bool) -> None:
        if remove := self._removers.pop(_slot(interaction, panel), None):
            with suppress(*DISCORD_TROUBLE):  # already used, dismissed or expired
                await asyncio.wait_for(remove(), ANSWER_SECONDS)


async def acknowledge(interaction: discord.Interaction) -> None:
    thinking = interaction.message is None
    defer = partial(interaction.response.defer, ephemeral=True, thinking=thinking)
    try:
        await persistently(defer, _FIRST_ACKNOWLEDGEMENT_SECONDS)
    except discord.HTTPException as error:
        # That code means an earlier attempt, ours or discord.py's, arrived and its reply was lost.
        if error.code != _ALREADY_ACKNOWLEDGED:
            raise


async def persistently(request: Callable[[], Awaitable[T]], first_patience: float = 0) -> T:
    """discord.py does not retry a reset connection, and waits five minutes on a silent one."""
    patience = first_patience or ANSWER_SECONDS
    for pause in _RETRY_SECONDS:
        with suppress(discord.DiscordServerError, aiohttp.ClientError, OSError):
            async with asyncio.timeout(patience):
                return await request()
        patience = ANSWER_SECONDS
        await asyncio.sleep(pause)
    async with asyncio.timeout(patience):
        return await request()


def trim(recent: OrderedDict[Any, Any]) -> None:
    while len(recent) > _REMEMBERED:
        recent.popitem(last=False)


async def _edit(interaction: discord.Interaction, reply: Reply) -> None:
    await interaction.edit_original_response(**await payloads.for_editing(reply))


def _slot(interaction: discord.Interaction, is_panel: bool) -> tuple[int, int | None, bool]:
    return interaction.user.id, interaction.channel_id, is_panel
