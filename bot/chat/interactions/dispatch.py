"""The path of every interaction: acknowledge it, run its handler, deliver the private reply."""

import asyncio
import logging
from collections import OrderedDict
from contextlib import suppress
from functools import partial

import discord

from bot.chat.app import App
from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.interactions import routing
from bot.chat.interactions.context import Context
from bot.chat.interactions.private_messages import PrivateMessages, acknowledge, trim
from bot.chat.interactions.refusals import explain, why_not_shown
from bot.chat.interactions.routing import Answer
from bot.chat.screens import payloads
from bot.chat.screens.blocks import Reply, with_heading
from bot.chat.screens.controls import TableControl
from bot.limits import Bucket
from bot.tables import seats
from bot.tables.refused import Refused
from engine.game.legality import IllegalAction

log = logging.getLogger(__name__)

_SHOWING_SECONDS = 5  # how long to watch whether a change could be shown


class Dispatcher:
    def __init__(self, app: App) -> None:
        self.app = app
        self._messages = PrivateMessages()
        self._rates: OrderedDict[int, Bucket] = OrderedDict()
        self._names: OrderedDict[tuple[int, int], str] = OrderedDict()
        self._received: OrderedDict[int, None] = OrderedDict()
        self._in_flight: set[asyncio.Task[object]] = set()
        self._closing = False

    async def press(self, interaction: discord.Interaction) -> None:
        """Answer a button, a menu or a form."""
        control = routing.pressed(dict(interaction.data or {}))
        if control and (make_form := routing.forms.get(type(control))):
            with suppress(*DISCORD_TROUBLE):  # nothing has changed, and the button still works
                await interaction.response.send_modal(payloads.modal(make_form(control)))
            return

        async def run(context: Context) -> Reply:
            if control is None:
                raise Refused("old-control")
            return await routing.handlers[type(control)](context, control)

        table_id = control.table if isinstance(control, TableControl) else ""
        await self.answer(interaction, run, table_id)

    async def answer(
        self, interaction: discord.Interaction, handler: Answer, table_id: str = ""
    ) -> None:
        if interaction.id in self._received:
            return  # delivered twice
        self._received[interaction.id] = None
        trim(self._received)
        task = asyncio.current_task()
        assert task is not None
        self._in_flight.add(task)
        too_late = self._closing
        try:
            context = Context(self.app, interaction, table_id, self._messages.send)
            # Someone who sees "interaction failed" will try again, so then nothing may happen.
            await acknowledge(interaction)
            if too_late:
                await self._deliver(context, await explain(context, Refused("restarting")))
            else:
                await self._deliver_and_warn(context, await self._run(context, handler))
        except DISCORD_TROUBLE as error:
            log.warning("A private reply did not reach Discord: %s", _describe(error))
        finally:
            self._in_flight.discard(task)

    async def finish(self, seconds: float) -> None:
        """Take on nothing new, and wait for what is in flight."""
        self._closing = True
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=seconds)

    async def _run(self, context: Context, handler: Answer) -> Reply:
        try:
            try:
                await context.load()
                if not self._rate_of(context.person.id).allow():
                    raise Refused("too-fast")
                await self._refresh_name(context)
                return await handler(context)
            except (Refused, IllegalAction) as refusal:
                return await explain(context, refusal)
        except Exception:
            return _apology(context)

    async def _deliver_and_warn(self, context: Context, reply: Reply) -> None:
        """Tell the caller if their table cannot be shown, since the channel will not."""
        table, presenter = context.loaded, self.app.presenter
        if table and table.open and table.stalled:
            presenter.nudge(table.id)
            await presenter.until_shown(table.id, _SHOWING_SECONDS)
        warning = why_not_shown(context)
        await self._deliver(context, with_heading(reply, warning) if warning else reply)
        if table and not warning:
            await presenter.until_shown(table.id, _SHOWING_SECONDS)
            if (warning := why_not_shown(context)) and context.interaction.message:
                await self._messages.follow_up(context.interaction, context.say(warning))
            elif warning:
                await self._deliver(context, with_heading(reply, warning))

    async def _deliver(self, context: Context, reply: Reply) -> None:
        try:
            await self._messages.send(context.interaction, reply)
        except DISCORD_TROUBLE:
            raise
        except Exception:
            await self._messages.send(context.interaction, _apology(context))

    async def _refresh_name(self, context: Context) -> None:
        """A DM does not say what someone is called on a server, so it renames only there."""
        person, table, store = context.person, context.loaded, self.app.store
        rename = partial(seats.rename, person=person)
        if table and table.guild == context.guild and rename(table) != table:
            context.loaded = await self.app.tables.change(table.id, rename, announce=table.open)
        if context.guild is None or self._names.get((context.guild, person.id)) == person.name:
            return
        await store.rename(context.guild, person.id, person.name)
        for table_id in await store.tables.open_and_naming(person.id, context.guild):
            with suppress(Refused):
                await self.app.tables.change(table_id, rename)
        self._names[context.guild, person.id] = person.name
        trim(self._names)

    def _rate_of(self, user: int) -> Bucket:
        fresh = Bucket(self.app.limits.commands_per_second, self.app.limits.command_burst)
        bucket = self._rates[user] = self._rates.pop(user, fresh)
        trim(self._rates)
        return bucket


def _apology(context: Context) -> Reply:
    log.exception("Unexpected error in an interaction at %r", context.loaded)
    return context.say(context.words("unexpected-error"))


def _describe(error: Exception) -> str:
    """Not the error's own text, which can hold an address with the interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"{error.status}, code {error.code}"
    return type(error).__name__
