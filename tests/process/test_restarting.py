"""After `kill -9`, every table goes on from exactly where it stood."""

import asyncio
import re
import signal

import pytest

from engine import Level, apply, choose
from engine.game.transcript import read_transcript, verify, write_transcript
from engine.game.views import own_view
from harness.loopback import adjustments
from harness.loopback.games import ScriptedGame
from harness.loopback.mishaps import OPENING_A_THREAD, Hold, Quota, on
from harness.loopback.model import PATIENCE_SECONDS
from harness.loopback.people import Person
from harness.loopback.routing import respond
from harness.loopback.seeding import last_move
from harness.loopback.tournament_players import TournamentPlayers

pytestmark = pytest.mark.slow


def table_of(world, *names):
    return ScriptedGame(world.add_channel(), [Person(world, name) for name in names])


async def game_under_way(world):
    game = table_of(world, "Astrid", "Bjorn")
    await game.open_lobby()
    await game.start()
    for _ in range(5):
        await game.move()
    await game.board()
    return game


async def as_players_see_it(game):
    """Each player's hand and panel. The deadline moves with a restart, so it is left out."""
    seen = []
    for person in game.people:
        hand, panel = await person.run(game.channel, "nar hand"), await game.panel(person)
        text = re.sub(r"<t:\d+", "", panel.text)
        seen.append((hand.content, hand.attachments[0].description, text, panel.controls))
    return seen


async def test_a_game_goes_on_to_its_final_score(bot, loopback):
    await bot.start()
    game = await game_under_way(loopback.world)
    await game.channel.until(lambda: len(game.channel.messages) == 2)  # the last board is deleted
    before, messages = await as_players_see_it(game), list(game.channel.messages)

    await bot.kill()
    await bot.start()

    assert await as_players_see_it(game) == before
    assert list(game.channel.messages) == messages
    final = await game.play_to_the_end()
    assert "Astrid" in final.content
    assert "Bjorn" in final.content
    assert loopback.refused == []


async def test_a_game_of_jarls_that_is_killed_at_its_first_choices_ends_and_verifies(bot, seat):
    party, kills = await seat(cards="jarls"), 0
    await bot.start()
    while (table := await party.shown()).open:
        answer = choose(own_view(table.game), Level.NORMAL)
        panel, button = await party.aim(table, answer, party.board)
        if table.game.turn.asking and kills < 2:
            await bot.kill()
            await bot.start()
            kills += 1
            assert (await party.shown()).game == table.game
        await (await party.mover(table).press(panel, button)).reply()
        assert (await party.stored()).game == apply(table.game, answer)

    transcript = write_transcript(table.game, bytes.fromhex(table.seed), table.salt)
    assert kills == 2 and table.game.over and verify(read_transcript(transcript)) == table.game


async def test_a_lobby_keeps_its_host_and_its_people(bot, loopback):
    await bot.start()
    game = table_of(loopback.world, "Astrid", "Bjorn")
    await game.open_lobby()

    await bot.kill()
    await bot.start()

    latecomer = Person(loopback.world, "Cnut")
    await latecomer.run(game.channel, "nar join")
    game.people.append(latecomer)
    await game.start()
    final = await game.play_to_the_end()
    for person in game.people:
        assert person.user.name in final.content
        assert [hand.has_picture for hand in person.dm.messages.values()] == [True]
    assert loopback.refused == []


@pytest.mark.parametrize("board_arrives", [False, True], ids=["post lost", "reply lost"])
async def test_a_move_whose_board_was_on_its_way_is_shown_once(bot, loopback, board_arrives):
    await bot.start()
    game = table_of(loopback.world, "Astrid", "Bjorn")
    await game.open_lobby(cards="classic")  # in which no first move gives another action
    await game.start()
    await game.board()
    posted = len(game.channel.posted)
    posting, killed = asyncio.Event(), asyncio.Event()

    async def hold_the_board(route, request, proceed):
        if request.method != "POST" or request.match_info.get("channel") != str(game.channel.id):
            return await proceed()
        if board_arrives:
            await proceed()
        posting.set()
        await killed.wait()
        return respond(None)

    loopback.interceptors.append(hold_the_board)
    await game.move()
    await asyncio.wait_for(posting.wait(), PATIENCE_SECONDS)
    await bot.kill()
    killed.set()
    loopback.interceptors.clear()
    await bot.start()

    board = await game.board()
    messages = game.channel.messages.values()
    await game.channel.until(lambda: [m for m in messages if m.has_picture] == [board])
    assert len(game.channel.posted) == posted + 1


async def test_a_feature_hears_of_an_ending_though_the_bot_dies_with_the_last_move(bot, seat):
    party = await seat(progress=1)
    table, last = await party.stored(), last_move(players=2)
    bot.adjust(adjustments.hearing_endings, adjustments.dying_at_an_ending)
    await bot.start()
    await party.type(table, last)
    assert await bot.until_it_exits() == -signal.SIGKILL
    assert adjustments.ENDING_REPORT not in bot.output

    await bot.start()
    await bot.until_logged(f"{adjustments.ENDING_REPORT} {table.id}")
    assert (await party.shown()).game.over


async def test_a_round_whose_threads_come_slowly_opens_once_despite_a_kill(bot, loopback, world):
    people = [Person(world, name) for name in ("Astrid", "Bjorn", "Cnut", "Dagny")]
    players = TournamentPlayers(world, world.add_channel(), people, bot.database)
    hold, quota = Hold(on(OPENING_A_THREAD)), Quota(on(OPENING_A_THREAD), allowed=1, seconds=10)
    loopback.interceptors += [hold, quota]
    await bot.start()
    await people[0].run(players.channel, "nar-tournament new")
    for person in people:
        await person.run(players.channel, "nar-tournament join")
    await people[0].run(players.channel, "nar-tournament start")
    await hold.reached()
    await bot.kill()
    hold.release()

    await bot.start()
    async with asyncio.timeout(PATIENCE_SECONDS):
        while len(players.parties) < 2:
            await players.new_parties(await players.look())
            await asyncio.sleep(0.1)
    assert len(players.threads) == 2
    for party in players.parties.values():
        table = await party.until_stored(lambda stored: stored.clock.running_since)
        assert party.shows(0)
        assert table.clock.spent == 0
