"""Pings that cannot be used to pester, ratings that cannot be farmed, and shared places."""

import re

import pytest

from harness.simulated import text_of


async def forget(someone):
    await someone.press(await someone.command("forget"), "Delete my data")


def pings_of(world, someone):
    posts = world.requests("POST", r"/channels/\d+/messages$")
    return sum(someone.id in map(int, p.json["allowed_mentions"].get("users", ())) for p in posts)


@pytest.mark.parametrize("forgetting", [False, True])
async def test_challenges_in_threads_stop_pinging(world, forgetting):
    astrid, bahram = world.person("Astrid"), world.person("Bahram")
    for _ in range(4):
        reply = await astrid.says("new", opponent=bahram.member, thread=True)
        if forgetting:
            await forget(astrid)
    assert pings_of(world, bahram) == (1 if forgetting else 2) and "pings nobody" in reply


@pytest.mark.parametrize("rated", [False, True])
async def test_rematches_that_go_unanswered_stop_pinging_and_seating(world, rated):
    astrid, bahram = await world.game(2)
    await world.change(rated=rated)
    await world.play_out()
    result, before = world.board(), pings_of(world, bahram)
    for _ in range(2):
        await astrid.press(result, "Rematch")
        await astrid.press(await astrid.command("end"), "Close the lobby")
    assert "not everyone is seated or pinged" in text_of(await astrid.press(result, "Rematch"))
    assert pings_of(world, bahram) == before + 2 and (await world.table()).owners == [astrid.id]


async def test_a_group_that_keeps_playing_is_called_to_every_rematch(world):
    astrid, bahram = await world.game(2)
    for _ in range(3):
        await world.play_out()
        await astrid.press(world.board(), "Rematch")
        assert world.pinged() == [bahram]
        await astrid.command("start")
        while (mover := await world.mover()) is astrid:
            await world.move_by_autocomplete(mover)
        await world.move_by_autocomplete(bahram)


async def test_a_game_against_someone_who_was_forgotten_since_the_last_counts_for_less(world):
    people = [world.person("Astrid"), world.person("Bahram")]
    for _ in range(2):
        await forget(people[1])
        await world.game(people, rated=True, cards="classic")
        await world.play_out()
    assert "counts for less" in text_of(world.board())


@pytest.mark.parametrize("ranking", ["rating", "month"])
async def test_people_with_the_same_figure_share_a_place(world, ranking):
    manager, write = world.person("Manager", manage_guild=True), world.app.store.database.write
    guild, now = world.guild.id, world.env.now().timestamp()
    await write("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", guild)
    for user, mu in enumerate([30, 28.001, 28, 28, 25], start=1):
        await write("INSERT INTO ratings VALUES (?, ?, 'P' || ?2, ?, 3, 9)", guild, user, mu)
        sql = "INSERT INTO results VALUES ('t', ?, ?, ?, 1, NULL, NULL, 0, ?, 0, NULL)"
        await write(sql, user, guild, now, int(mu))
    board = await manager.command("leaderboard", ranking=ranking)
    [file] = (await manager.press(board, "Export as CSV")).attachments
    exported = re.findall(r"\n(\d),", (await file.read()).decode())
    assert re.findall(r"#(\d)", text_of(board)) == exported == ["1", "2", "2", "2", "5"]
