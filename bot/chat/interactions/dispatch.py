"""The path of every interaction: acknowledge it, run its handler, deliver the private reply."""

import asyncio
import logging
import time
from contextlib import ExitStack, suppress
from functools import partial

import discord
from cachetools import LRUCache

from bot.chat.app import App
from bot.chat.delivery.failures import ContentRefused, describe
from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.interactions import routing
from bot.chat.interactions.acknowledging import acknowledge
from bot.chat.interactions.context import ALREADY_SENT, Context, Send, without_table
from bot.chat.interactions.private_messages import REMEMBERED, PrivateMessages, Sent
from bot.chat.interactions.refusals import explain, quick_language, why_not_shown
from bot.chat.interactions.routing import Answer
from bot.chat.screens import markup, payloads
from bot.chat.screens.blocks import Reply, Screen, compose, with_heading
from bot.chat.screens.controls import ManagerControl, TableControl
from bot.tables import seats
from bot.tables.refused import Refused
from engine.game.moves import IllegalAction

log = logging.getLogger(__name__)

_SHOWING_SECONDS = 5  # how long to watch whether a change could be shown


class Dispatcher:
    def __init__(self, app: App) -> None:
        self.app = app
        self._messages = PrivateMessages()
        self._names = LRUCache[tuple[int, int], str](REMEMBERED)
        self._received = LRUCache[int, None](REMEMBERED)
        self._in_flight: set[asyncio.Task[object]] = set()
        self._closing = False

    async def press(self, interaction: discord.Interaction) -> None:
        """Answer a button, a menu or a form."""
        table_id = ""
        try:
            control = routing.pressed(dict(interaction.data or {}))
            table_id = control.table if isinstance(control, TableControl) else ""
            if control and (make_form := routing.forms.get(type(control))):
                await interaction.response.send_modal(payloads.modal(make_form(control)))
                return
        except Exception as error:
            await self._apologise(interaction, table_id, error)
            return

        async def run(context: Context) -> Reply:
            if control is None:
                raise Refused("old-control")
            if isinstance(control, ManagerControl):
                context.managed_server()
            return await routing.handlers[type(control)](context, control)

        await self.answer(interaction, run, table_id)

    async def answer(
        self, interaction: discord.Interaction, handler: Answer, table_id: str = ""
    ) -> None:
        if interaction.id in self._received:
            return  # delivered twice
        self._received[interaction.id] = None
        task = asyncio.current_task()
        assert task is not None
        self._in_flight.add(task)
        arrived = time.monotonic()
        try:
            await self._answer_or_turn_away(interaction, handler, table_id, arrived)
        except Exception as error:
            self.app.answer_times.add_failure(arrived)
            await self._apologise(interaction, table_id, error)
        finally:
            self._in_flight.discard(task)

    async def finish(self, seconds: float) -> None:
        """Take on nothing new, and wait for what is in flight."""
        self._closing = True
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=seconds)

    async def _answer_or_turn_away(
        self, interaction: discord.Interaction, handler: Answer, table_id: str, arrived: float
    ) -> None:
        replied, failed, times = False, False, self.app.answer_times
        with ExitStack() as unanswered:
            try:
                if self._closing:
                    raise Refused("restarting")
                admission = self.app.admission.admit(interaction.user.id, interaction.guild_id)
                unanswered.enter_context(admission)
            except Refused as refusal:
                if refusal.key == "busy":
                    times.add_failure(arrived)
                words = markup.for_messages(await quick_language(self.app, interaction, table_id))
                await acknowledge(interaction, compose(words, words(f"refused-{refusal.key}")))
                return

            async def deliver(context: Context, reply: Reply) -> Sent:
                nonlocal replied
                about = context.log_subject
                sent = await self._messages.send(interaction, reply, context.language, about)
                if not replied:
                    replied = True
                    if not failed:
                        times.add_reply(arrived, acknowledged)
                    unanswered.close()
                return sent

            context = Context(self.app, interaction, table_id, deliver)
            # Someone who sees "interaction failed" will try again, so then nothing may happen.
            await acknowledge(interaction)
            acknowledged = time.monotonic()
            try:
                reply = await self._run(context, handler)
            except Exception:
                log.exception("%s: unexpected error in an interaction", context.log_subject)
                times.add_failure(arrived)
                reply, failed = _apology(context.language), True
            if reply is not ALREADY_SENT:
                await self._deliver_and_warn(context, reply, deliver)

    async def _run(self, context: Context, handler: Answer) -> Reply:
        try:
            await context.load()
            await self._refresh_name(context)
            return await handler(context)
        except (Refused, IllegalAction) as refusal:
            return await explain(context, refusal)

    async def _deliver_and_warn(self, context: Context, reply: Reply, deliver: Send) -> None:
        """Tell the caller if their table cannot be shown, since the channel will not."""
        table, presenter = context.loaded, self.app.presenter
        if table and table.open and table.stalled:
            presenter.nudge(table.id)
            await presenter.until_shown(table.id, _SHOWING_SECONDS)
        warning = why_not_shown(context)
        await deliver(context, with_heading(reply, warning) if warning else reply)
        if table and not warning:
            await presenter.until_shown(table.id, _SHOWING_SECONDS)
            if (warning := why_not_shown(context)) and context.interaction.message:
                await self._messages.follow_up(context.interaction, context.say(warning))
            elif warning:
                await deliver(context, with_heading(reply, warning))

    async def _apologise(
        self, interaction: discord.Interaction, table_id: str, error: Exception
    ) -> None:
        """Log why an interaction got no answer, and tell its person if they can still be told."""
        about = await self._log_subject(interaction, table_id)
        _log_failure(about, error)
        if isinstance(error, discord.NotFound):  # it has expired, or its message is gone
            return
        language = self.app.settings.language
        with suppress(Exception):  # this may be what has just failed
            context = Context(self.app, interaction, table_id)
            await context.load()
            language = context.language
        with suppress(Exception):  # even so, Discord may have had an acknowledgement
            await acknowledge(interaction)
        try:
            await self._messages.send(interaction, _apology(language), language, about)
        except Exception as another:
            _log_failure(about, another)

    async def _log_subject(self, interaction: discord.Interaction, table_id: str) -> str:
        """As `Context.log_subject`, for when loading the context may be what has failed."""
        tables = self.app.store.tables
        with suppress(Exception):
            here = None if table_id else await tables.in_channel(interaction.channel_id or 0)
            table_id = here.id if here else table_id
        return str(await tables.locate(table_id)) if table_id else without_table(interaction)

    async def _refresh_name(self, context: Context) -> None:
        """A DM does not say what someone is called on a server, so it renames only there."""
        person, table, store = context.person, context.loaded, self.app.store
        rename = partial(seats.rename, person=person)
        if table and table.guild == context.guild and rename(table) != table:
            context.loaded = await self.app.tables.change(
                table.id, rename, tell_listeners=table.open
            )
        if context.guild is None or self._names.get((context.guild, person.id)) == person.name:
            return
        await store.rename(context.guild, person.id, person.name)
        for table_id in await store.tables.open_and_naming(person.id, context.guild):
            with suppress(Refused):
                await self.app.tables.change(table_id, rename)
        self._names[context.guild, person.id] = person.name


def _log_failure(about: str, error: Exception) -> None:
    if isinstance(error, (ContentRefused, *DISCORD_TROUBLE)):
        log.warning("%s: a private reply did not reach Discord: %s", about, describe(error))
    else:
        log.error("%s: unexpected error in an interaction", about, exc_info=error)


def _apology(language: str) -> Reply:
    words = markup.for_messages(language)
    return Screen(compose(words, words("unexpected-error")))
