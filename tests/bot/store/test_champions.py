"""The list of champions follows a tournament's results, and outlasts it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec.structs import replace

from bot.store.champions import RecordChampion
from bot.store.privacy import KEPT_AFTER_LEAVING
from bot.tables.model import Person
from bot.tournaments import rounds
from bot.tournaments.model import WIN, Outcome
from tests.support.stores import Backend
from tests.support.tournaments import running, won

RELEASED = Path(__file__).parents[2] / "released" / "1.1.0" / "nar.db"


async def hold(backend, name):
    await backend.tournaments.open(replace(running(2, 2, id=name), name=name))
    await backend.tournaments.change(name, won)
    await backend.wait(1)


async def listed(backend):
    return [(c.name, c.tournament_name) for c in await backend.store.champions.latest(1)]


async def test_a_corrected_result_changes_the_champion_or_leaves_none(backend):
    await hold(backend, "Spring")
    await hold(backend, "Autumn")
    for points, champion in (((0, WIN), [("P2", "Spring")]), ((0, 0), [])):
        outcomes = [Outcome(each) for each in points]
        await backend.tournaments.change("Spring", lambda t, o=outcomes: rounds.correct(t, "t", o))
        assert await listed(backend) == [("P1", "Autumn"), *champion]


async def test_a_champion_outlasts_the_tournament_until_they_are_forgotten(backend):
    await hold(backend, "Spring")
    await backend.store.tournaments.delete("Spring")
    await backend.store.rename(1, 1, "Renamed")
    assert await listed(backend) == [("Renamed", "Spring")]
    await backend.forget(Person(1, ""))
    assert await backend.count("champions") == 0


async def test_champions_go_with_their_servers_data(backend):
    await hold(backend, "Spring")
    await backend.store.privacy.set_left(1, backend.now)
    await backend.store.privacy.sweep(backend.now + KEPT_AFTER_LEAVING + 1)
    assert await backend.count("champions") == 0


async def test_a_tournament_that_version_1_1_finished_has_its_champion(tmp_path, quick_database):
    path = Path(shutil.copy(RELEASED, tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            "UPDATE tournaments SET ended_at = 5, record = json_set(record, '$.stage', 'finished')"
        )
    backend = await Backend.open(path)
    try:
        [job] = [due.job for due in await backend.store.jobs.due(0, 0) if "champion" in due.job]
        job = msgspec.json.decode(job, type=RecordChampion)
        tournament = await backend.store.tournaments.get(job.tournament)
        await backend.store.champions.record(tournament)
        [champion] = await backend.store.champions.latest(tournament.guild)
    finally:
        await backend.close()
    had_the_bye = tournament.entrants[tournament.current.bye]
    assert champion == (had_the_bye.user, had_the_bye.name, "", 3, 5)
