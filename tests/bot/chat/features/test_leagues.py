"""Tournaments with a name, a start time and a round length; latecomers, removals and champions."""

import asyncio
import re
from datetime import datetime
from unittest import mock

import pytest

from bot.store.champions import RecordChampion
from bot.tables.model import DAY, HOUR, MINUTE
from bot.tournaments.model import Stage
from harness.simulated import labels_of, plain, text_of
from tests.support.tournaments import TournamentDriver

WEEK = 7 * DAY


@pytest.fixture
def driver(world):
    return TournamentDriver(world)


def time_after(words, message):
    return int(re.search(rf"{words} <t:(\d+):f>", text_of(message))[1])


def now(world):
    return datetime.fromisoformat(world.env.backend.now_iso()).timestamp()


async def test_it_starts_by_itself_after_an_outage_and_says_when_it_ends(world, driver):
    await driver.sign_up(2, starts_in="1h", round_length="1d", rounds=2)
    starts = time_after("starts by itself on", driver.messages[0])
    assert starts == pytest.approx(now(world) + HOUR, abs=5)
    assert time_after("The tournament ends by", driver.messages[0]) == starts + 2 * DAY
    assert "Rounds of up to 1 day" in text_of(driver.messages[0])

    await world.restart(down_for=2 * HOUR)
    await world.wait(30)
    [(thread, _)] = await driver.playing()
    assert (await world.table(thread)).round_length == DAY
    ends = time_after("This round ends by", driver.messages[0])
    assert ends == pytest.approx(now(world) + DAY, abs=2 * MINUTE)

    await world.restart(down_for=5 * HOUR)
    await world.wait(4 * MINUTE)
    later = time_after("This round ends by", driver.messages[0])
    assert later == pytest.approx(ends + 5 * HOUR, abs=2 * MINUTE)
    assert time_after("The tournament ends by", driver.messages[0]) == later + DAY


async def test_a_far_start_is_waited_for_and_called_off_if_too_few_came(world, driver):
    both = await driver.says(world.person("Odd"), "new", pace="live", round_length="1h")
    assert "not both" in both and driver.messages == []
    await driver.sign_up(1, starts_in="3w")
    await world.wait(3 * WEEK - HOUR)
    assert "Join" in labels_of(driver.messages[0])
    await world.wait(HOUR + 30)
    assert "fewer than 2 people had joined" in text_of(driver.messages[0])


async def test_its_name_stays_text_as_far_as_the_list_of_champions(world, driver):
    astrid, _ = await driver.start(2, name="**@everyone**\u202e\n<#1>")
    shown = r"\*\*@everyone\*\* \<\#1\>"
    assert f"{shown}: round 1 of 1" in text_of(driver.messages[0])
    assert driver.threads[0].name == "**@everyone** <#1>: round 1, table 1"
    assert "Nobody has won" in await astrid.says("leaderboard", ranking="champions")
    await driver.play_round()
    assert f"wins {shown} with" in text_of(driver.messages[1])
    assert not any("@everyone" in message.content for message in driver.messages)

    [champion] = world.pinged()
    line = f"**{champion.name}** · {shown} · 2 players · <t:"
    await world.in_bot(world.app.store.database.write("DELETE FROM champions"))  # as 1.1 left it
    await world.in_bot(
        world.app.store.jobs.schedule(RecordChampion((await driver.tournament()).id))
    )
    await world.wait(30)
    first = await astrid.command("leaderboard")
    assert f"Latest champion: {line}" in text_of(first)
    assert line in text_of(await astrid.press(first, "Champions"))
    manager = world.person("Manager", manage_guild=True)
    listed = await manager.command("leaderboard", ranking="champions")
    [file] = (await manager.press(listed, labels_of(listed)[-1])).attachments
    assert f",{champion.name},**@everyone** <#1>,2" in (await file.read()).decode()
    await champion.press(await champion.command("forget"), "Delete my data")
    assert "Nobody has won" in await manager.says("leaderboard", ranking="champions")


async def test_a_latecomer_takes_the_place_of_a_player_who_is_removed(world, driver, caplog):
    caplog.set_level("INFO")
    await driver.start(2, rounds=2)
    [(thread, _)], (astrid, bahram) = await driver.playing(), driver.people
    late, manager = world.person("Late"), world.person("Manager", manage_guild=True)
    assert "first game is in round 2" in text_of(await late.press(driver.messages[0], "Join"))
    assert "first game is in round 2" in text_of(await late.press(driver.messages[0], "My table"))
    assert "Only the organiser" in await driver.says(late, "remove", member=bahram.member)

    assert "Bahram is out" in await driver.says(manager, "remove", thread, member=bahram.member)
    assert f"Manager removed <@{bahram.id}>" in text_of(driver.messages[1])
    assert world.pinged() == [bahram] and "removed by a moderator" in caplog.text
    assert f"channel {world.channel.id}): started by its organiser" in caplog.text
    assert "Bahram was removed from the tournament, and so is placed last" in world.log(thread)
    assert "cannot join it again" in await driver.says(bahram, "join")
    [(_, seated)] = await driver.playing()
    assert set(seated) == {astrid, late} and "Join" not in labels_of(driver.messages[0])

    assert "Late · 0 points · tie-break 0 · joined late" in await driver.says(late, "standings")
    results = await driver.results()
    assert await driver.points(astrid, bahram, late) == [6, 0, 0]
    assert (results["Bahram"]["Out"], results["Late"]["Round 1 table"]) == (
        "removed",
        "joined late",
    )


async def test_in_persian_its_times_are_dates_and_clock_times(driver):
    await driver.sign_up(2, language="fa", name="جام زمستان", starts_in="1d", round_length="1w")
    sign_up = text_of(driver.messages[0])
    await driver.command(driver.people[0], "start")
    assert "جام زمستان: نام‌نویسی" in sign_up and "هر مرحله حداکثر ۱ هفته" in sign_up
    for text in (sign_up, text_of(driver.messages[0])):
        assert re.findall(r"<t:\d+:(\w)>", text) == ["d", "t"]
    assert plain(driver.threads[0].name) == "جام زمستان، مرحلهٔ ۱، میز ۱"


def dying_after_opening(world, tables):
    """Every job is cut off, as by a kill, when the bot has opened this many more tables."""
    app, opened = world.app, []
    really_open = app.tables.open

    async def open_or_die(*arguments):
        if len(opened) == tables:
            await asyncio.shield(app.scheduler.stop())
        opened.append(await really_open(*arguments))

    return mock.patch.object(app.tables, "open", open_or_die)


@pytest.mark.slow
async def test_a_league_of_eight_ends_on_time(world, driver, monkeypatch):
    monkeypatch.setattr("bot.services.tournament_director.LOOK_SECONDS", DAY)  # for speed
    people = await driver.sign_up(8, name="Winter", starts_in="1d", round_length="1w", rounds=3)
    promised = time_after("The tournament ends by", driver.messages[0])
    assert promised == pytest.approx(now(world) + DAY + 3 * WEEK, abs=MINUTE)
    moderator, late = world.person("Mod", manage_guild=True), world.person("Late")
    await world.wait(DAY + 30)

    async def one_table_stalls(thread, first, second):
        """The first moves at once, the second after three days, and then the first never does."""
        await driver.take_turn(first, thread)
        await world.wait(3 * DAY)
        await driver.take_turn(second, thread)
        await world.wait(3 * DAY + 11 * HOUR)
        assert await world.mover(thread) is first
        await world.wait(HOUR + MINUTE)
        assert await world.table(thread) is None

    async def slowest_table():
        """Play out all of the round's tables but one."""
        slow, *others = await driver.playing()
        assert len(others) == 3
        for thread, _ in others:
            await world.play_out(thread)
        return slow[0], *slow[1]

    thread, staller, opponent = await slowest_table()
    await driver.command(late, "join")
    with dying_after_opening(world, tables=2):
        await one_table_stalls(thread, staller, opponent)
    results = await driver.results()
    assert [results[p.name]["Round 1 points"] for p in (staller, opponent, late)] == ["0", "6", "0"]
    assert len(await world.app.store.tournaments.open_tables((await driver.tournament()).id)) == 2
    await world.restart(down_for=DAY)
    await world.wait(MINUTE)

    paired = (await driver.tournament()).current
    before = await driver.points(staller, opponent)
    await moderator.admin("result", thread, winner=staller.member)
    assert await driver.points(staller, opponent) == [before[0] + 6, before[1] - 6]
    assert (await driver.tournament()).current.matches == paired.matches
    assert late in [someone for _, seated in await driver.playing() for someone in seated]

    for number in (2, 3):
        assert f"Winter: round {number} of 3" in text_of(driver.messages[0])
        await one_table_stalls(*await slowest_table())
    assert (await driver.tournament()).stage is Stage.FINISHED
    assert promised - 2 * DAY < now(world) <= promised  # though it was down for a day
    assert len(driver.threads) == 12
    assert sum(await driver.points(*people, late)) == (12 + 2) * 6  # the games and two byes
    best = next(iter(await driver.results()))
    assert f"**{best}** wins Winter" in text_of(driver.messages[-1])
    assert f"**{best}** · Winter · 9 players" in await late.says("leaderboard", ranking="champions")
