"""`/nar-admin check`: try what only a real interaction can, and say how to mend what fails.

A panel reaches a player in three ways, and the check uses each: as a command's reply, as a new
message, which is how **My turn** sends it, and as an edit after a press.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.chat import permissions
from bot.chat.app import App, runs
from bot.chat.delivery.failures import ContentRefused
from bot.chat.delivery.transport import DISCORD_TROUBLE
from bot.chat.features.check_trials import try_dm, try_thread, verdict_on
from bot.chat.interactions.commands import nar_admin
from bot.chat.interactions.context import ALREADY_SENT, Context
from bot.chat.interactions.private_messages import Sent, delete_reply, is_v2, replace_later
from bot.chat.interactions.routing import handles
from bot.chat.screens.blocks import Button, Layout, Reply, Screen, Style, Text
from bot.chat.screens.check_report import Verdict, check_report
from bot.chat.screens.controls import ManagerControl
from bot.chat.screens.samples import sample_panel_art
from bot.store.jobs import Job
from bot.tables.model import MINUTE

PRESS_SECONDS = MINUTE
_REPLY_TROUBLE = (ContentRefused, *DISCORD_TROUBLE)


class FinishCheck(ManagerControl, verb="check"):
    """The last step. It holds the verdicts so far, so that it works after a restart too."""

    panel: Verdict
    dm: Verdict
    thread: Verdict


class EndCheck(Job, frozen=True, tag="end-check"):
    """Put a report in the place of a check's panel, unless a press has deleted that."""

    clock = "unix"

    token: str  # the interaction's, with which its private messages can be changed for 15 minutes
    follow_up: int | None  # the panel's id, unless it is the command's own reply
    report: str

    def __repr__(self) -> str:
        return "A check"  # never the token


@nar_admin.command("check")
async def check(context: Context) -> Reply:
    unknown = Verdict.CUT_SHORT
    context.go_on_in(context.language)  # the table in this channel has no part in it
    job = await _end_later(context, None, FinishCheck(unknown, unknown, unknown), unknown)
    panel, first = await _show_panel(context, "check-trying")
    job = await _end_later(context, first, FinishCheck(panel, unknown, unknown), unknown, job)
    found = FinishCheck(panel, *await asyncio.gather(try_dm(context), try_thread(context)))

    await _delete_panel(context, first)
    button = context.button("finish-check", found, Style.MAIN)
    anew, second = await _show_panel(context, "check-press", [button])
    if second and isinstance(second.form, Layout) and [button] in second.form.blocks:
        await _end_later(context, second, found, Verdict.UNPRESSED, job)
        return ALREADY_SENT
    await _delete_panel(context, second)
    await context.app.store.jobs.schedule(job, None)
    return _report(context, FinishCheck(anew, found.dm, found.thread), Verdict.SKIPPED)


@handles(FinishCheck)
async def finish(context: Context, found: FinishCheck) -> Reply:
    context.go_on_in(context.language)
    pressed = context.interaction.message
    assert pressed is not None
    if not any(isinstance(part, discord.MediaGalleryComponent) for part in pressed.components):
        found = FinishCheck(Verdict.REFUSED, found.dm, found.thread)
    press, edited = await _show_panel(context, "check-pressed")
    await _delete_panel(context, edited)
    return _report(context, found, press)


@runs(EndCheck)
async def end_check(app: App, job: EndCheck) -> None:
    """Replace the panel with the report. This is tried only once, as the token soon expires."""
    with suppress(*_REPLY_TROUBLE):
        await replace_later(app.client, job.token, job.follow_up, Screen(job.report))


async def _show_panel(
    context: Context, key: str, buttons: Sequence[Button] = ()
) -> tuple[Verdict, Sent | None]:
    """Send a sample panel as a real one is sent, with the same fallbacks."""
    text = Text(context.say(context.words(key)).text)
    panel = Layout([sample_panel_art(context.language), text, buttons])
    try:
        sent = await context.meanwhile(panel)
    except _REPLY_TROUBLE as failure:
        return verdict_on(context, "panel", failure), None
    if sent.form is not panel:
        return Verdict.REFUSED, sent
    return Verdict.REPLACED if sent.follow_up else Verdict.WORKS, sent


async def _delete_panel(context: Context, sent: Sent | None) -> None:
    """Delete the panel, if one was sent. A reply that is still deferred is kept for the next."""
    if sent or is_v2(context.interaction):
        with suppress(*_REPLY_TROUBLE):  # only the caller sees it, and the report matters more
            await delete_reply(context.interaction, sent.follow_up if sent else None)


async def _end_later(
    context: Context,
    panel: Sent | None,
    found: FinishCheck,
    press: Verdict,
    instead_of: EndCheck | None = None,
) -> EndCheck:
    """Store the report that is to be given if the check gets no further."""
    app, report = context.app, _report(context, found, press)
    job = EndCheck(context.interaction.token, panel.follow_up if panel else None, report.text)
    await app.store.jobs.schedule(job, app.uptime.unix_time() + PRESS_SECONDS)
    if instead_of and instead_of != job:
        await app.store.jobs.schedule(instead_of, None)
    return job


def _report(context: Context, found: FinishCheck, press: Verdict) -> Screen:
    verdicts = {"panel": found.panel, "press": press, "dm": found.dm, "thread": found.thread}
    return check_report(context.words, _lacking(context), verdicts)


def _lacking(context: Context) -> str | None:
    """What the bot lacks for a table here or in a new thread, and how to give it that."""
    interaction, words = context.interaction, context.words
    if permissions.is_absent(context.app.client, context.guild):
        link = permissions.invite_link(interaction.application_id)
        return f"{words('not-in-this-server')}\n{link}"
    missing = permissions.missing_here(interaction)
    if permissions.thread_parent(interaction):
        missing += permissions.missing_here(interaction, opening_thread=True)
    names = permissions.names(words, list(dict.fromkeys(missing)))
    return words("check-lacking", permissions=names) if missing else None
