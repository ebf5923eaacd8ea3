"""A server has only so many active threads, so those of finished games are archived."""

import pytest

from bot.tables.model import HOUR, MINUTE
from harness.simulated import text_of
from tests.support.tournaments import TournamentDriver


def active(world):
    channels = world.env.backend.channels.values()
    return [c.id for c in channels if c.is_thread and not c.thread_metadata.archived]


def room_for(world, threads):
    def one_too_many(method, body, files):
        opening = method == "POST" and "auto_archive_duration" in body
        return opening and len(active(world)) >= threads

    return world.refusing(one_too_many, 400, 160006)


@pytest.mark.parametrize("room", [3, 2, 1])
async def test_every_game_of_a_tournament_is_played_however_little_room_there_is(world, room):
    driver, played = TournamentDriver(world), 0
    with room_for(world, room):
        await driver.start(4, rounds=2)
        for _ in range(4):
            if room == 1:
                await world.wait(20 * MINUTE * (played == 0) + MINUTE + 1)
            played += len(await driver.play_round())
    assert played == 4 and "wins the tournament" in text_of(driver.messages[-1])
    assert all("win" in text_of(world.board(thread)) for thread in driver.threads)


async def test_a_thread_is_archived_an_hour_after_its_last_game(world):
    host, guest = await world.lobby(1, thread=True, pace="none"), world.person("Bahram")
    thread = world.thread()
    await guest.command("join", thread)
    await host[0].command("start", thread)
    await world.play_out(thread)
    await world.wait(HOUR - MINUTE)
    await world.game([host[0], guest], thread, pace="none")
    await world.wait(2 * MINUTE)
    assert active(world) == [thread.id]
    await world.play_out(thread)
    await world.restart()
    await world.wait(HOUR + MINUTE)
    assert active(world) == []


async def test_no_room_is_made_by_archiving_a_table_in_play(world):
    await world.lobby(1, thread=True)
    with room_for(world, 1):
        assert "thread" in await world.person("Bahram").says("new", thread=True)
    assert active(world) == [world.thread().id]
    assert len(await world.app.store.tables.open_in_guild(world.guild.id)) == 1
