"""What is kept beside the games, so that they need not be read through, stays true to them."""

import shutil
from pathlib import Path

import pytest

from bot.tables import days, seats
from bot.tables.lobby import Venue
from bot.tables.model import DAY, Person, Status
from bot.tables.refused import Refused
from harness.history import CHANNEL, GUILD, TODAY
from tests.support.stores import Backend

ASTRID, BAHRAM, CYRUS = Person(11, "Astrid"), Person(12, "بهرام"), Person(13, "100% Cyrus")
RELEASED = sorted((Path(__file__).parents[2] / "released").glob("*/nar.db"))
ADDED_UP = (
    "SELECT user_id, coalesce(guild_id, 0), coalesce(clan, ''), count(*), sum(place = 1),"
    " count(rating_after) FROM results GROUP BY 1, 2, 3"
)


async def play(backend, winner, loser, venue=None, **options):
    await backend.wait(DAY)
    return (await backend.finish(await backend.table([winner, loser], venue, **options), winner)).id


async def found(backend, text, limit=25, channel=CHANNEL):
    return [game.id for game in await backend.store.finished.search(channel, text, limit)]


async def test_a_game_is_found_by_its_id_its_date_or_a_part_of_a_name_newest_first(backend):
    first, second = await play(backend, ASTRID, BAHRAM), await play(backend, CYRUS, BAHRAM)
    third = await play(backend, ASTRID, CYRUS)
    elsewhere = await play(backend, ASTRID, BAHRAM, Venue(GUILD, CHANNEL + 1))
    await backend.table([ASTRID, BAHRAM])
    assert await found(backend, " ") == await found(backend, TODAY[:6]) == [third, second, first]
    assert await found(backend, "STR") == [third, first]
    assert await found(backend, "هرا") == [second, first]
    assert await found(backend, "%") == await found(backend, "r", limit=2) == [third, second]
    assert await found(backend, days.day_before(TODAY, -2)) == [second]
    assert await found(backend, first) == [first]
    assert await found(backend, elsewhere) == await found(backend, "Dagny") == []


async def test_a_game_is_not_found_by_a_name_that_it_has_lost_or_once_it_is_set_aside(
    backend, logged_errors
):
    game = await play(backend, ASTRID, CYRUS)
    await backend.tables.act(game, Person(ASTRID.id, "Sigrun"), seats.rename)
    await backend.forget(CYRUS)
    assert [await found(backend, name) for name in ("Astrid", "Cyrus", "Sig")] == [[], [], [game]]
    await backend.store.database.write("UPDATE tables SET record = '{'")
    with pytest.raises(Refused):
        await backend.store.tables.get(game)
    assert await found(backend, "Sig") == await found(backend, "") == []
    logged_errors.clear()


async def test_statistics_follow_results_as_they_are_added_and_deleted(backend):
    rows, career = backend.store.database.rows, backend.store.records.career
    await play(backend, ASTRID, BAHRAM, rated=True)
    await play(backend, BAHRAM, ASTRID)
    await play(backend, ASTRID, CYRUS, Venue(None, 5))
    last = await play(backend, ASTRID, CYRUS)
    here, in_dms = await career(GUILD, ASTRID.id), await career(None, ASTRID.id)
    assert (here.games, here.wins, len(here.ratings), in_dms.games) == (3, 2, 2, 1)
    await backend.store.database.write("DELETE FROM results WHERE table_id = ?", last)
    await backend.forget(BAHRAM)
    assert await rows("SELECT * FROM totals") == await rows(ADDED_UP)
    await backend.store.database.write("DELETE FROM guilds")
    assert await rows("SELECT user_id, guild_id FROM totals") == [(ASTRID.id, 0), (CYRUS.id, 0)]


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.parent.name)
async def test_the_games_of_a_release_are_found_and_added_up(file, tmp_path):
    backend = await Backend.open(Path(shutil.copy(file, tmp_path)))
    try:
        database = backend.store.database
        assert await database.rows("SELECT * FROM totals") == await database.rows(ADDED_UP) != []
        [table_id] = await database.column("SELECT id FROM tables ORDER BY rowid LIMIT 1")
        table = await backend.store.tables.get(table_id)
        assert table.status is Status.FINISHED
        for seat in table.seats:
            assert table.id in await found(backend, seat.name[1:], channel=table.channel)
        for seed in await database.column("SELECT seed FROM daily_deals"):
            assert await backend.store.daily.is_secret(seed)
    finally:
        await backend.close()
