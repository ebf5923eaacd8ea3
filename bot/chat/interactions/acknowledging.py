"""Telling Discord, within its three seconds, that an interaction has arrived."""

import asyncio
from asyncio.staggered import staggered_race
from collections.abc import Awaitable, Callable
from copy import copy
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord.webhook.async_ import async_context

from bot.chat.interactions import private_messages

_NEXT_TRY_SECONDS = 1.5
_ALREADY_ACKNOWLEDGED = 40060


async def acknowledge(interaction: discord.Interaction, whole_answer: str | None = None) -> None:
    """Defer the answer, or give it in this one request. Raises unless Discord has it.

    A try that is slow may be lost, or only still connecting. So the next starts beside it.
    """
    send: Callable[..., Awaitable[object]]
    if whole_answer is None:
        send = partial(interaction.response.defer, thinking=interaction.message is None)
    else:
        send = partial(interaction.response.send_message, whole_answer)
    tries = [partial(_try, send, pause) for pause in (0, *private_messages.RETRY_SECONDS)]
    error, finished, failures = await staggered_race(tries, _NEXT_TRY_SECONDS)
    if finished is None:
        error = failures[-1]
    # That code means an earlier try, ours or discord.py's, arrived and its answer was lost.
    if error and getattr(error, "code", None) != _ALREADY_ACKNOWLEDGED:
        raise error


async def _try(send: Callable[..., Awaitable[object]], pause: float) -> Exception | None:
    """Raises an error that another try may avoid, and returns any other."""
    if pause:
        await asyncio.sleep(pause)
        # discord.py sends an interaction's requests one at a time, so this task gets its own locks.
        adapter = copy(async_context.get())
        adapter._locks = WeakValueDictionary()
        async_context.set(adapter)
    try:
        async with asyncio.timeout(private_messages.ANSWER_SECONDS):
            await send(ephemeral=True)
    except private_messages.PASSING_TROUBLE:
        raise
    except Exception as error:
        return error
    return None
