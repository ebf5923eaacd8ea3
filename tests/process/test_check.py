"""`/nar-admin check` on the real process, which may be killed in the middle of it."""

import sqlite3
from contextlib import closing

import pytest

from harness.loopback.mishaps import OPENING_A_THREAD, POSTING, Hold, on
from harness.loopback.model import Permission
from harness.loopback.people import Person

pytestmark = pytest.mark.slow


@pytest.fixture
def channel(world):
    return world.add_channel()


@pytest.fixture
def manager(world, channel):
    manager = Person(world, "Astrid")
    world.add_role(channel.guild, manager.user, Permission.MANAGE_GUILD)
    return manager


def thread_of(channel):
    [thread] = [each for each in channel.guild.channels.values() if each.parent is channel]
    return thread


async def checked(manager, channel):
    """The command's interaction, and the report that follows a press."""
    command = await manager.send(channel, "nar-admin check")
    [panel] = (await command.until(lambda: command.follow_ups)).values()
    press = await manager.click(panel, "Finish the check")
    [report] = (await press.until(lambda: press.follow_ups)).values()
    return command, report.content


async def test_every_step_passes_within_discords_limits(bot, loopback, channel, manager):
    await bot.start()
    command, report = await checked(manager, channel)
    assert "Everything works" in report and not loopback.refused
    for panel in (command.original, *command.follow_ups.values()):
        assert panel.has_picture and panel.deleted
    for place in (manager.dm, thread_of(channel)):
        assert [message.has_picture for message in place.posted] == [True] and not place.messages
    assert thread_of(channel).archived


@pytest.mark.parametrize("unanswered", [OPENING_A_THREAD, POSTING])
async def test_after_a_kill_it_clears_up_and_says_so(bot, loopback, channel, manager, unanswered):
    def in_the_thread(route, request):
        return route == unanswered and request.match_info["channel"] != str(manager.dm.id)

    holds = [Hold(in_the_thread), Hold(on(POSTING, manager.dm))]
    loopback.interceptors += holds
    await bot.start()
    command = await manager.send(channel, "nar-admin check")
    for hold in holds:
        await hold.reached()
    await bot.kill()
    for hold in holds:
        hold.release()
    thread = thread_of(channel)
    assert manager.dm.messages and bool(thread.messages) == (unanswered == POSTING)
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE jobs SET due_at = 0")  # as if it had been down for a minute

    await bot.start()
    await command.until(lambda: command.follow_ups)
    await manager.dm.until(lambda: not manager.dm.messages)
    await thread.until(lambda: thread.archived)
    assert command.original.deleted and "was interrupted" in command.replies[-1].content
    assert not thread.messages and command.token not in bot.output


async def test_a_server_with_the_commands_alone_is_given_the_invite(bot, channel, manager):
    channel.guild.has_bot = False
    await bot.start()
    _, report = await checked(manager, channel)
    assert "did not pass" in report and "oauth2/authorize" in report
    assert report.count("Not tried") == 2
