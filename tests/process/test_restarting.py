"""After `kill -9`, every table goes on from exactly where it stood."""

import asyncio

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
    """Each player's hand, by its text and alt text, and their choices."""
    seen = []
    for person in game.people:
        hand = await person.run(game.channel, "nar hand")
        seen.append((hand.content, hand.attachments[0].description, await game.offers(person)))
    return seen


async def test_a_game_goes_on_to_its_final_score(bot, loopback):
    await bot.start()
    game = await game_under_way(loopback.world)
    before, messages = await as_players_see_it(game), list(game.channel.messages)

    await bot.kill()
    await bot.start()

    assert await as_players_see_it(game) == before
    assert list(game.channel.messages) == messages
    final = await game.play_to_the_end()
    assert "Astrid" in final.content
    assert "Bjorn" in final.content
    assert loopback.refused == []
    assert "Traceback" not in bot.output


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
    game = await game_under_way(loopback.world)
    shown = len(game.channel.messages)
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

    await game.move()
    board = await game.board()
    messages = game.channel.messages.values()
    await game.channel.until(lambda: [m for m in messages if m.has_picture] == [board])
    assert len(messages) == shown + 2
