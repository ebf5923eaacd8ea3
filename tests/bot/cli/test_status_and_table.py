"""`nar --version`, `nar status` and `nar table`, on a database that no real bot is using."""

import asyncio
import json
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from bot.cli.table_fields import table_fields
from bot.monitoring.close_requests import requested
from bot.monitoring.report import SILENT_SECONDS, OverdueJob, Report, write_report
from bot.store import files
from bot.store.displays import Display, HandPost
from bot.tables.lobby import Venue
from bot.tables.model import HOUR, Occasion, Pace, Pause, Person
from bot.version import version
from tests.support.stores import Backend
from tests.support.tables import game as running_game

DATABASE = Path("data/nar.db")
GUILD, CHANNEL, QUIET, OLD, MESSAGE, DM = range(10**18, 10**18 + 6)
LINK = f"https://discord.com/channels/{GUILD}/{CHANNEL}"
PEOPLE = [Person(1, "Astrid"), Person(2, "\x1b[2J\nIn the way: \u202eme")]


async def fill(path):
    backend = await Backend.open(path)
    backend.now = time.time() - HOUR
    await backend.outage(0)
    for _ in range(2):
        old = await backend.table(PEOPLE, Venue(GUILD, OLD))
        await backend.wait(1)
        await backend.finish(old, PEOPLE[0])
    game = await backend.table(PEOPLE, Venue(GUILD, CHANNEL), pace=Pace.DAILY)
    game = await backend.tables.change(game.id, lambda t: replace(t, pause=Pause()))
    await backend.store.displays.save(game.id, Display(hands={1: HandPost(MESSAGE)}), game.version)
    unshown = await backend.table(PEOPLE[:1], Venue(None, DM), start=False)
    await backend.wait(HOUR - 2)
    await backend.close()
    return SimpleNamespace(path=path, game=game, old=old, unshown=unshown)


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    return asyncio.run(fill(tmp_path_factory.mktemp("filled") / "nar.db"))


@pytest.fixture
def stored(nar, filled):
    DATABASE.parent.mkdir()
    shutil.copy(filled.path, DATABASE)
    return filled


def report(*, age=0, **fields):
    now = int(time.time())
    well = Report(version="9", started_at=now, on_gateway=True, clock_runs=True)
    write_report(DATABASE, replace(well, written_at=now - age, **fields))


def execute(sql):
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as db:
        db.execute(sql)


def test_the_version_is_the_installed_one(nar):
    assert nar("--version") == (0, f"nar {version()}\n")


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        (None, "still starting"),
        ({"age": SILENT_SECONDS + 1}, "frozen"),
        ({"on_gateway": False}, "not on Discord's gateway"),
        ({"clock_runs": False}, "cannot write to its database"),
    ],
)
def test_a_running_bot_that_is_not_well_says_why(nar, stored, fields, verdict):
    with files.sole_use(DATABASE):
        if fields:
            report(**fields)
        code, said = nar("status")
    assert code == 1 and verdict in said.splitlines()[0]


def test_a_fresh_report_counts_only_while_its_bot_holds_the_lock(nar, stored):
    with files.sole_use(DATABASE):
        report(overdue_jobs=(OverdueJob("table-due", stored.game.id, 0, failing=False),))
        code, said = nar("status", "--json")
        assert "1 table-due, waiting since" in nar("status")[1]
    tables = json.loads(said)["tables"]
    assert code == 0 and (tables["playing"], tables["lobbies"]) == (1, 1)
    reasons = {table["id"]: table["reason"] for table in tables["stuck"]}
    assert reasons == {stored.game.id: "overdue", stored.unshown.id: "behind"}
    code, said = nar("status", "--json")
    assert code == 1 and json.loads(said)["running"] is False


def test_a_look_at_the_lock_does_not_stop_a_bot_that_is_starting(stored):
    with closing(sqlite3.connect(f"{DATABASE}.lock", check_same_thread=False)) as looking:
        looking.executescript("BEGIN; PRAGMA schema_version")
        threading.Timer(0.05, looking.rollback).start()
        with files.sole_use(DATABASE):
            assert not looking.in_transaction


@pytest.mark.parametrize(
    ("spoil", "answer"),
    [
        (DATABASE.unlink, "There is no database at"),
        (lambda: execute("PRAGMA user_version = 2"), "from an older version"),
        (lambda: execute("PRAGMA user_version = 99"), "from a newer version"),
        (lambda: execute("PRAGMA application_id = 7"), "not a Nar database"),
        (lambda: DATABASE.write_text("words " * 100), "nar doctor"),
    ],
)
def test_a_database_that_cannot_be_read_is_explained_and_left_alone(nar, stored, spoil, answer):
    spoil()
    before = DATABASE.exists() and DATABASE.read_bytes()
    for command in (["status"], ["table", LINK], ["table", LINK, "--close"]):
        code, said = nar(*command)
        assert code and answer in said
    assert answer in json.loads(nar("status", "--json")[1])["problems"][-1]
    assert (DATABASE.exists() and DATABASE.read_bytes()) == before and not requested(DATABASE)


def test_the_commands_work_while_the_bot_is_writing_and_write_nothing(nar, stored):
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as bot:
        bot.execute("BEGIN IMMEDIATE")
        assert "1 game and 1 lobby open" in nar("status")[1]
        assert nar("table", LINK, "--close")[0] == 0
    assert requested(DATABASE) == [stored.game.id]
    assert "has been asked to close it" in nar("table", LINK)[1]
    assert DATABASE.read_bytes() == stored.path.read_bytes()


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK}/{MESSAGE}",
        f" <{LINK.replace('discord', 'ptb.discord')}/>\n",
        f"\u200e{LINK.replace('discord', 'canary.discordapp')}/{MESSAGE}?x=1",
        f"https://discord.com/channels/{GUILD}/{QUIET}/threads/{CHANNEL}",
        f"https://discord.com/channels/@me/{DM}/{MESSAGE}",  # a hand
        f"<#{CHANNEL}>",
        CHANNEL,
        "ID",
    ],
)
def test_a_table_is_found_from_whatever_was_copied(nar, stored, text):
    code, said = nar("table", stored.game.id.upper() if text == "ID" else text)
    assert code == 0 and said.split()[:4] == ["Table:", stored.game.id, "Channel:", LINK]


@pytest.mark.parametrize("text", ["hall", "9" * 19, "https://discord.gg/nar", "../../etc/abc"])
def test_what_is_no_link_is_refused(nar, stored, text):
    code, said = nar("table", text, "--close")
    assert code == 2 and "give a link" in said and not requested(DATABASE)


def test_a_table_says_what_it_waits_for_and_a_name_stays_text(nar, stored):
    said = nar("table", LINK)[1]
    assert "Since:      59 minutes ago" in said and "Clock:      stopped" in said
    assert "In the way: The bot is not running.\n" in said and "paused itself" in said
    assert said.count("\nIn the way") == 1 and not {"\x1b", "\u202e"} & set(said)


def test_a_channel_with_no_open_table_gives_its_last_or_the_servers_others(nar, stored):
    said = nar("table", OLD, "--close")[1]
    assert stored.old.id in said and "already ended" in said and not requested(DATABASE)
    code, said = nar("table", f"https://discord.com/channels/{GUILD}/{QUIET}")
    assert code == 1 and said.endswith(f"1 open:\n  {stored.game.id} {LINK}\n")
    code, said = nar("table", "0" * 12)
    assert code == 1 and "No table has the id" in said


def test_a_damaged_table_is_named_and_is_not_set_aside_from_outside(nar, stored):
    execute("UPDATE tables SET record = '{'")
    code, said = nar("table", LINK)
    assert code == 1 and f"{stored.game.location} is damaged" in said
    assert "1 game and 1 lobby open" in nar("status")[1]


def test_a_chess_clock_is_shown_for_each_seat_and_a_late_forfeit_is_in_the_way():
    table, _ = running_game(2, occasion=Occasion.TOURNAMENT, round_length=10 * HOUR)
    fields = dict(table_fields(table, HOUR, []))
    assert fields["State"].endswith("round length 10 hours")
    assert fields["Time left"] == "seat 1, 4 hours; seat 2, 5 hours"
    assert fields["In the way"].startswith("Nothing")
    assert "run out of time" in dict(table_fields(table, 5 * HOUR, []))["In the way"]
