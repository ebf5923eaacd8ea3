"""`/nar-admin tables`: the open tables that a moderator can see, and the server's weeks."""

import re

import pytest

from bot.chat.features.server_tables import ShowServerTables
from bot.tables import days
from bot.tables.model import DAY, HOUR, MINUTE
from harness.simulated import labels_of, text_of


@pytest.fixture
def manager(world):
    return world.person("Manager", manage_guild=True)


def linked(reply):
    return [int(found) for found in re.findall(r"/channels/\d+/(\d+)", text_of(reply))]


async def test_tables_come_longest_waiting_first_and_a_page_at_a_time(world, manager, monkeypatch):
    monkeypatch.setattr("bot.chat.features.server_tables.TABLES_ON_A_PAGE", 2)
    await manager.command("daily")
    assert "No table is open" in text_of(await manager.admin("tables"))
    moved, idle, lobby = (world.guild.create_text_channel(name) for name in "abc")
    first, _ = people = await world.game(2, moved, pace="none")
    await world.wait(HOUR)
    waited_for, _ = await world.game(people, idle, pace="none")
    await world.wait(2 * MINUTE)
    await world.lobby([world.person("**@everyone**")], lobby, pace="none")
    await world.wait(3 * MINUTE + 1)
    await first.command("activate", moved, card="harbour")

    page = await manager.admin("tables")
    assert linked(page) == [idle.id, lobby.id]
    assert f"Round 1 · {waited_for.name}'s turn for 5 minutes" in text_of(page)
    assert "\\*\\*@everyone\\*\\*\n-# A lobby, idle for 3 minutes" in text_of(page)
    page = await manager.press(page, "Next")
    assert linked(page) == [moved.id] and "for under a minute" in text_of(page)

    await world.delete_channel(idle)
    gone = ShowServerTables(1).id
    page = await manager.use(world.post_controls(world.channel, gone), gone)
    assert linked(page) == [lobby.id, moved.id] and not labels_of(page)


async def test_only_tables_that_the_moderator_can_see_are_listed(world, manager):
    [host] = await world.lobby(1, thread=True, pace="none")
    archived, hidden = world.thread(), world.guild.create_text_channel("staff")
    theirs, others = await world.private_thread(host, manager), await world.private_thread(host)
    for place in (theirs, others, hidden):
        await world.wait(1)
        await world.lobby([host], place, pace="none")
    await world.hide(hidden)
    await world.archive(archived)

    cases = {
        manager: [archived, theirs],
        world.person("Warden", manage_guild=True, manage_threads=True): [archived, theirs, others],
        world.person("Owner", administrator=True): [archived, theirs, others, hidden],
    }
    for someone, places in cases.items():
        reply = await someone.admin("tables")
        assert linked(reply) == [place.id for place in places], someone.name
        assert "left out" not in text_of(reply)

    world.fail("GET", f"/channels/{archived.id}", 403, 50001)
    reply = await manager.admin("tables")
    assert linked(reply) == [theirs.id] and "Some tables are left out" in text_of(reply)


async def test_a_table_that_cannot_be_shown_says_why(world, manager):
    await world.game(2)
    await world.deny_bot(attach_files=True)
    said = text_of(await manager.admin("tables", world.guild.create_text_channel("other")))
    assert re.search("I cannot show it.*Attach Files", said)


async def test_games_and_their_players_are_counted_by_the_week_in_which_they_ended(world, manager):
    monday = days.start_of_week(days.day_of(world.app.uptime.unix_time()))
    people = await world.game(2)
    await world.play_out()
    await world.game([people[0], world.person("Cyrus")])
    await world.play_out()
    for table, guild, ended in (
        ("sunday", world.guild.id, monday - 1),
        ("oldest", world.guild.id, monday - 28 * DAY),
        ("too-old", world.guild.id, monday - 28 * DAY - 1),
        ("in-a-dm", None, monday),
    ):
        sql = "INSERT INTO results (table_id, user_id, guild_id, ended_at, place)"
        await world.app.store.database.write(f"{sql} VALUES (?, 1, ?, ?, 1)", table, guild, ended)

    assert text_of(await manager.admin("tables")).splitlines()[-6:-1] == [
        "This week: 2 games, 3 players",
        "Last week: 1 game, 1 player",
        "2 weeks ago: none",
        "3 weeks ago: none",
        "4 weeks ago: 1 game, 1 player",
    ]


def test_a_week_begins_on_monday():
    for day in ("2027-01-04", "2027-01-10"):
        assert days.start_of_week(day) == days.start_of("2027-01-04")


async def test_a_table_that_waits_for_its_thread_is_listed(world, manager):
    world.fail("POST", "/channels/*/threads", 503, times=None)
    await world.lobby(1, thread=True)
    assert "a thread that is about to open Astrid" in text_of(await manager.admin("tables"))
