"""Getting a private reply to its person, without a pile of older ones above it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple, TypeVar

import aiohttp
import discord
from cachetools import LRUCache
from discord.webhook.async_ import async_context

from bot.chat.delivery.failures import ContentRefused, failure_for
from bot.chat.delivery.plainer import send_first_accepted
from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.screens import payloads
from bot.chat.screens.blocks import Art, Layout, Reply, Screen

log = logging.getLogger(__name__)

T = TypeVar("T")
_Slot = tuple[int, int | None, bool]  # a person, a channel, and whether it is their panel

ANSWER_SECONDS = 20.0
RETRY_SECONDS = (0.1, 0.4)
PASSING_TROUBLE = (discord.DiscordServerError, aiohttp.ClientError, OSError)
# What has become of the message that an interaction's reply edits, as keys of its `extras`.
_MADE_V2, _DELETED = "made-v2", "deleted"
_APPLICATION_WEBHOOK: Final = 3
REMEMBERED = 2000  # people, messages and interactions


class Sent(NamedTuple):
    """How a reply reached its person."""

    form: Reply  # the reply, or a plainer one if Discord refused that
    follow_up: int | None  # its id, if it went as a new message and not as an edit


class PrivateMessages:
    """Controls share two messages for each person and channel: a panel, and one for the rest."""

    def __init__(self) -> None:
        self._removers = LRUCache[_Slot, Callable[[], Awaitable[None]]](REMEMBERED)

    async def send(
        self, interaction: discord.Interaction, reply: Reply, language: str, about: str
    ) -> Sent:
        """Answer an acknowledged interaction, in a plainer form if Discord refuses this one.

        `about` is for the log.
        """
        send = partial(self._send, interaction, about)
        return await send_first_accepted(reply, language, send, about)

    async def _send(self, interaction: discord.Interaction, about: str, reply: Reply) -> Sent:
        source, follow_up = interaction.message, None
        receipt = isinstance(reply, Screen) and reply.receipt
        if source and not source.flags.ephemeral:
            if not receipt:
                follow_up = await self.follow_up(interaction, reply)
        elif source and receipt:
            await persistently(interaction.delete_original_response)
            self._removers.pop(_slot(interaction, source.flags.components_v2), None)
        elif _DELETED in interaction.extras or (isinstance(reply, Screen) and is_v2(interaction)):
            follow_up = await self.follow_up(interaction, reply)  # V2 cannot become classic
        elif isinstance(reply, Layout) and any(isinstance(block, Art) for block in reply.blocks):
            follow_up = await self._edit_with_picture(interaction, about, reply)
        else:
            await self._edit(interaction, reply)
        return Sent(reply, follow_up)

    async def _edit_with_picture(
        self, interaction: discord.Interaction, about: str, layout: Layout
    ) -> int | None:
        """Discord may refuse an upload in the edit that makes a message V2, so it takes two."""
        if not is_v2(interaction):
            rest = [block for block in layout.blocks if not isinstance(block, Art)]
            await self._edit(interaction, Layout(rest))
        try:
            await self._edit(interaction, layout)
        except ContentRefused as refusal:
            log.warning("%s: Discord refused a picture in an edit (%s)", about, refusal)
            follow_up = await self.follow_up(interaction, layout)
            await delete_reply(interaction)
            return follow_up
        return None

    async def follow_up(self, interaction: discord.Interaction, reply: Reply) -> int:
        async def send() -> discord.WebhookMessage:
            payload = await payloads.for_sending(reply)
            return await interaction.followup.send(ephemeral=True, wait=True, **payload)

        message, is_panel = await persistently(send), isinstance(reply, Layout)
        await self._remove(interaction, panel=False)
        if is_panel:
            await self._remove(interaction, panel=True)
        self._removers[_slot(interaction, is_panel)] = _remover(interaction.followup, message.id)
        return message.id

    async def _edit(self, interaction: discord.Interaction, reply: Reply) -> None:
        async def edit() -> None:
            await interaction.edit_original_response(**await payloads.for_editing(reply))

        await persistently(edit)
        if isinstance(reply, Screen):
            return
        if interaction.message and not is_v2(interaction):
            self._removers.pop(_slot(interaction, False), None)
            await self._remove(interaction, panel=True)
        interaction.extras[_MADE_V2] = True
        if interaction.message:
            # A token lasts 15 minutes, so the newest is the one to remove it by.
            self._removers[_slot(interaction, True)] = _remover(interaction.followup)

    async def _remove(self, interaction: discord.Interaction, *, panel: bool) -> None:
        if remove := self._removers.pop(_slot(interaction, panel), None):
            with suppress(*DISCORD_TROUBLE):  # already used, dismissed or expired
                await asyncio.wait_for(remove(), ANSWER_SECONDS)


async def delete_reply(interaction: discord.Interaction, follow_up: int | None = None) -> None:
    """Delete a follow-up, or else the message that replies edit. Later ones are new messages."""
    interaction.extras[_DELETED] = True
    with suppress(discord.NotFound):  # as the panel before, it may be deleted already
        await persistently(_remover(interaction.followup, follow_up))


async def replace_later(
    client: discord.Client, token: str, follow_up: int | None, screen: Screen
) -> None:
    """Put a new message in the place of a reply, by its interaction's token alone.

    Raises `discord.NotFound`, and sends nothing, if that reply has been deleted.
    """
    assert client.application_id is not None
    hook = discord.Webhook.from_state(
        {"id": client.application_id, "type": _APPLICATION_WEBHOOK, "token": token},
        client._connection,
    )
    payload = await payloads.for_sending(screen)
    await persistently(_remover(hook, follow_up))
    await persistently(partial(hook.send, ephemeral=True, **payload))


async def persistently(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py does not retry a reset connection, and waits five minutes on a silent one."""
    try:
        for pause in RETRY_SECONDS:
            with suppress(*PASSING_TROUBLE):
                async with asyncio.timeout(ANSWER_SECONDS):
                    return await request()
            await asyncio.sleep(pause)
        async with asyncio.timeout(ANSWER_SECONDS):
            return await request()
    except discord.HTTPException as error:
        if isinstance(failure := failure_for(error), ContentRefused):
            raise failure from error
        raise


def _remover(hook: discord.Webhook, follow_up: int | None = None) -> Callable[[], Awaitable[None]]:
    """Not `delete_original_response`, which would keep the interaction and its panel alive."""
    assert hook.token is not None
    if follow_up:
        return partial(hook.delete_message, follow_up)
    return partial(
        async_context.get().delete_original_interaction_response,
        hook.id,
        hook.token,
        session=hook.session,
        proxy=hook.proxy,
        proxy_auth=hook.proxy_auth,
    )


def is_v2(interaction: discord.Interaction) -> bool:
    """Whether the message that a reply would edit is a V2 one."""
    source = interaction.message
    return _MADE_V2 in interaction.extras or bool(source and source.flags.components_v2)


def _slot(interaction: discord.Interaction, is_panel: bool) -> _Slot:
    return interaction.user.id, interaction.channel_id, is_panel
