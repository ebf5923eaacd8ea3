"""Tournaments as their organisers and players see them."""

from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from bot.tables.model import DAY
from bot.tournaments.model import MOST_ENTRANTS, Entrant, Stage
from engine import builtin_cards
from engine.game.state import result
from harness.simulated import labels_of, plain, text_of
from tests.support.tournaments import TournamentDriver


@pytest.fixture
def driver(world):
    return TournamentDriver(world)


@pytest.mark.slow
async def test_two_people_play_a_whole_tournament_by_buttons(world, driver):
    astrid, bahram = driver.people = world.person("Astrid"), world.person("Bahram")
    assert "Press **Join**" in await driver.says(astrid, "new")
    [sign_up] = driver.messages
    assert labels_of(sign_up) == ["Join", "Leave", "Start", "Tutorial"]
    for someone in (astrid, bahram):
        assert "You are in" in text_of(await someone.press(sign_up, "Join"))
    assert "Astrid, Bahram" in text_of(driver.messages[0])
    await astrid.press(sign_up, "Start")

    [(thread, seated)] = await driver.playing()
    assert "commitment" in world.log(thread)
    assert {someone for pings in world.pings(thread) for someone in pings} == {astrid, bahram}
    assert f"<#{thread.id}>" in text_of(driver.messages[0])
    found = text_of(await bahram.press(driver.messages[0], "My table"))
    assert f"You are playing Astrid in <#{thread.id}>" in found
    table = await world.table(thread)
    await world.play_on(channel=thread)

    places = result((await world.app.store.tables.get(table.id)).game).places
    best = seated[places.index(1)]
    standings, announcement = driver.messages
    assert standings.id == sign_up.id
    assert f"final standings**\n#1 {best.name} · 6 points" in text_of(standings)
    assert best.name in standings.attachments[0].description
    assert f"**{best.name}** wins the tournament with 6 points" in text_of(announcement)
    assert world.pings() == [[], [best]]
    assert "posted" in await driver.says(bahram, "new")


@pytest.mark.slow
async def test_five_people_each_sit_out_once_and_meet_everyone_once(driver):
    people = await driver.start(5, rounds=5)
    rounds = [await driver.play_round() for _ in range(5)]
    tables = [table for played in rounds for table in played]
    assert Counter(map(frozenset, tables)) == Counter(map(frozenset, combinations(people, 2)))
    assert len({thread.name for thread in driver.threads}) == 10
    results = await driver.results()
    assert [list(row.values()).count("bye") for row in results.values()] == [1] * 5
    assert sum(await driver.points(*people)) == 15 * 6
    assert f"**{next(iter(results))}** wins" in text_of(driver.messages[-1])


async def test_nine_people_finish_despite_a_dropout_and_a_restart_between_rounds(world, driver):
    people = await driver.start(9, rounds=3, table_size=4)
    *others, (last, _) = await driver.playing()
    for thread, _ in others:
        await driver.world.play_out(thread)
    dropout = others[0][1][0]
    await driver.confirm(dropout, "leave")
    await world.in_bot(world.app.scheduler.stop())
    await driver.world.play_out(last)
    assert await driver.playing() == []

    await world.restart(down_for=3600)
    await world.wait(30)
    for _ in range(2):
        tables = await driver.play_round()
        assert [len(table) for table in tables] == [4, 4]
        assert {*tables[0], *tables[1]} == set(people) - {dropout}
    assert len(driver.threads) == 7
    row = (await driver.results())[dropout.name]
    assert (row["Place"], row["Out"], row["Round 2 table"]) == ("9", "withdrew", "")
    assert len(driver.messages) == 2
    assert "wins the tournament" in text_of(driver.messages[-1])


async def test_a_sign_up_says_why_it_refuses(world, driver):
    astrid, bahram = world.person("Astrid"), world.person("Bahram")
    assert "has no tournament" in await driver.says(astrid, "join")
    await world.deny_bot(create_public_threads=True)
    assert "Create Public Threads" in await driver.says(astrid, "new")
    await world.deny_bot()
    await driver.command(astrid, "new")
    assert "Join" in labels_of(await driver.command(bahram, "new"))
    assert "not in this" in await driver.says(bahram, "leave")
    await driver.command(bahram, "join")
    assert "already in" in await driver.says(bahram, "join")
    assert "at least 2" in await driver.says(astrid, "start")
    for name in ("start", "cancel"):
        assert "Only the organiser, Astrid," in await driver.says(bahram, name)
    await driver.command(bahram, "leave")
    assert "Nobody yet" in text_of(driver.messages[0])

    await driver.command(world.person("Mod", manage_channels=True), "cancel")
    [notice] = driver.messages
    assert "cancelled" in text_of(notice)
    assert (labels_of(notice), notice.attachments) == ([], [])
    assert "is over" in await driver.says(bahram, "join")


async def test_its_tables_have_its_terms_and_its_commands_work_in_their_threads(world, driver):
    astrid, _ = await driver.start(2, pace="daily", cards="classic", rated=True)
    [(thread, _)] = await driver.playing()
    table = await world.table(thread)
    assert (table.pace, table.rated, table.cards) == ("daily", True, builtin_cards("classic"))
    assert "You are playing Bahram" in await driver.says(astrid, "standings", thread)
    assert "cannot be played" not in text_of(driver.messages[0])
    assert "text channel" in await driver.says(astrid, "new", thread)
    assert "too late" in await driver.says(world.person("Late"), "join")


@pytest.mark.parametrize("rated", [False, True])
async def test_cancelling_ends_its_games_but_is_no_way_out_of_a_rated_one(world, driver, rated):
    astrid, _ = await driver.start(2, rounds=2, rated=rated, cards="classic")
    [(thread, (first, _))] = await driver.playing()
    await driver.take_turn(first, thread)
    await driver.confirm(astrid, "cancel")
    assert "was cancelled" in text_of(driver.messages[1])
    assert len(await driver.play_round()) == int(rated)
    assert len(driver.threads) == 1


async def test_it_speaks_persian_and_text_mode_has_everything_in_words(driver):
    astrid, bahram, _ = await driver.start(3, language="fa")
    assert "مرحله ۱ (از ۲)" in text_of(driver.messages[0])
    assert driver.threads[0].name == "مسابقه، مرحلهٔ ۱، میز ۱"
    assert (await driver.command(astrid, "standings")).attachments
    await bahram.command("settings", text_mode=True, language="en")
    standings = await driver.command(bahram, "standings")
    assert not standings.attachments
    assert text_of(standings).count("points · tie-break 0") == 3


async def test_names_stay_text_and_follow_their_owners(world, driver):
    formula, marked = await driver.start(["=1+1", "**@everyone**"])
    assert r"\*\*@everyone\*\*" in text_of(driver.messages[0])
    assert "@everyone" not in driver.messages[0].content
    assert set(await driver.results()) == {"'=1+1", marked.name}
    await world.in_bot(world.app.store.rename(world.guild.id, formula.id, marked.name))
    names = [entrant.name for entrant in (await driver.tournament()).entrants]
    assert names == [marked.name] * 2
    assert r"\*\* (2)" in await driver.says(marked, "standings")


async def test_a_full_tournament_takes_nobody_else_and_its_standings_have_pages(world, driver):
    [astrid] = await driver.sign_up(1)
    crowd = tuple(Entrant(n, f"{n:_>32}") for n in range(1, MOST_ENTRANTS))

    async def change(step):
        await world.in_bot(world.app.tournaments.change((await driver.tournament()).id, step))

    await change(lambda t: replace(t, entrants=t.entrants + crowd))
    assert "is full" in await driver.says(world.person("Late"), "join")
    await driver.command(astrid, "standings")
    assert "and 98 more" in text_of(driver.messages[0])
    assert "Ties go to" in text_of(driver.messages[0])

    await change(lambda t: replace(t, stage=Stage.FINISHED))
    page = await driver.command(astrid, "standings")
    for _ in range(7):
        page = await astrid.press(page, "Next")
    assert "#128 " in text_of(page)


async def test_an_idle_sign_up_frees_its_channel_and_is_deleted_in_time(world, driver):
    await driver.sign_up(1)
    await world.wait(14 * DAY + 30)
    assert "idle for too long" in plain(driver.messages[0].content)
    await world.restart(down_for=90 * DAY)
    await world.wait(30)
    assert await driver.tournament() is None
