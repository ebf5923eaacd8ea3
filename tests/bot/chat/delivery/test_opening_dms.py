"""DMs are opened slowly, tried again soon, and opened afresh when a stored one is refused."""

import pytest
from msgspec.structs import replace

from bot.limits import Limits
from bot.tables.model import MINUTE
from harness.simulated import UNMETERED, text_of
from tests.support.tournaments import TournamentDriver

OPENING = ("POST", "/users/@me/channels")


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.retries.RETRY_SECONDS", (0.01,))


async def test_a_tournaments_dms_are_spread_out_and_hold_up_no_board(world, caplog):
    await world.restart(limits=replace(UNMETERED, new_dms_per_second=0.1))
    driver = TournamentDriver(world)
    people = await driver.start(8)
    assert len(world.requests(*OPENING)) == 4
    assert [bool(world.board(thread).attachments) for thread in driver.threads] == [True] * 4
    await world.wait(21)
    assert len(world.requests(*OPENING)) == 6
    await world.wait(21)
    assert [len(someone.dms) for someone in people] == [1] * 8 and not caplog.text
    assert 32 / Limits().new_dms_per_second > MINUTE


@pytest.mark.parametrize("restart", [False, True])
async def test_after_opening_too_fast_every_hand_arrives_within_minutes(world, restart):
    await world.restart(limits=replace(UNMETERED, new_dms_per_second=1))
    world.fail(*OPENING, 400, 40003)
    people = await world.game(3, pace="none")
    await people[0].command("activate", card="harbour")
    await world.wait(50)
    assert len(world.requests(*OPENING)) == 1
    await (world.restart() if restart else world.wait(20))
    assert [len(someone.dms) for someone in people] == [1] * 3
    assert "cannot DM" not in world.log()


async def move_dm(world, someone, channel):
    """As if another application had stored it."""
    table, store = await world.table(), world.app.store
    display = await store.displays.get(table.id)
    display.hands[someone.id].channel = channel
    await store.displays.save(table.id, display)
    await store.preferences.set_personal(someone.id, "dm_channel", channel)
    await world.delete_message(someone.dms[0])


async def discard(world, someone):
    await someone.command("discard", card=(await world.table()).game.current.hand[0].id)


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (403, 50013), (404, 10003)])
async def test_a_stored_dm_that_is_refused_is_opened_afresh(world, status, code):
    first, _ = await world.game(2)
    await move_dm(world, first, 1234)
    world.fail("*", "/channels/1234/*", status, code, times=None)
    await discard(world, first)
    assert len(first.dms) == 1 and len(world.requests(path="/channels/1234/")) == 1
    assert await world.app.store.tables.behind() == []


async def test_a_dm_that_is_refused_once_keeps_its_one_hand(world):
    first, _ = await world.game(2)
    [before] = first.dms
    world.fail("*", f"/channels/{first.dm.id}/*", 403, 50001)
    await discard(world, first)
    [after] = first.dms
    assert after.id == before.id and after.attachments != before.attachments


async def test_a_fresh_dm_that_is_refused_too_is_given_up_and_its_person_told(world):
    first, _ = await world.game(2)
    world.fail("*", f"/channels/{first.dm.id}/*", 403, 50001, times=None)
    await discard(world, first)
    assert "I cannot DM you" in text_of(world.board())
    refused = len(world.requests(path=f"/channels/{first.dm.id}/"))
    await world.play_on(moves=6)
    assert len(world.requests(path=f"/channels/{first.dm.id}/")) == refused


async def test_a_board_that_another_application_posted_is_left_and_play_goes_on(world):
    first, second = await world.game(2)
    old, backend = world.board(), world.env.backend
    backend.get_message(old.channel.id, old.id).author_id = world.person("Old bot").id
    world.fail("DELETE", f"/channels/*/messages/{old.id}", 403, 50013, times=None)
    await first.command("activate", card="harbour")
    assert world.pinged() == [second] and not (await world.table()).stalled
    assert await world.app.store.tables.behind() == []


async def test_a_solo_game_follows_its_person_into_their_new_dm(world):
    astrid = world.person("Astrid")
    await astrid.command("new", astrid.dm)
    table = await world.table(astrid.dm)
    for message in astrid.dms:
        await world.delete_message(message)
    world.fail("*", "/channels/1234/*", 403, 50001, times=None)
    elsewhere = world.app.tables.change(table.id, lambda t: replace(t, channel=1234))
    await world.in_bot(elsewhere)
    await astrid.command("activate", astrid.dm, card="harbour")
    await astrid.command("discard", astrid.dm, card=table.game.current.hand[0].id)
    moved = await world.table(astrid.dm)
    assert moved and (moved.id, moved.stalled) == (table.id, False)
    assert [bool(message.attachments) for message in astrid.dms].count(True) == 2  # board, hand
