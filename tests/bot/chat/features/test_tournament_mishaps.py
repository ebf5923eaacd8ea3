"""Nothing stalls a tournament, and nothing makes it do a thing twice."""

from unittest import mock

import pytest
from msgspec.structs import replace

from bot.chat.delivery.failures import Undelivered
from bot.chat.features.tournament_jobs import advance
from bot.store.database import Unavailable
from bot.store.tournaments import AdvanceTournament
from bot.tables.model import DAY, HOUR, MINUTE
from bot.tournaments.model import CancelReason, Stage
from harness.simulated import UNMETERED, text_of
from tests.support.tournaments import TournamentDriver


@pytest.fixture
def driver(world):
    return TournamentDriver(world)


async def first_table(driver, people=2, **options):
    await driver.start(people, **{"rounds": 2} | options)
    thread, seated = (await driver.playing())[0]
    return thread, *seated


async def round_number(driver):
    return len((await driver.tournament()).rounds)


async def forget(someone):
    await someone.press(await someone.command("forget"), "Delete my data")


@pytest.mark.slow
async def test_whoever_misses_a_whole_game_is_dropped(world, driver):
    thread, present, absent = await first_table(driver, 3)
    for _ in range(3):
        await driver.take_turn(present, thread)
        await world.wait(5 * MINUTE + 1)
    await driver.world.play_out(thread)
    [(_, seated)] = await driver.playing()
    assert set(seated) == set(driver.people) - {absent}
    assert await driver.points(present, absent) == [6, 0]
    assert "missed a whole game" in text_of(await absent.press(driver.messages[0], "My table"))


@pytest.mark.slow
async def test_it_ends_with_no_winner_if_nobody_comes(world, driver):
    await first_table(driver)
    await world.wait(31 * MINUTE)
    assert "no winner" in text_of(driver.messages[-1])


async def test_a_withdrawal_gives_the_game_to_the_one_who_stays(driver):
    _, leaver, stayer = await first_table(driver)
    await driver.confirm(leaver, "leave")
    assert f"**{stayer.name}** wins" in text_of(driver.messages[-1])
    assert "ended early" in text_of(driver.messages[-1])


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_thread_is_a_draw(world, driver, while_down):
    thread, *people = await first_table(driver)
    async with world.deaf(while_down):
        await world.delete_channel(thread)
    await world.wait(5 * MINUTE)
    assert await round_number(driver) == 2
    assert await driver.points(*people) == [3, 3]


@pytest.mark.slow
async def test_a_pause_runs_out(world, driver):
    thread, first, _ = await first_table(driver)
    await first.command("pause", thread)
    assert (await world.table(thread)).pause
    await world.wait(46 * MINUTE)
    assert (await driver.tournament()).stage is Stage.FINISHED


async def test_a_person_at_their_limit_of_tables_still_gets_one(world, driver):
    await world.restart(limits=replace(UNMETERED, tables_per_person=1, tables_per_server=1))
    astrid, bahram = await driver.sign_up(2)
    await astrid.command("new")
    await driver.command(astrid, "start")
    assert [set(seated) for _, seated in await driver.playing()] == [{astrid, bahram}]


async def test_a_locked_thread_is_waited_for_and_then_called_off(world, driver):
    thread, *people = await first_table(driver)
    await driver.lock(thread)
    await world.wait(10 * MINUTE)
    assert "cannot be played" in text_of(driver.messages[0])
    assert await round_number(driver) == 1
    await world.wait(12 * MINUTE)
    assert await round_number(driver) == 2
    assert await driver.points(*people) == [3, 3]


async def test_a_thread_that_is_unlocked_in_time_plays_on(world, driver):
    thread, *_ = await first_table(driver)
    await driver.lock(thread)
    await world.wait(14 * MINUTE)
    await driver.lock(thread, locked=False)
    await world.wait(9 * MINUTE)
    assert await world.table(thread)
    assert "cannot be played" not in text_of(driver.messages[0])


@pytest.mark.parametrize("of", ["the bot", "Discord"])
async def test_an_outage_costs_nobody_a_game(world, driver, of, monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.retries.RETRY_SECONDS", (MINUTE,))
    thread, first, _ = await first_table(driver)
    if of == "Discord":
        world.fail("*", "/channels/*", 503, times=10**6)
    await driver.take_turn(first, thread)
    await (world.wait(25 * MINUTE) if of == "Discord" else world.restart(down_for=DAY))
    world.mend()
    await world.wait(2 * MINUTE)
    table = await world.table(thread)
    assert (table.game.to_move, table.seats[1].timeouts, table.stalled) == (1, 0, False)


async def test_a_server_in_an_outage_is_waited_for(world, driver):
    thread, *_ = await first_table(driver)
    server = world.env.bot.get_guild(world.guild.id)
    server.unavailable = True
    await world.in_bot(world.env.bot.on_guild_unavailable(server))
    await world.wait(HOUR)
    server.unavailable = False
    await world.in_bot(world.env.bot.on_guild_available(server))
    table = await world.table(thread)
    assert (table.move_number, table.stalled) == (0, False)


async def test_a_table_that_waits_for_its_first_board_is_not_called_blocked(world, driver):
    with mock.patch.object(world.app.presenter, "show"):
        await driver.start(2)
        await world.in_bot(advance(world.app, AdvanceTournament((await driver.tournament()).id)))
    assert "cannot be played" not in text_of(driver.messages[0])


async def test_a_refused_thread_is_asked_for_again(world, driver):
    world.fail("POST", "/channels/*/threads", 403, 50013)
    await driver.start(2)
    assert "cannot be played" in text_of(driver.messages[0])
    await world.wait(4 * MINUTE)
    assert len(await driver.playing()) == 1
    assert await round_number(driver) == 1


@pytest.mark.slow
async def test_it_is_cancelled_if_no_thread_can_ever_be_opened(world, driver):
    world.fail("POST", "/channels/*/threads", 403, 50013, times=10**6)
    await driver.start(2, rounds=3)
    await world.env.advance_time(17 * MINUTE)
    assert "would not let me open its threads" in text_of(driver.messages[-1])
    assert len(world.requests("POST", "/threads")) == 6


async def test_an_unreadable_table_is_a_draw(world, driver, logged_errors):
    thread, *people = await first_table(driver)
    await world.in_bot(world.app.store.database.write("UPDATE tables SET record = '{'"))
    await people[0].command("pass", thread)
    await world.wait(30)
    assert await round_number(driver) == 2
    assert await driver.points(*people) == [3, 3]
    logged_errors.clear()


async def test_a_round_that_is_cut_short_as_it_opens_is_completed_once(world, driver):
    astrid, *_ = await driver.sign_up(6)
    add, added = world.app.store.tables.add, []

    async def add_only_one(table):
        if added:
            raise Unavailable("store-full")
        added.append(await add(table))

    with mock.patch.object(world.app.store.tables, "add", add_only_one):
        await driver.command(astrid, "start")
        await world.restart()
    await world.wait(30)
    seated = [someone for _, table in await driver.playing() for someone in table]
    assert (len(driver.threads), len(seated), set(seated)) == (3, 6, set(driver.people))


@pytest.mark.parametrize("arrives", [False, True])
async def test_an_uncertain_post_ends_up_in_the_channel_once(world, driver, arrives):
    post, markers = world.app.transport.post, set()

    async def doubtful(channel, screen, marker, **options):
        if channel != world.channel.id or marker in markers:
            return await post(channel, screen, marker, **options)
        markers.add(marker)
        if arrives:
            await post(channel, screen, "expired-" + marker[-8:])
        raise Undelivered("no answer")

    with mock.patch.object(world.app.transport, "post", doubtful):
        await driver.start(2)
        await driver.play_round()
        await world.wait(MINUTE)
    standings, announcement = map(text_of, driver.messages)
    assert "final standings" in standings
    assert "wins the tournament" in announcement


async def test_a_deleted_sign_up_comes_back_and_a_refused_one_is_not_hammered(world, driver):
    [astrid] = await driver.sign_up(1)
    await world.delete_message(driver.messages[0])
    world.fail("POST", "/channels/*/messages", 403, 50013, times=10**6)
    await driver.command(astrid, "standings")
    await world.wait(12 * HOUR)
    assert len(world.posts()) == 6
    world.mend()
    await driver.command(astrid, "standings")
    [sign_up] = driver.messages
    assert "Astrid" in text_of(sign_up)


async def test_standings_that_can_no_longer_be_edited_are_replaced(world, driver):
    await driver.sign_up(1)
    world.fail("PATCH", "/channels/*/messages/*", 400, 30046)
    await driver.command(world.person("Bahram"), "join")
    [sign_up] = driver.messages
    assert "Astrid, Bahram" in text_of(sign_up)


async def test_forgetting_the_organiser_hands_it_on_and_leaves_no_trace(world, driver):
    astrid, bahram, cyrus = await driver.start(3, rounds=2, table_size=3)
    await forget(astrid)
    await world.wait(30)
    assert "Astrid" not in world.stored()
    assert str(astrid.id) not in world.stored()
    assert "Astrid" not in text_of(driver.messages[0])
    assert (await driver.tournament()).organiser.id == bahram.id
    await driver.play_round()
    assert [set(seated) for _, seated in await driver.playing()] == [{bahram, cyrus}]
    await driver.play_round()

    posts = len(world.posts())
    for someone in (bahram, cyrus):
        await forget(someone)
        assert someone.name not in world.stored()
        assert str(someone.id) not in world.stored()
    await world.wait(30)
    assert len(world.posts()) == posts


@pytest.mark.parametrize("gone", ["channel", "server"])
async def test_it_ends_when_its_place_is_gone(world, driver, gone):
    await first_table(driver)
    await (world.delete_channel(world.channel) if gone == "channel" else world.remove_bot())
    await world.wait(MINUTE)
    assert (await driver.tournament()).cause is CancelReason.CHANNEL_GONE
    assert await world.app.store.tables.open_in_guild(world.guild.id) == []
    assert await world.app.store.jobs.due(1e12, 0) == []


async def test_leaving_a_server_removes_its_tournaments(world, driver):
    await first_table(driver)
    await world.remove_bot()
    await world.restart(down_for=31 * DAY)
    await world.wait(MINUTE)
    assert "Astrid" not in world.stored()
    assert str(world.guild.id) not in world.stored()
