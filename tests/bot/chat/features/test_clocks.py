"""Clocks, pauses, and people who walk away, on Discord. `tests/bot/tables` has the rules."""

import re
from datetime import timedelta

import pytest

from bot.tables.model import DAY, HOUR, MINUTE
from harness.simulated import labels_of, menus_of, text_of
from tests.support.tournaments import TournamentDriver

TURN = 5 * MINUTE


def seconds_left(world):
    shown = int(re.search(r"<t:(\d+):R>", text_of(world.board()))[1])
    return shown - world.env.now().timestamp()


async def harbour(someone):
    return await someone.says("activate", card="harbour")


async def miss_a_third_turn(world):
    await world.change(seats=(await world.table()).with_seat(0, timeouts=2).seats)
    await world.wait(TURN + 1)


async def test_a_player_gets_one_reminder_and_then_a_cautious_move(world):
    first, second = await world.game(2)
    await world.arrange(gold=9, hand=["hoard", "attack"], front=["trade_ship"])
    assert seconds_left(world) == pytest.approx(TURN, abs=1)
    await world.wait(TURN - 5)
    assert world.log().count("nearly up") == 1
    assert world.pinged() == [first]
    await world.wait(10)
    assert world.pinged() == [first, second]
    assert re.search("activated Trade Ship.*\n.*ran out of time", text_of(world.board()))
    assert seconds_left(world) == pytest.approx(TURN - 5, abs=1)


async def test_an_outage_costs_no_time_and_gives_none(world):
    await world.game(2)
    await world.wait(2 * MINUTE)
    await world.restart(down_for=DAY)
    assert "ran out" not in world.log()
    assert seconds_left(world) == pytest.approx(3 * MINUTE, abs=1)
    await world.wait(3 * MINUTE + 1)
    assert "ran out" in world.log()


async def test_a_turn_keeps_its_length_when_the_hosts_clock_is_set_back(world, monkeypatch):
    await world.game(2)
    await world.wait(50)
    true_time = world.env.now
    monkeypatch.setattr(world.env, "now", lambda: true_time() - timedelta(hours=1))
    await world.wait(50)
    assert seconds_left(world) == pytest.approx(200, abs=25)
    await world.wait(180)
    assert "ran out" not in world.log()
    await world.wait(50)
    assert "ran out" in world.log()


async def test_a_quick_restart_redraws_nothing(world):
    await world.game(2)
    before = len(world.requests(path="/channels/"))
    await world.restart(down_for=10)
    assert len(world.requests(path="/channels/")) == before


async def test_time_stands_still_while_the_gateway_is_down(world):
    await world.game(2)
    await world.in_bot(world.env.bot.on_shard_disconnect(0))
    await world.wait(20 * MINUTE)
    await world.in_bot(world.env.bot.on_shard_resumed(0))
    await world.wait(MINUTE)
    assert "ran out" not in world.log()
    assert seconds_left(world) > 3 * MINUTE


async def test_after_three_time_outs_a_computer_plays_until_the_owner_returns(world):
    absent, present = await world.game(2)
    await miss_a_third_turn(world)
    await harbour(present)
    assert await world.mover() is present
    assert f"{absent.name} (computer)" in text_of(world.board())
    assert "no free seat" in await world.person("Volunteer").says("join")

    await absent.press(await absent.command("pass"), "Take a seat")
    await harbour(present)
    assert world.pinged() == [absent]


async def test_the_others_release_a_seat_and_a_volunteer_finishes_it(world):
    absent, second, third = await world.game(3)
    assert "Release" not in str(menus_of(await second.command("table"))[0].options)
    await miss_a_third_turn(world)
    await second.pick(await second.command("table"), "Release")
    await third.press(world.board(), f"Agree: Release {absent.name}'s seat")
    volunteer = world.person("Volunteer")
    await volunteer.press(world.board(), "Take a seat")
    assert len(volunteer.dms) == 1 and absent.dms == []
    await world.play_on(moves=4)
    await world.play_out()
    assert "Volunteer: " in text_of(world.board())


async def test_when_the_host_leaves_another_hosts_and_the_game_finishes(world):
    await world.game(2)
    host = world.people[(await world.table()).host]
    await host.press(await host.command("leave"), "Leave the game")
    assert "is now the host" in world.log()
    await world.play_out()
    assert "win" in text_of(world.board())


async def test_a_brief_pause_keeps_the_time_left_and_ends_by_itself(world):
    first, second = await world.game(2)
    await world.wait(MINUTE)
    await first.command("pause")
    assert "so you have proposed one" in await second.says("pause")
    await world.wait(15 * MINUTE + 1)
    assert "pause is over" in text_of(world.board())
    assert seconds_left(world) == pytest.approx(4 * MINUTE, abs=2)


async def test_a_majority_pauses_for_days_or_changes_the_pace(world):
    first, second, _ = await world.game(3)
    await first.pick(await first.command("table"), "Pause for up to a week")
    await second.press(world.board(), "Agree: Pause for up to a week")
    assert "<t:" in text_of(world.board()) and (await world.table()).pause
    await first.pick(await first.command("table"), "No clock")
    await second.pick(await second.command("table"), "No clock")
    assert (await world.table()).pace == "none"


async def test_a_vote_lapses_and_the_table_is_told(world):
    first, _ = await world.game(2, pace="live")
    await first.press(await first.command("end"), "End the game")
    await world.wait(16 * MINUTE)
    assert not [label for label in labels_of(world.board()) if "Agree" in label]
    assert "The vote to end the game lapsed" in await first.history()


async def test_a_vote_can_be_refused_or_withdrawn_on_the_board_or_under_more(world):
    first, second = await world.game(2)
    await first.press(await first.command("end"), "End the game")
    assert "Only whoever proposed" in text_of(
        await second.press(world.board(), "Withdraw: End the game")
    )
    await first.press(world.board(), "Withdraw: End the game")
    assert f"{first.name} withdrew the vote" in text_of(world.board())
    await first.pick(await first.command("table"), "No clock")
    await second.pick(await second.command("table"), "Refuse: Change the pace")
    assert "The vote to change the pace was refused" in text_of(world.board())
    assert (await world.table()).pace == "live"


async def test_no_pause_is_announced_where_no_clock_runs_and_one_that_began_can_be_ended(world):
    first, second = await world.game(2)
    await first.command("pause")
    await second.press(await second.command("leave"), "Leave the game")
    await first.press(await first.command("table"), "Resume")
    assert "nothing to pause" in await first.says("pause")
    assert "Pause" not in labels_of(await first.command("table"))


async def test_with_no_clock_a_seat_can_be_released_after_days(world):
    absent, waiting = await world.game(2, pace="none")
    await world.wait(2 * DAY)
    await waiting.pick(await waiting.command("table"), "Release")
    assert world.pinged() == [absent] and "within a day" in text_of(world.board())
    await world.wait(DAY + 1)
    assert absent.id not in (await world.table()).owners
    assert await world.mover() is waiting


async def test_a_daily_turn_arrives_as_a_new_dm_with_the_moves_since(world):
    first, second, third = await world.game(3, pace="daily")
    [old] = first.dms
    for someone in (first, second, third):
        await harbour(someone)
    [new] = first.dms
    assert new.id != old.id and new.attachments
    assert re.findall(r"(\w+) activated", text_of(new)) == [second.name, third.name]
    assert seconds_left(world) == pytest.approx(DAY, abs=1)


async def test_an_idle_lobby_closes(world):
    await world.lobby(2)
    await world.wait(HOUR + 1)
    assert await world.table() is None
    assert "idle for too long" in text_of(world.board())


async def test_a_chess_clock_waits_out_an_outage_reminds_once_and_ends_the_game(world):
    driver = TournamentDriver(world)
    await driver.start(2, round_length="30m")
    [(thread, (slow, other))] = await driver.playing()
    assert "Pause" not in labels_of(await slow.command("table", thread))
    assert "fixed length" in await slow.says("pause", thread)
    await world.wait(5 * MINUTE)
    await driver.take_turn(slow, thread)
    assert re.search(f"{slow.name} has (10 minutes|9 minutes 59)", text_of(world.board(thread)))
    private_board = await other.press(await other.command("table", thread), "Board")
    assert f"{slow.name} has " in text_of(private_board)
    await driver.take_turn(other, thread)
    await world.restart(down_for=DAY)
    await world.wait(10 * MINUTE - 10)
    assert world.log(thread).count("four fifths") == 1 and world.pinged(thread) == [slow]
    await world.wait(20)
    result = text_of(world.board(thread))
    assert f"a win for {other.name}" in result and f"{slow.name} ran out of time" in result
    assert await driver.points(slow, other) == [0, 6]
