"""How games, challenges and tournaments end when people or channels go, and what is said of it."""

import pytest

from bot.tables.model import MINUTE, Status
from bot.tournaments.model import CancelReason
from harness.simulated import buttons_of, labels_of, text_of
from tests.support.tournaments import TournamentDriver


@pytest.fixture
def driver(world):
    return TournamentDriver(world)


async def test_the_second_to_leave_a_rated_game_of_three_ends_it_at_once(world):
    first, leaver, stayer = await world.game(3, rated=True, cards="classic")
    await first.press(await first.command("leave"), "Leave the game")
    question = await leaver.command("leave")
    assert "ends at once" in text_of(question)
    board = world.board()
    await leaver.press(question, "Leave the game")
    assert world.board().id != board.id  # posted afresh, since nobody was waiting for the end
    assert f"a win for {stayer.name}" in text_of(world.board())
    assert (await world.app.store.records.career(world.guild.id, stayer.id)).wins == 1


@pytest.mark.parametrize("where", ["board", "panel", "end", "leave", "table"])
async def test_the_win_is_claimed_while_the_computer_minds_the_other_seat(world, where):
    away, stayer = await world.game(2, rated=True, cards="classic")
    await world.change(seats=(await world.table()).with_seat(0, timeouts=2).seats)
    await world.wait(5 * MINUTE + 1)
    if where == "board":
        assert "cannot claim" in text_of(await away.press(offer := world.board(), "Claim the win"))
    elif where == "panel":
        offer = await stayer.panel()
    else:
        assert "Claim the win" not in labels_of(await away.command(where))
        offer = await stayer.command(where)
    await stayer.press(offer, "Claim the win")
    assert f"a win for {stayer.name}" in text_of(world.board())


async def test_whoever_proposes_a_vote_is_told_so_and_whoever_joins_it_is_counted(world):
    pauser, proposer, voter, _ = await world.game(4)
    await pauser.command("pause")
    assert "Restart the clock? 1 of the 3 needed" in await proposer.says("pause")
    assert "vote is counted" in await voter.says("pause")
    ending = await proposer.press(await proposer.command("end"), "End the game")
    assert "You have proposed a vote" in text_of(ending)


async def test_a_tournaments_leaver_is_told_what_it_costs_there(driver):
    await driver.start(3, table_size=3, rounds=2)
    [(thread, (moved, unmoved, _))] = await driver.playing()
    await driver.take_turn(moved, thread)
    assert "dropped from the tournament" in await unmoved.says("leave", thread)
    question = await moved.command("leave", thread)
    assert "cannot come back" in text_of(question) and "does not withdraw" in text_of(question)
    await moved.press(question, "Leave the game")
    assert "volunteer" not in driver.world.log(thread)
    assert "Your game is over" in await driver.says(moved, "standings")
    assert "You are playing" in await driver.says(unmoved, "standings")


async def test_a_locked_table_is_called_off_also_if_one_of_its_players_has_withdrawn(driver):
    await driver.start(3, table_size=3, rounds=1)
    [(thread, (leaver, *_))] = await driver.playing()
    await driver.confirm(leaver, "leave")
    await driver.lock(thread)
    await driver.world.wait(3 * MINUTE)
    await driver.world.wait(18 * MINUTE)
    assert not (await driver.tournament()).open


@pytest.mark.parametrize("cards", ["classic", "saga"])
async def test_cancelling_closes_a_rated_game_in_which_only_the_clock_has_moved(driver, cards):
    organiser, _ = await driver.start(2, rated=True, cards=cards)
    await driver.world.wait(5 * MINUTE + 1)
    await driver.confirm(organiser, "cancel")
    assert await driver.playing() == []


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize("stage", ["sign-up", "last round"])
async def test_a_tournament_is_cancelled_when_its_channel_goes(world, driver, stage, while_down):
    await (driver.sign_up(2) if stage == "sign-up" else driver.start(2, rounds=1))
    async with world.deaf(while_down):
        await world.delete_channel(world.channel)
    assert (await driver.tournament()).cause is CancelReason.CHANNEL_GONE
    assert await world.app.store.tables.open_in_guild(world.guild.id) == []


async def test_a_sign_up_is_cancelled_when_the_bot_is_removed(world, driver):
    await driver.sign_up(2)
    await world.remove_bot()
    assert (await driver.tournament()).cause is CancelReason.CHANNEL_GONE


@pytest.mark.parametrize("how", ["button", "command"])
async def test_a_decline_pings_the_challenger_once(world, how):
    astrid, bahram = world.person("Astrid"), world.person("Bahram")
    await astrid.command("new", opponent=bahram.member)
    world.fail("POST", "/channels/*/messages", 503)
    await (bahram.press(world.board(), "Decline") if how == "button" else bahram.command("leave"))
    await world.wait(2 * MINUTE)
    assert world.pinged() == [astrid] and world.log().count("Bahram declined your challenge") == 1


async def test_a_rematch_does_not_accept_a_rated_challenge(world):
    astrid, bahram = await world.game(2, cards="classic")
    await world.play_out()
    result = world.board()
    await astrid.command("new", opponent=bahram.member, rated=True, cards="classic")
    assert "Rated" in text_of(await bahram.press(result, "Rematch"))
    assert (await world.table()).status is Status.LOBBY


async def test_join_is_refused_on_a_lobby_whose_stakes_have_since_changed(world):
    astrid, bahram = await world.lobby(2, rated=True, cards="classic")
    [join, *_] = buttons_of(world.board())
    question = await astrid.press(world.board(), "Add a computer")
    assert "makes this game casual" in text_of(question)
    await astrid.press(question, "Easy")
    stale = world.post_controls(world.channel, join.custom_id)
    assert "no longer rated" in text_of(await bahram.use(stale, join.custom_id))
    assert (await world.table()).owners == [astrid.id]


async def test_only_someone_who_could_join_the_channels_table_is_told_to(world):
    astrid, bahram, cyrus = map(world.person, ("Astrid", "Bahram", "Cyrus"))
    await astrid.command("new", opponent=bahram.member)
    told = ["/nar join" in await someone.says("new") for someone in (astrid, bahram, cyrus)]
    assert told == [False, True, False]
    await bahram.command("join")
    assert "/nar join" not in (refusal := await cyrus.says("new")) and "thread:True" in refusal
