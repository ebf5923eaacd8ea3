"""The DM and the thread that `/nar-admin check` tries, and clearing up after them.

A job is stored before each trial, so that what a failure or a restart leaves behind is removed.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord
from msgspec.structs import replace

from bot.chat import permissions
from bot.chat.app import App, runs
from bot.chat.delivery import failures
from bot.chat.delivery.failures import Barred, MessageUnusable, Undelivered
from bot.chat.delivery.live_message import has_control_of
from bot.chat.interactions.context import Context
from bot.chat.screens.check_report import Verdict
from bot.chat.screens.samples import sample_board
from bot.services.tables import id_for
from bot.store.jobs import Job
from bot.tables.location import place_text
from bot.tables.model import MINUTE

log = logging.getLogger(__name__)

TRIAL_SECONDS = 20
CLEARED_AFTER_SECONDS = 30  # longer than a trial, which the job must not disturb
_UNTIL_THREADS_ARE_KNOWN_SECONDS = 5
# The first that fits is taken, so each comes before the kinds that it derives from.
_VERDICTS: dict[type[Exception], Verdict] = {
    failures.DmsWithheld: Verdict.DMS_BARRED,
    failures.DmsClosed: Verdict.DMS_CLOSED,
    failures.ThreadsFull: Verdict.THREADS_FULL,
    failures.ContentRefused: Verdict.REFUSED,
    Barred: Verdict.BARRED,
    MessageUnusable: Verdict.DELETED,
}


class ClearTrial(Job, frozen=True, tag="clear-trial"):
    clock = "unix"

    check: int  # its interaction's id, which is lower than that of anything that it made
    guild: int | None  # None for the DM
    channel: int  # the DM, or the thread's parent
    thread_name: str = ""

    @property
    def sample_id(self) -> str:
        return id_for(f"check/{self.check}")


async def try_dm(context: Context) -> Verdict:
    """Open the caller's DM as for a hand, and post, edit and delete a board there."""
    if permissions.is_absent(context.app.client, context.guild):
        return Verdict.SKIPPED
    try:
        async with asyncio.timeout(TRIAL_SECONDS):
            channel = await context.app.dms.open(context.person.id)
            job = ClearTrial(context.interaction.id, None, channel)
            async with _cleared_on_failure(context.app, job):
                await _try_board(context, job, channel)
    except (Undelivered, TimeoutError) as failure:
        return verdict_on(context, "DM", failure)
    return Verdict.WORKS


async def try_thread(context: Context) -> Verdict:
    """Open a thread as for a table, post, edit and delete a board there, and archive it."""
    app, interaction = context.app, context.interaction
    if permissions.is_absent(app.client, context.guild):
        return Verdict.SKIPPED
    if (parent := permissions.thread_parent(interaction)) is None:
        return Verdict.NO_THREADS
    if permissions.missing_here(interaction, opening_thread=True):
        return Verdict.SKIPPED
    job = ClearTrial(interaction.id, context.guild, parent.id, context.labels("check-thread-name"))
    try:
        async with asyncio.timeout(TRIAL_SECONDS), _cleared_on_failure(app, job):
            thread = await app.transport.open_thread(parent, job.thread_name)
            await _try_board(context, job, thread)
            await _put_away(app, job, thread)
    except (Undelivered, TimeoutError) as failure:
        return verdict_on(context, "thread", failure)
    return Verdict.WORKS


def verdict_on(context: Context, step: str, failure: Exception) -> Verdict:
    """Log Discord's own answer for the host, and return what the moderator is to be told."""
    where = place_text(context.guild, context.channel)
    log.warning("A check (%s): its %s failed: %s", where, step, failures.describe(failure))
    if isinstance(failure, Undelivered) and failure.retry_after:
        return Verdict.WAIT
    fitting = (verdict for kind, verdict in _VERDICTS.items() if isinstance(failure, kind))
    return next(fitting, Verdict.NO_ANSWER)


@runs(ClearTrial)
async def clear_trial(app: App, job: ClearTrial) -> float | None:
    """Delete a trial's board and archive its thread. Returns when to try again, if it has to."""
    try:
        if job.guild is None:
            await _delete_boards(app, job, job.channel)
        elif not app.client.is_ready() or permissions.is_unavailable(app.client, job.guild):
            return app.uptime.unix_time() + _UNTIL_THREADS_ARE_KNOWN_SECONDS
        for thread in _open_threads(app, job):
            with suppress(Barred):  # it can still be archived
                await _delete_boards(app, job, thread)
            await _put_away(app, job, thread)
    except Undelivered as failure:
        where = place_text(job.guild, job.channel)
        log.warning("A check (%s): could not clear up: %s", where, failure)
        if not isinstance(failure, Barred):
            return app.uptime.unix_time() + max(MINUTE, failure.retry_after)
    return None


@asynccontextmanager
async def _cleared_on_failure(app: App, job: ClearTrial) -> AsyncIterator[None]:
    await app.store.jobs.schedule(job, app.uptime.unix_time() + CLEARED_AFTER_SECONDS)
    try:
        yield
    except Undelivered:
        await clear_trial(app, job)  # the job stays, since a request that failed may yet arrive
        raise
    await app.store.jobs.schedule(job, None)


async def _try_board(context: Context, job: ClearTrial, channel: int) -> None:
    transport, sample = context.app.transport, sample_board(context.language, job.sample_id)
    board = replace(sample, text=context.say(context.words("check-sample")).text)
    message = await transport.post(channel, board, nonce=id_for(f"{job.sample_id}/{channel}"))
    if not await transport.edit(channel, message, board):
        raise MessageUnusable("the message was gone")
    await transport.delete(channel, message)


async def _delete_boards(app: App, job: ClearTrial, channel: int) -> None:
    is_it = partial(has_control_of, job.sample_id)
    for message in await app.transport.find(job.guild, channel, is_it, job.check):
        await app.transport.delete(channel, message)


async def _put_away(app: App, job: ClearTrial, thread: int) -> None:
    """Delete the line with which Discord announced a thread, if it allows that, and archive it."""

    def announces(message: discord.Message) -> bool:
        kind, name = message.type, message.content
        return kind is discord.MessageType.thread_created and name == job.thread_name

    with suppress(Barred):
        for message in await app.transport.find(job.guild, job.channel, announces, job.check):
            await app.transport.delete(job.channel, message)
    if (found := await app.transport.fetch_thread(thread)) and not found.archived:
        await app.transport.archive(found)


def _open_threads(app: App, job: ClearTrial) -> list[int]:
    """Those that the trial may have opened. Discord's answer with the id may have been lost."""
    server = app.client.get_guild(job.guild or 0)
    return [
        thread.id
        for thread in (server.threads if server else ())
        if (thread.parent_id, thread.name) == (job.channel, job.thread_name)
        and thread.id > job.check
        and thread.owner_id == thread.guild.me.id
        and not thread.archived
    ]
