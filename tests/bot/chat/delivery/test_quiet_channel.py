"""One live board, one ping a turn, and silence otherwise."""

import discord

from harness.simulated import text_of

SILENT = discord.MessageFlags(silent=True).value


async def harbour(someone):
    await someone.command("activate", card="harbour")


async def test_a_new_turn_posts_the_board_with_its_ping_and_deletes_the_one_before(world):
    people = await world.game(3)
    for someone in people:
        old = world.board()
        await harbour(someone)
        assert len(world.messages()) == 2 and old.id not in [m.id for m in world.messages()]
    told = [line.split()[0] for line in text_of(world.board()).splitlines() if "activated" in line]
    assert told == [people[1].name, people[2].name] and world.pinged() == [people[0]]
    assert "Fair-shuffle commitment" in text_of(world.messages()[0])


async def test_whatever_else_happens_a_player_is_pinged_once_for_their_turn(world):
    first, second, third = await world.game(3)
    await world.arrange(hand=["war_horn"])
    board = world.board()
    await first.command("play", card="war horn")
    await second.command("pause")
    await second.command("pause")
    await second.pick(await second.command("table"), "No clock")
    await third.press(await third.command("leave"), "Leave the game")
    await world.restart()
    assert world.board().id == board.id
    await second.command("board")
    assert world.pings() == [[], [first], []]


async def test_the_last_person_is_pinged_when_the_other_leaves_and_then_plays_in_peace(world):
    leaver, last = await world.game(2)
    await leaver.press(await leaver.command("leave"), "Leave the game")
    await harbour(last)
    assert world.pings() == [[], [leaver], [last]]


async def test_a_threat_that_is_withdrawn_and_made_again_pings_once(world):
    slow, waiting = await world.game(2, pace="none")
    await world.wait(3601)
    for _ in range(3):
        await waiting.pick(await waiting.command("table"), "Release")
        assert "will be released" in text_of(world.board())
        await waiting.pick(await waiting.command("table"), "Withdraw")
    assert world.pings() == [[], [slow], [slow]]


async def test_a_message_that_addresses_nobody_is_silent(world):
    first, _ = await world.game(2)
    await first.command("board")
    await world.play_on(moves=6)
    await world.play_out()
    silent = [bool(post.get("flags", 0) & SILENT) for post in world.posts()]
    assert silent == [not pinged for pinged in world.pings()]
    assert silent[:3] == [True, False, True] and silent[-1]


async def test_a_grave_notice_pings_once_and_stays_until_its_player_has_acted(world):
    absent, second, third = await world.game(3)
    await world.wait(301)
    assert world.pings()[1:] == [[absent], [absent], [absent, second]]  # turn, reminder, time-out
    await harbour(second)
    assert "ran out of time" in text_of(world.board()) and world.pinged() == [third]
    await harbour(third)
    assert "ran out of time" in text_of(world.board())
    await harbour(absent)
    assert "ran out of time" not in text_of(world.board())


async def test_a_notice_to_another_player_does_not_ping_the_mover_again(world):
    first, shy = await world.game(2)
    world.fail("*", f"/channels/{shy.dm.id}/*", 403, code=50007, times=None)
    await shy.command("settings", language="fa")
    assert world.pings()[1:] == [[first], [shy]] and len(world.messages()) == 2


async def test_the_commitment_is_posted_again_if_the_lobby_was_deleted(world):
    host, _ = await world.lobby(2)
    await world.delete_message(world.board())
    await host.command("start")
    assert "Fair-shuffle commitment" in text_of(world.messages()[0])
