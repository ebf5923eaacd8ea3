"""Deleted messages, lost permissions, Discord's errors and a failing database."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.files import back_up
from bot.tables.model import DAY, HOUR, MINUTE, Status
from harness.simulated import text_of


async def harbour(someone, channel=None):
    return await someone.says("activate", channel, card="harbour")


async def test_a_deleted_lobby_is_posted_again(world):
    await world.lobby(1)
    await world.delete_message(world.board())
    await world.person("Bahram").command("join")
    assert "Bahram" in text_of(world.board())


async def test_a_deleted_board_or_hand_is_posted_again(world):
    first, second = await world.game(2)
    await world.delete_message(world.board())
    await world.delete_message(first.dms[0])
    await first.command("discard", card=(await world.table()).game.current.hand[0].id)
    assert world.pinged() == [second]
    assert len(first.dms) == 1
    await world.delete_message(world.board())
    await first.command("board")
    assert world.board().attachments


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize("mishap", ["channel", "server"])
async def test_a_game_whose_place_is_gone_is_closed(world, mishap, while_down):
    await world.game(2)
    table_id = (await world.table()).id
    async with world.deaf(while_down):
        await (world.delete_channel(world.channel) if mishap == "channel" else world.remove_bot())
    await world.wait(5 * MINUTE)
    assert (await world.app.store.tables.get(table_id)).status is Status.CLOSED
    assert await world.app.store.jobs.due(1e12, 1e12) == []
    assert await world.app.store.tables.behind() == []


async def test_deleting_a_channel_closes_the_games_in_its_threads(world):
    await world.lobby(1, thread=True)
    thread = world.thread()
    await world.delete_channel(world.channel)
    assert await world.table(thread) is None


async def test_play_and_the_clock_wait_for_a_lost_permission(world):
    first, second = await world.game(2)
    await world.deny_bot(send_messages=True)
    assert "gives me back: Send Messages" in await harbour(first)
    await world.wait(HOUR)
    assert len(world.requests("POST", f"/channels/{world.channel.id}/")) < 8

    await world.deny_bot()
    assert world.log().count("activated Harbour") == 1
    assert "ran out" not in world.log()
    assert world.pinged() == [second]
    await world.wait(5 * MINUTE + 1)
    assert "ran out" in world.log()


async def test_the_clock_stops_as_soon_as_a_permission_goes(world):
    await world.game(2)
    await world.deny_bot(attach_files=True)
    await world.wait(HOUR)
    assert (await world.table()).move_number == 0


async def test_moves_made_during_an_outage_are_each_told_once(world, monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.retries.RETRY_SECONDS", (0.01,))
    first, second = await world.game(2)
    for rounds, status in enumerate([429, 500, 503], start=1):
        world.fail("*", "/channels/*", status, times=2)
        await harbour(first)
        await harbour(second)
        assert (await first.history()).count("activated Harbour") == 2 * rounds, status
        assert [bool(m.attachments) for m in world.messages()].count(True) == 1, status
        assert world.pinged() == [first], status


async def test_after_a_long_outage_one_board_is_posted_and_the_history_has_the_rest(world):
    first, _ = await world.game(2)
    world.fail("POST", f"/channels/{world.channel.id}/messages", 403, code=50013, times=None)
    for _ in range(20):
        table = await world.table()
        await world.move_by_autocomplete(world.people[table.seats[table.game.to_move].user])
    world.mend()
    await world.restart()
    assert len(world.messages()) == 2
    told = [
        line
        for line in (await first.history()).splitlines()
        if line.startswith(("Astrid ", "Bahram "))
    ]
    assert len(told) == (await world.table()).move_number
    assert not any(message.embeds for message in world.messages())


async def test_an_interaction_that_cannot_be_acknowledged_changes_nothing(world):
    first, _ = await world.game(2)
    world.fail("POST", "/interactions/*", 404, code=10062)
    await first.member.slash(world.channel, "nar activate", card="harbour")
    assert (await world.table()).move_number == 0


async def test_a_locked_database_refuses_the_move_and_loses_nothing(world, monkeypatch):
    monkeypatch.setattr("bot.store.database.BUSY_SECONDS", 0.05)
    await world.restart()
    first, _ = await world.game(2)
    with closing(sqlite3.connect(world.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "database is busy" in await harbour(first)
        assert await first.suggestions("activate")
    assert "activated" not in world.log()
    assert "activated Harbour" in await harbour(first)


@pytest.mark.parametrize("mishap", ["channel", "server"])
async def test_a_deletion_that_meets_a_locked_database_is_acted_on_later(
    world, monkeypatch, mishap
):
    monkeypatch.setattr("bot.store.database.BUSY_SECONDS", 0.05)
    await world.restart()
    await world.game(2, pace="none")
    with closing(sqlite3.connect(world.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await (world.delete_channel(world.channel) if mishap == "channel" else world.remove_bot())
        await world.wait(20)
        assert await world.table()
    await world.wait(20)
    assert await world.table() is None


async def test_a_full_disk_refuses_the_move_and_loses_nothing(world):
    first, _ = await world.game(2)
    database = world.app.store.database
    await database.write("CREATE TABLE ballast (b)")
    await database.write(
        "CREATE TRIGGER grow AFTER INSERT ON log"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
    )
    await database.write("PRAGMA max_page_count = 1")
    before = await world.table()
    assert "disk is full" in await harbour(first)
    assert await world.table() == before
    await database.write("PRAGMA max_page_count = 100000")
    assert "activated Harbour" in await harbour(first)


@pytest.mark.parametrize("damage", ["game = '{'", "game = '[]'", "record = '7'", "record = x'ff'"])
async def test_one_unreadable_game_does_not_stop_the_others(world, logged_errors, damage):
    other = world.guild.create_text_channel("docks")
    people = await world.game(2)
    await world.game(people, other)
    await world.app.store.database.write(
        f"UPDATE tables SET {damage} WHERE channel_id = ?", world.channel.id
    )
    await world.restart()
    await world.wait(5 * MINUTE + 1)
    assert "unreadable" in logged_errors.pop().getMessage()
    assert "ran out of time" in world.log(other)
    assert "cannot be read" in text_of(await people[0].press(world.board(), "My turn"))
    assert "table is open" in await people[0].says("new")


async def test_a_backup_made_in_mid_game_can_be_played_on(world, tmp_path):
    await world.game(2)
    await world.play_on(moves=4)
    saved = await world.table()
    back_up(world.database, tmp_path / "copy.db")
    await world.play_on(moves=2)

    world.database = tmp_path / "copy.db"
    await world.restart()
    assert (await world.table()).game == saved.game
    await world.move_by_autocomplete(world.people[saved.seats[saved.game.to_move].user])
    await world.play_on(moves=2)
    await world.play_out()
    assert "win" in text_of(world.board())


async def test_forgetting_leaves_no_trace_and_breaks_no_game(world):
    other = world.guild.create_text_channel("docks")
    people = await world.game(2, rated=True)
    await world.play_on(moves=2)
    await world.play_out()
    await world.game(people, other)
    gone, stays = people
    await gone.command("settings", language="en")
    await gone.command("pause", other)
    await gone.command("new", gone.dm)
    question = await gone.command("forget")
    assert gone.name in world.stored()

    assert "is deleted" in text_of(await gone.press(question, "Delete my data"))
    assert gone.name not in world.stored() and str(gone.id) not in world.stored()
    assert str(gone.dm.id) not in world.stored()
    assert not any(gone.name.encode() in f.read_bytes() for f in world.database.parent.iterdir())
    assert str(stays.id) in world.stored()
    await world.play_on(channel=other, moves=2)
    await world.play_out(other)
    assert "win" in text_of(world.board(other))


async def test_a_servers_data_goes_a_month_after_the_bot_does(world):
    await world.game(2)
    await world.remove_bot()
    await world.restart(down_for=29 * DAY)
    await world.wait(MINUTE)
    assert str(world.guild.id) in world.stored()
    await world.restart(down_for=2 * DAY)
    await world.wait(MINUTE)
    assert str(world.guild.id) not in world.stored()


@pytest.mark.parametrize("begun", [False, True])
async def test_a_table_that_cannot_be_posted_again_is_not_said_to_have_been(world, begun):
    first, _ = await (world.game(2) if begun else world.lobby(2))
    await world.deny_bot(send_messages=True)
    reply = await first.command("board")
    assert "I cannot show this table" in text_of(reply) and "bottom" not in text_of(reply)
    assert bool(reply.attachments) == begun
    await world.deny_bot()
    assert await first.says("board") == "The table is at the bottom of its channel again."
