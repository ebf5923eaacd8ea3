"""A person's record against each level of computer."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.tables import seats
from bot.tables.model import Person
from engine import Level
from harness.history import GUILD
from render.records import LevelRecord
from tests.support.stores import Backend

ASTRID, BJORN = Person(1, "Astrid"), Person(2, "Bjorn")


async def record(backend, user=ASTRID.id, guild=GUILD):
    return (await backend.store.records.career(guild, user)).against_computers


async def test_a_game_counts_against_its_strongest_computer_until_the_person_is_forgotten(backend):
    for levels, winner in (
        ([Level.HARD, Level.EASY], ASTRID),
        ([Level.HARD], BJORN),
        ([Level.EASY], ASTRID),
    ):
        await backend.finish(await backend.table([ASTRID, BJORN], computers=tuple(levels)), winner)
    assert await record(backend) == (LevelRecord(Level.EASY, 1, 1), LevelRecord(Level.HARD, 2, 1))
    await backend.forget(ASTRID)
    assert await backend.store.database.column("SELECT DISTINCT user_id FROM level_totals") == [2]


async def test_a_stand_in_is_not_an_opponent_of_any_level(backend):
    table = await backend.table([ASTRID, BJORN], rated=False)
    await backend.tables.change(table.id, lambda t: seats.stand_in(t, t.seat_of(BJORN.id)))
    await backend.finish(table, ASTRID)
    assert await record(backend) == ()


async def test_games_that_a_release_stored_count(tmp_path):
    path = shutil.copy(Path(__file__).parents[2] / "released/1.1.0/nar.db", tmp_path)
    with closing(sqlite3.connect(path)) as old, old:
        sql = "SELECT table_id, user_id, guild_id FROM results WHERE place = 1"
        table, user, guild = old.execute(sql).fetchone()
        computers = [{"level": level, "computer": 1} for level in ("normal", "hard", "easy")]
        old.execute(
            "UPDATE tables SET record = json_set(record, '$.seats', json(?)) WHERE id = ?",
            (json.dumps(computers), table),
        )
    backend = await Backend.open(Path(path))
    assert LevelRecord(Level.HARD, 1, 1) in await record(backend, user, guild)
    await backend.close()
