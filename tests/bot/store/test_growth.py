"""No query grows with history. Every method of the store is called, and its work is counted."""

import asyncio
import inspect
import re
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing, suppress
from functools import wraps
from unittest import mock

import pytest
from msgspec.structs import replace

from bot.store.jobs import TableDue
from bot.store.tournaments import TournamentDisplay
from bot.tables import days, lobby
from bot.tables.lobby import Venue
from bot.tables.model import DAY, HOUR, Person
from bot.tables.refused import Refused
from harness.history import CHANNEL, GUILD, NOW, REGULAR, TODAY, name_of, write_history
from tests.support.positions import CARDS
from tests.support.stores import Backend
from tests.support.tournaments import running, won

# What may be read from end to end, because it holds only the present.
SMALL_TABLES = {
    "uptime": "one row",
    "alias_key": "one row",
    "guilds": "a row for each server",
    "servers": "guilds, and one row for the DMs",
    "card_sets": "a row for each distinct set that is in use",
    "daily_deals": "30 days",
    "unanswered_calls": "one day",
    "unaccepted_challenges": "one day",
    "forgotten_games": "one day",
    "kept": "forgotten_ratings, which is one day",
}
# Partial indexes of the same kind, and what a statement makes for itself.
SMALL_OTHERS = (
    r"INDEX (tables_behind|one_open_\w+)|VIRTUAL|CONSTANT|subquery|^SCAN (run|names|own)$"
)
VETERAN, NEWCOMER = Person(REGULAR, name_of(REGULAR)), Person(900, "Newcomer")


async def use_everything(backend):
    store, user = backend.store, VETERAN.id
    async with store.calls.placing("t", user, [NEWCOMER.id], TODAY, challenge=True):
        table = await backend.table([VETERAN], challenged=NEWCOMER, rated=True, start=False)
    table = await backend.tables.act(table.id, NEWCOMER, lobby.join)
    await store.tables.in_channel(CHANNEL)
    await store.tables.log(table.id)
    await store.tables.peek(table.id)
    await store.overview.open_tables()
    await store.overview.stalled()
    await store.overview.is_shown(table.id)
    await store.overview.with_hand(1)
    await store.overview.waiting(GUILD)
    await store.overview.weeks(GUILD, NOW - 35 * DAY, 5)
    await store.tables.readable(await store.tables.seating(user))
    await store.tables.open_and_naming(user, GUILD)
    await store.tables.open_in_guild(GUILD)
    await store.tables.listed(GUILD)
    await store.tables.has_used(GUILD, 999)
    await store.tables.last_language(CHANNEL, NOW - DAY)
    await store.tables.behind()
    await store.tables.ticking(HOUR)
    await store.displays.save(table.id, await store.displays.get(table.id), 1)
    await store.displays.doubt_unfinished()
    await store.displays.behind_in(table.channel)
    await store.displays.forget(table.id, user)
    await backend.finish(table, VETERAN)
    for text in ("", "viking", "Viking 3", "nobody", "2026-12", "1999", table.id):
        await store.finished.search(CHANNEL, text, 25)
    await store.overview.newest_in(CHANNEL)
    await store.records.changes(table.id)
    await store.records.career(GUILD, user)
    await store.records.leaders(GUILD, 15)
    await store.records.gainers(GUILD, days.start_of_month(TODAY), 15)
    await use_moderation(backend, table)
    await use_the_daily_deal(store, table.id, user)
    await use_tournaments(backend, table.id, user)
    await use_settings_and_jobs(backend, user)

    await store.rename(GUILD, user, "Renamed")
    await backend.forget(NEWCOMER)
    damaged = await backend.table([VETERAN, Person(901, "Other")], Venue(GUILD + 1, 77))
    await store.database.write("UPDATE tables SET record = '{' WHERE id = ?", damaged.id)
    with suppress(Refused):
        await store.tables.get(damaged.id)
    await store.privacy.erase_table(table.id)
    await store.privacy.guilds()
    await store.privacy.set_left(GUILD + 1, NOW)
    await store.privacy.sweep(NOW + 31 * DAY)


async def use_moderation(backend, table):
    await backend.store.overview.newest_in(CHANNEL, with_game=True)
    await backend.store.records.played_before_being_forgotten(table.id, VETERAN.id)
    await backend.rule(table, NEWCOMER)
    await backend.block(NEWCOMER)
    await backend.store.blocks.remove(GUILD, NEWCOMER.id)


async def use_the_daily_deal(store, table_id, user):
    deal = await store.daily.deal_or_new(TODAY, CARDS)
    await store.daily.begin(user, deal, table_id)
    await store.daily.enter(GUILD, TODAY, user, "Name")
    await store.daily.unfinished_deal(user)
    await store.daily.is_secret(deal.seed)
    await store.daily.day_of(table_id)
    await store.daily.finish(table_id, 3)
    await store.daily.attempt(user, TODAY)
    await store.daily.ranking(GUILD, TODAY)
    await store.daily.streak(user, TODAY)
    await store.daily.set_shared(GUILD, TODAY, user, True)
    await store.daily.is_shared(GUILD, TODAY, user)
    await store.daily.closing_time(TODAY)
    await store.daily.unfinished(TODAY)
    await store.daily.close(TODAY, NOW)
    await store.daily.forget(NEWCOMER.id, TODAY)


async def use_tournaments(backend, table_id, user):
    store, tournament = backend.store.tournaments, running(4, 2)
    await store.add(tournament)
    await backend.tournaments.change(tournament.id, lambda t: replace(t, length=3))
    await store.newest_in(tournament.guild, tournament.channel)
    await store.look_again(tournament.guild)
    await store.of_table(table_id)
    await store.open_tables(tournament.id)
    await store.naming(user)
    await store.bot_has_left(GUILD)
    await store.save_display(tournament.id, TournamentDisplay())
    await store.display(tournament.id)
    await backend.store.champions.record(await backend.tournaments.change(tournament.id, won))
    await backend.store.champions.latest(GUILD, 15)
    await store.delete(tournament.id)


async def use_settings_and_jobs(backend, user):
    store = backend.store
    await store.preferences.set_personal(user, "language", "fa")
    await store.preferences.change(user, {}, GUILD, {"rated": True, "own_cards": CARDS})
    await store.preferences.remove_own_cards(GUILD)
    await store.preferences.of_person(user)
    await store.preferences.of_server(GUILD)
    await store.preferences.language_at(-user, "", CHANNEL, GUILD)
    await store.jobs.schedule(TableDue("t"))
    await store.jobs.among(["{}"])
    await store.jobs.next_due("unix", NOW)
    await store.jobs.done((await store.jobs.due(NOW, NOW))[0].id, None)
    await store.uptime.get()
    await store.uptime.belongs_to(7)
    await backend.outage(HOUR)


def methods_of(store):
    parts = {"store": store} | {k: v for k, v in vars(store).items() if k != "database"}
    for label, part in parts.items():
        for name, method in inspect.getmembers(part, inspect.iscoroutinefunction):
            if not name.startswith("_"):
                yield f"{label}.{name}", part, name, method


async def measure(path, times):
    """The steps that SQLite's virtual machine took for each method, and every statement run."""
    write_history(path, games=120 * times, people=5, daily_days=40 * times)
    backend, steps, statements, taken = await Backend.open(path), {}, set(), Counter()

    def counted(label, method):
        @wraps(method)
        async def call(*arguments, **options):
            before = taken["steps"]
            try:
                return await method(*arguments, **options)
            finally:
                steps[label] = steps.get(label, 0) + taken["steps"] - before

        return call

    try:
        for connection in (backend.store.database._reader, backend.store.database._writer):
            await connection.set_progress_handler(lambda: taken.update(["steps"]), 1)
            await connection.set_trace_callback(statements.add)
        with ExitStack() as stack:
            for label, part, name, method in methods_of(backend.store):
                steps[label] = 0
                stack.enter_context(mock.patch.object(part, name, counted(label, method)))
            await use_everything(backend)
    finally:
        await backend.close()
    return steps, statements


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    paths = [tmp_path_factory.mktemp("history") / "nar.db" for _ in range(2)]
    (short, statements), (long, _) = map(asyncio.run, map(measure, paths, (1, 5)))
    return short, long, statements, paths[1]


def test_every_method_of_the_store_is_measured(measured):
    short, *_ = measured
    assert [label for label, steps in short.items() if not steps] == []


def test_no_method_works_harder_with_five_times_the_history(measured):
    short, long, *_ = measured
    assert {name: (n, long[name]) for name, n in short.items() if long[name] > 1.2 * n + 20} == {}


def test_no_statement_reads_through_a_table_that_grows(measured):
    *_, statements, path = measured
    queries = [s for s in statements if re.match(r"\s*(SELECT|WITH|INSERT|UPDATE|DELETE)", s)]
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        plans = {(row[3], s) for s in queries for row in db.execute(f"EXPLAIN QUERY PLAN {s}")}
    scans = [
        (step, statement)
        for step, statement in plans
        if "AUTOMATIC" in step or step.startswith("SCAN")
        if step.split()[1] not in SMALL_TABLES and not re.search(SMALL_OTHERS, step)
    ]
    assert len(queries) > 100 and scans == []
