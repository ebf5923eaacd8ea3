"""What a release recorded of its messages goes on working, even from the middle of a post."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import Store
from bot.store.database import Database
from bot.store.displays import Display
from harness.simulated import text_of
from tests.support.tournaments import TournamentDriver

RELEASED = Path(__file__).parents[3] / "released"

either_release = pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
either_outcome = pytest.mark.parametrize("arrived", [False, True], ids=["lost", "arrived"])


@pytest.fixture(autouse=True)
def no_retry_before_the_restart(monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.retries.RETRY_SECONDS", (3600,))


@pytest.fixture
def upgrade(tmp_path):
    """What becomes of a table's or a tournament's record in a release's database."""

    async def upgrade(release, record, of="table"):
        path = Path(shutil.copy(RELEASED / release / "nar.db", tmp_path / "released.db"))
        write = "displays SET record = ? RETURNING table_id"
        write = write if of == "table" else "tournaments SET display = ? RETURNING id"
        with closing(sqlite3.connect(path)) as db, db:
            text = record if isinstance(record, str) else json.dumps(record)
            [(record_id,), *_] = db.execute(f"UPDATE {write}", (text,)).fetchall()
        store = Store(await Database.open(path))
        try:
            read = store.displays.get if of == "table" else store.tournaments.display
            return await read(record_id)
        finally:
            await store.database.close()

    return upgrade


def post(release, number, **fields):
    if release == "1.0.0":
        return {"number": number, "span": {"events": [0, 0], "notices": [0, 1]}} | fields
    return {"marker": f"nar-1234-{number}", "notices": 1, "company": True} | fields


def cut_short(world, channel, arrived):
    """The next post arrives and the message before it stays, or else it does not arrive."""
    world.fail("DELETE" if arrived else "POST", f"/channels/{channel.id}/*", 403, 50013, None)


async def resume_from(world, display):
    table, store = await world.table(), world.app.store
    await store.displays.save(table.id, display, shown=0)
    world.mend()
    await world.restart()
    assert await world.app.store.tables.behind() == []


def hands_of(*people):
    return {p.id: {"channel": p.dm.id, "message": p.dms[0].id, "digest": "a"} for p in people}


@either_release
@either_outcome
async def test_a_board_on_its_way_ends_up_as_the_only_one(world, upgrade, release, arrived):
    first, second = await world.game(2)
    summary, old = world.messages()
    cut_short(world, world.channel, arrived)
    await first.command("activate", card="harbour")
    record = {
        "live": post(release, 1, message=old.id, turn=[1, 0]),
        "sending": post(release, 2, turn=[1, 1]),
        "hands": hands_of(first, second),
    }
    posts = len(world.posts())
    await resume_from(world, await upgrade(release, record))
    assert [m.id for m in world.messages()] == [summary.id, world.board().id] != [old.id]
    assert "activated Harbour" in text_of(world.board())
    assert world.pings()[posts:] == ([] if arrived else [[second]])
    assert (len(first.dms), len(second.dms)) == (1, 1)


@either_release
@either_outcome
async def test_a_lobby_on_its_way_is_posted_once(world, upgrade, release, arrived):
    await world.lobby(1)
    if not arrived:
        await world.delete_message(world.board())
    await resume_from(world, await upgrade(release, {"sending": post(release, 0, lobby=True)}))
    [lobby] = world.messages()
    assert "Astrid" in text_of(lobby) and len(world.posts()) == 2 - arrived


@either_release
async def test_what_was_still_to_be_tidied_away_is(world, upgrade, release):
    first, second = await world.game(2)
    lobby = world.post_controls(world.channel, f"nar:join:{(await world.table()).id}")
    await world.delete_message(world.messages()[0])
    old = world.messages()[0]
    cut_short(world, world.channel, arrived=True)
    await first.command("activate", card="harbour")
    board = world.board()
    record = {
        "live": post(release, 2, message=board.id, turn=[1, 1]),
        "to_shrink": [
            post(release, 0, message=lobby.id, lobby=True),
            post(release, 1, message=old.id),
        ],
        "hands": hands_of(first, second),
    }
    await resume_from(world, await upgrade(release, record))
    assert [message.id for message in world.messages()] == [lobby.id, board.id]
    assert "commitment" in text_of(world.messages()[0])


@either_release
@pytest.mark.parametrize("stage", ["lost", "arrived", "recorded"])
async def test_a_hand_on_its_way_ends_up_as_the_only_one(world, upgrade, release, stage):
    first, second = await world.game(2)
    hands, table = hands_of(first, second), await world.table()
    [old] = first.dms
    cut_short(world, first.dm, arrived=stage != "lost")

    async def resend():
        world.app.presenter.resend_hand(table.id, first.id)

    await world.in_bot(resend())
    newest = first.dms[-1]
    if stage == "recorded":
        hands[first.id] |= {"message": newest.id, "outdated": old.id}
    else:
        hands[first.id] |= post(release, 2, sending=True)
    record = {"live": post(release, 1, message=world.board().id, turn=[1, 0]), "hands": hands}
    await resume_from(world, await upgrade(release, record))
    [hand] = first.dms
    assert hand.id != old.id and (stage == "lost" or hand.id == newest.id)


@either_outcome
async def test_standings_on_their_way_are_posted_once(world, upgrade, arrived):
    driver = TournamentDriver(world)
    [astrid] = await driver.sign_up(1)
    if not arrived:
        await world.delete_message(driver.messages[0])
    record = {"standings": {"marker": "nar-1234-1"}, "announcement": {}, "refusals": 1}
    display = await upgrade("1.1.0", record, of="tournament")
    await world.app.store.tournaments.save_display((await driver.tournament()).id, display)
    await driver.command(astrid, "standings")
    assert len(driver.messages) == 1 and len(world.posts()) == 2 - arrived


async def test_a_restore_that_was_under_way_and_closed_dms_are_remembered(upgrade):
    hands = {7: {"dms_closed": True, "round_announced": 3}}
    record = {"live": post("1.1.0", 1, message=5), "restored": True, "hands": hands}
    display = await upgrade("1.1.0", record)
    assert display.board.restored and display.board.announced.company
    assert display.hands[7].dms_closed and display.hands[7].announced.turn[0] == 3


@either_release
@pytest.mark.parametrize("record", ["{", "[]", "7", '{"live": 1, "hands": [2], "to_shrink": 3}'])
async def test_an_unreadable_record_does_not_stop_the_upgrade(upgrade, release, record):
    assert await upgrade(release, record) == Display()
