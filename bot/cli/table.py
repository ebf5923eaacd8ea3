"""`nar table`: find a table, describe it, and ask the bot to close it."""

import asyncio
import re
import time
from pathlib import Path

import typer

from bot.cli.links import Link, as_pasted, read_link
from bot.cli.plain_lines import print_fields
from bot.cli.status import ask_bot
from bot.cli.table_fields import table_fields
from bot.monitoring.close_requests import request_file
from bot.monitoring.status import BotStatus, uptime_now
from bot.monitoring.stuck import stuck_tables
from bot.store import Store
from bot.store.database import Unavailable
from bot.store.reading import reading
from bot.tables.model import Table
from bot.tables.refused import Refused

CLOSING_SECONDS = 15
TELLING_SECONDS = 5
_MOST_SUGGESTED = 10


class NoTable(Exception):
    """The message says what was found instead."""


def show_table(database: Path, text: str, *, close: bool) -> None:
    """Raises `NoTable`, or `Problem` if the database cannot be read."""
    wanted = as_pasted(text).lower()
    target = wanted if re.fullmatch("[0-9a-f]{12}", wanted) else read_link(text)
    if target is None:
        raise typer.BadParameter(
            "give a link to the table's channel or to a message in it, the channel's id, or the "
            "table's id, which has 12 letters and digits",
            param_hint="LINK_OR_ID",
        )
    asyncio.run(_show(database, target, close=close))


async def _show(database: Path, target: str | Link, *, close: bool) -> None:
    status, report = ask_bot(database)
    async with reading(database) as store:
        table_id = target if isinstance(target, str) else await _linked(store, target)
        table, now = await _load(store, table_id), await uptime_now(store, status)
        own = [each for each in await store.overview.open_tables() if each.location.id == table.id]
        stuck = [each.advice for each in stuck_tables(own, report, now)]
        print_fields(table_fields(table, now, [*status.problems, *stuck]))
        request = request_file(database, table.id)
        if close and table.open:
            request.touch()
            print(flush=True)
            print(await _outcome(store, table.id, status))
        elif close:
            print("\nThis table has already ended, so nothing was changed.")
        elif table.open and request.exists():
            print(f"\nThe bot has been asked to close it. To take that back, delete {request}.")


async def _linked(store: Store, link: Link) -> str:
    overview = store.overview
    if link.message:
        # A thread that was started from a message has that message's id.
        find = overview.newest_in if link.guild else overview.with_hand
        if found := await find(link.message):
            return found
    if found := await overview.newest_in(link.channel):
        return found
    lines = ["No table is stored for that channel."]
    if link.guild is None:
        lines.append("For a hand in a DM, give the link to the hand's own message.")
    others = [t.location for t in await overview.open_tables() if link.guild]
    if others := [table for table in others if table.guild == link.guild]:
        lines.append(
            f"A table in a thread needs the thread's link. Its server has {len(others)} open:"
        )
        lines += [f"  {t.id} {t.link or '(in no channel)'}" for t in others[:_MOST_SUGGESTED]]
    raise NoTable("\n".join(lines))


async def _load(store: Store, table_id: str) -> Table:
    try:
        table = await store.tables.peek(table_id)
    except Unavailable:
        raise
    except Refused as refusal:
        raise NoTable(
            f"{await store.tables.locate(table_id)} is damaged, and cannot be read. The bot sets "
            "such a table aside when it is next used, which frees its channel and its players."
        ) from refusal
    if table is None:
        raise NoTable(f"No table has the id {table_id}. One that ended long ago may be deleted.")
    return table


async def _outcome(store: Store, table_id: str, status: BotStatus) -> str:
    """Wait for a running bot to close the table, and say how far it got."""
    if not status.running:
        return "The bot will close this table, and tell its channel, when it next starts."
    give_up = time.monotonic() + (CLOSING_SECONDS if status.on_gateway else 0)
    while (table := await _load(store, table_id)).open:
        if time.monotonic() >= give_up:
            return "It is not closed yet. The bot will close it as soon as it is able to."
        await asyncio.sleep(0.2)
    if table.closed_because != "host":
        return "The table ended by itself before the bot could close it."
    if not table.location.link:
        return "The table is closed."
    give_up = time.monotonic() + TELLING_SECONDS
    while not await store.overview.is_shown(table_id):
        if time.monotonic() >= give_up:
            return "The table is closed, but the bot has not been able to tell its players yet."
        await asyncio.sleep(0.2)
    return "The table is closed, and its channel has been told."
