"""After `kill -9`, every table goes on from exactly where it stood."""

import asyncio
import re

import pytest

from tests.loopback.games import ScriptedGame
from tests.loopback.model import PATIENCE_SECONDS
from tests.loopback.people import Person
from tests.loopback.routing import respond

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
