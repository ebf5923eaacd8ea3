"""The path of every interaction: acknowledge it, run its handler, deliver the private reply."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord
from msgspec.structs import replace

from bot.chat import permissions
from bot.chat.app import App
from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import explain
from bot.chat.screens import payloads
from bot.chat.screens.blocks import Screen, compose
from bot.limits import Bucket, Limits
from bot.tables.refused import Refused
from engine.legality import IllegalAction

log = logging.getLogger(__name__)

T = TypeVar("T")
Answer = Callable[[Context], Awaitable[Screen]]
Remove = Callable[[], Awaitable[None]]

DISCORD_TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_ALREADY_ACKNOWLEDGED = 40060
_RETRY_SECONDS = (0.1, 0.4)
ANSWER_SECONDS = 20.0
_FIRST_ACKNOWLEDGEMENT_SECONDS = 1.5  # leaves time for a second, within Discord's three
_REMEMBERED = 2000  # people, panels and interactions


class Dispatcher:
    def __init__(self, app: App, limits: Limits) -> None:
        self.app = app
        self._limits = limits
        self._rates: OrderedDict[int, Bucket] = OrderedDict()
        self._panels: OrderedDict[tuple[int, int], Remove] = OrderedDict()
        self._received: OrderedDict[int, None] = OrderedDict()
        self._in_flight: set[asyncio.Task[object]] = set()
        self._closing = False

    async def answer(
        self, interaction: discord.Interaction, handler: Answer, table_id: str = ""
    ) -> None:
        if interaction.id in self._received:
            return  # delivered twice
        self._received[interaction.id] = None
        _trim(self._received)
        task = asyncio.current_task()
        assert task is not None
        self._in_flight.add(task)
        too_late = self._closing
        try:
            context = Context(self.app, interaction, table_id)
            # Someone who sees "interaction failed" will try again, so then nothing may happen.
            await _acknowledge(interaction)
            reply = (
                explain(context, Refused("restarting")) if too_late else self._run(context, handler)
            )
            await self._deliver(context, await reply)
        except DISCORD_TROUBLE as error:
            log.warning("A private reply did not reach Discord: %s", _describe(error))
        finally:
            self._in_flight.discard(task)

    async def finish(self, seconds: float) -> None:
        """Take on nothing new, and wait for what is in flight."""
        self._closing = True
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=seconds)

    async def _run(self, context: Context, handler: Answer) -> Screen:
        try:
            try:
                await context.load()
                if not self._rate_of(context.person.id).allow():
                    raise Refused("too-fast")
                return _with_warning(context, await handler(context))
            except (Refused, IllegalAction) as refusal:
                return await explain(context, refusal)
        except Exception:
            return _apology(context)

    async def _deliver(self, context: Context, screen: Screen) -> None:
        try:
            await self._send(context, screen)
        except DISCORD_TROUBLE:
            raise
        except Exception:
            await self._send(context, _apology(context))

    async def _send(self, context: Context, screen: Screen) -> None:
        """Controls share one private message for each person and channel, so none pile up."""
        interaction, place = context.interaction, (context.person.id, context.channel)
        source = interaction.message

        async def edit() -> None:
            await interaction.edit_original_response(**await payloads.for_editing(screen))

        async def follow_up() -> discord.WebhookMessage:
            payload = await payloads.for_sending(screen)
            return await interaction.followup.send(ephemeral=True, wait=True, **payload)

        if source is None:
            await _persistently(edit)
        elif source.flags.ephemeral:
            await _persistently(interaction.delete_original_response if screen.receipt else edit)
        elif not screen.receipt:
            previous = self._panels.pop(place, None)
            panel = await _persistently(follow_up)
            self._panels[place] = partial(interaction.followup.delete_message, panel.id)
            _trim(self._panels)
            if previous:
                with suppress(*DISCORD_TROUBLE):  # already used, dismissed or expired
                    await previous()
        if source and source.flags.ephemeral and screen.receipt:
            self._panels.pop(place, None)

    def _rate_of(self, user: int) -> Bucket:
        fresh = Bucket(self._limits.commands_per_second, self._limits.command_burst)
        bucket = self._rates[user] = self._rates.pop(user, fresh)
        _trim(self._rates)
        return bucket


async def _acknowledge(interaction: discord.Interaction) -> None:
    thinking = interaction.message is None
    defer = partial(interaction.response.defer, ephemeral=True, thinking=thinking)
    try:
        await _persistently(defer, _FIRST_ACKNOWLEDGEMENT_SECONDS)
    except discord.HTTPException as error:
        # That code means an earlier attempt, ours or discord.py's, arrived and its reply was lost.
        if error.code != _ALREADY_ACKNOWLEDGED:
            raise


async def _persistently(request: Callable[[], Awaitable[T]], first_patience: float = 0) -> T:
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


def _with_warning(context: Context, screen: Screen) -> Screen:
    """Tell the caller if their table cannot be shown, since the channel will not."""
    table = context.loaded
    if table is None or not table.open:
        return screen
    if context.at_the_table:
        missing = permissions.missing_here(context.interaction)
    else:
        missing = permissions.missing_in(context.interaction.client, table.guild, table.channel)
    if not missing:
        if table.stalled:
            context.app.presenter.nudge(table.id)
        return screen
    warning = context.words("cannot-show", permissions=permissions.names(context.words, missing))
    return replace(screen, text=f"{compose(context.words, warning)}\n{screen.text}", receipt=False)


def _apology(context: Context) -> Screen:
    log.exception("Unexpected error in an interaction at %r", context.loaded)
    return context.say(context.words("unexpected-error"))


def _describe(error: Exception) -> str:
    """Not the error's own text, which can hold an address with the interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"{error.status}, code {error.code}"
    return type(error).__name__


def _trim(recent: OrderedDict[Any, Any]) -> None:
    while len(recent) > _REMEMBERED:
        recent.popitem(last=False)
