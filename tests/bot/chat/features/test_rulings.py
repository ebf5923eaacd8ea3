"""`/nar-admin result`, from the command to the board, the statistics and the standings."""

import logging

from bot.tables.model import HOUR, MINUTE
from harness.simulated import plain, text_of
from tests.support.tournaments import TournamentDriver


async def test_a_running_game_is_awarded_then_voided_and_its_players_are_told(world, caplog):
    caplog.set_level(logging.INFO)
    moderator = world.person("*Mod*", manage_guild=True)
    assert "No game has been played here" in text_of(await moderator.admin("result"))
    first, second = await world.game(rated=True, cards="saga")
    assert "did not play" in text_of(await moderator.admin("result", winner=moderator.member))
    assert await world.table()

    reply = await moderator.admin("result", winner=second.member)
    assert f"awarded to {second.name}" in text_of(reply)
    assert rf"\*Mod\*, a moderator, awarded this game to {second.name}" in world.log()
    assert [first, second] in world.pings()
    assert f"{second.name} wins, by a moderator's" in world.log()
    assert f"{second.name} is now rated 1605" in world.log()

    await first.command("new")  # a lobby does not hide the game before it
    await world.restart()
    await moderator.admin("result")
    assert "A moderator voided this game" in world.log() and "now rated" not in world.log()
    assert world.pinged() == [first, second] and (await world.table()).open
    assert "Nobody" in await first.says("leaderboard")
    assert "a moderator awarded the game to seat 2" in caplog.text
    assert "a moderator voided the game" in caplog.text


async def test_a_finished_game_shows_its_corrected_result_on_the_board_and_in_its_replay(world):
    moderator = world.person("Mod", manage_guild=True)
    people = await world.game(rated=True, cards="saga")
    await world.play_out()
    [loser] = [p for p in people if f"{p.name} wins" not in world.log()]
    await moderator.admin("result", winner=loser.member)

    board = world.messages()[-2]
    replay = await loser.press(board, "Replay")
    end = await loser.press(await loser.press(replay, "Step through the game"), "Last")
    for message in (board, replay, end):
        assert f"{loser.name} wins, by a moderator's decision.\n#1 {loser.name}" in text_of(message)
        assert not any("wins with" in plain(a.description or "") for a in message.attachments)


async def test_being_forgotten_does_not_let_a_moderator_void_their_own_loss(world):
    moderator = world.person("Mod", manage_guild=True)
    await world.game([moderator, world.person("Rival")], rated=True, cards="saga")
    assert "another moderator" in text_of(await moderator.admin("result"))
    await moderator.use(world.post_controls(world.channel, "n2:forget"), "n2:forget")
    assert await world.table() is None
    assert "another moderator" in text_of(await moderator.admin("result"))


async def test_the_players_are_told_once_when_discord_takes_messages_again(world):
    moderator = world.person("Mod", manage_guild=True)
    await world.game(language="fa")
    await world.deny_bot(send_messages=True)
    await moderator.admin("result")
    await world.restart()
    await world.deny_bot()
    await world.wait(HOUR + 60)
    assert world.log().count("Mod، از مدیران سرور، این بازی را باطل کرد") == 1


async def test_a_correction_changes_a_finished_tournaments_champion(world):
    moderator, cup = world.person("Mod", manage_guild=True), TournamentDriver(world)
    await cup.start(2, round_length="30m")
    [(thread, (absent, stayer))] = await cup.playing()
    await world.wait(15 * MINUTE + 30)  # which drops the first for never moving
    assert f"**{stayer.name}** wins the tournament" in world.log()

    await moderator.admin("result", thread, winner=absent.member)
    assert await cup.points(absent, stayer) == [6, 0]
    assert f"**{absent.name}** wins the tournament" in world.log()
    assert f"**{stayer.name}** wins the tournament" not in world.log()
    assert "Mod, a moderator, changed the result" in world.log()
    assert [stayer, absent] in world.pings()
    champions = world.app.store.champions
    assert [champion.user for champion in await champions.latest(world.guild.id)] == [absent.id]

    await moderator.admin("result", thread)
    assert await cup.points(absent, stayer) == [0, 0]
    assert await champions.latest(world.guild.id) == []
