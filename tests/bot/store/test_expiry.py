"""Every period that docs/privacy.md states holds, though nobody uses the bot."""

import pytest

from bot.store import privacy
from bot.tables import concessions, days
from bot.tables.lobby import Venue
from bot.tables.model import DAY, Person
from bot.tables.refused import Refused
from engine import Level
from harness.history import GUILD, TODAY
from tests.support.positions import CARDS

ASTRID, BAHRAM = Person(11, "Astrid"), Person(12, "Bahram")


async def daily_attempt(backend, person):
    daily = backend.store.daily
    deal = await daily.deal_or_new(TODAY, CARDS)
    table = await backend.table([person], Venue(None), computers=[Level.EASY], seed=deal.seed)
    await daily.begin(person.id, deal, table.id)
    await daily.enter(GUILD, TODAY, person.id, person.name)
    await backend.finish(table, person)
    await daily.finish(table.id, 20)


async def closed_table(backend, person):
    table = await backend.table([person], start=False)
    await backend.tables.change(table.id, lambda t: t.close("lobby"))


async def set_aside_table(backend, person):
    table = await backend.table([person], start=False)
    await backend.store.database.write("UPDATE tables SET record = record || '}'")
    with pytest.raises(Refused, match="damaged"):
        await backend.store.tables.get(table.id)


async def game_on_a_server_that_was_left(backend, person):
    await backend.finish(await backend.table([person, BAHRAM], rated=True), person)
    await backend.store.privacy.set_left(GUILD, backend.now)


@pytest.mark.parametrize(
    "make", [daily_attempt, closed_table, set_aside_table, game_on_a_server_that_was_left]
)
async def test_it_is_kept_for_thirty_days_and_then_is_in_no_file(backend, make, logged_errors):
    await make(backend, ASTRID)
    logged_errors.clear()
    assert await backend.store.privacy.sweep(backend.now + 29 * DAY)
    assert await backend.count("tables") == 1 and b"Astrid" in backend.on_disk()
    assert await backend.store.privacy.sweep(backend.now + 30 * DAY + 1)
    assert await backend.count("tables") == await backend.count("card_sets") == 0
    assert b"Astrid" not in backend.on_disk()


async def test_a_resigned_game_is_kept_for_its_replay_as_a_finished_one_is(backend):
    table = await backend.table([ASTRID, BAHRAM])
    await backend.tables.act(table.id, ASTRID, concessions.resign)
    await backend.store.privacy.sweep(backend.now + 400 * DAY)
    for text in ("", "Astrid", table.id):
        assert len(await backend.store.finished.search(table.channel, text, 9)) == 1, text
    await backend.forget(ASTRID)
    assert b"Astrid" not in backend.on_disk()


async def test_a_sweep_says_when_it_has_left_some_for_later(backend, monkeypatch):
    monkeypatch.setattr(privacy, "_TABLES_PER_SWEEP", 2)
    for user in range(1, 6):
        await daily_attempt(backend, Person(user, "Astrid"))
    sweeps = [await backend.store.privacy.sweep(backend.now + 400 * DAY) for _ in range(3)]
    assert sweeps == [False, False, True] and b"Astrid" not in backend.on_disk()
    assert await backend.store.daily.streak(1, days.day_before(TODAY, -1)) == 1
