"""Where the bot may not post, the game and its clock wait, and nothing is tried in a loop."""

import asyncio

import pytest

from bot.chat.delivery.retries import BARRED_RETRY_SECONDS
from engine import Discard
from harness.loopback import adjustments, mishaps
from harness.loopback.errors import Refusal
from harness.loopback.mishaps import POSTING, Once, on
from harness.loopback.model import ChannelType, Overwrite, Permission
from harness.loopback.party import confirmed, some_move
from harness.loopback.people import Person

pytestmark = pytest.mark.slow


def clock_runs(table):
    return table.clock.running_since is not None


async def deadline_withdrawn(party):
    await party.channel.until(lambda: "<t:" not in party.board.content)


@pytest.fixture
def thread(world):
    return world.add_thread(world.add_channel(), "Nar", world.bot)


async def test_without_attach_the_mover_is_told_and_play_resumes(bot, world, seat):
    party = await seat()
    await bot.start()
    world.set_overwrite(party.channel, world.bot.id, Overwrite(deny=Permission.ATTACH))

    mover = party.mover(await party.stored())
    [hand] = mover.dm.messages.values()
    picture, table = hand.attachments, await party.stored()
    reply = await (await party.type(table, Discard(table.game.current.hand[0].id))).reply()
    assert "Attach Files" in reply.content
    await mover.dm.until(lambda: hand.attachments != picture)  # play can go on by DM
    table = await party.until_stored(lambda stored: not clock_runs(stored))
    assert table.move_number == 1
    assert not party.shows(1)

    world.set_overwrite(party.channel, world.bot.id, Overwrite())
    await party.until_stored(clock_runs)
    await party.shown()


async def test_a_restart_finds_out_whether_the_permission_is_back(bot, world, seat):
    mended, still_barred = parties = [await seat(), await seat()]
    await bot.start()
    for party in parties:
        await party.move()
        await party.shown()
        world.set_overwrite(party.channel, world.bot.id, Overwrite(deny=Permission.ATTACH))
        await party.until_stored(lambda stored: not clock_runs(stored))
        await party.people[0].run(party.channel, "nar settings", language="en")  # shows it
        await deadline_withdrawn(party)
    await bot.stop()
    stalled = await still_barred.stored()

    world.set_overwrite(mended.channel, world.bot.id, Overwrite())
    await bot.start()

    await mended.until_stored(clock_runs)
    await bot.stop()
    assert await still_barred.stored() == stalled


async def test_an_uncertain_board_is_not_repeated_while_history_is_hidden(
    bot, loopback, world, seat
):
    party = await seat()

    async def hide_history(request, proceed):
        world.set_overwrite(party.channel, world.bot.id, Overwrite(deny=Permission.READ_HISTORY))
        return await mishaps.silence(done_anyway=True)(request, proceed)

    loopback.interceptors.append(Once(on(POSTING, party.channel), hide_history))
    bot.adjust(adjustments.impatient)
    await bot.start()
    await party.move()
    await bot.until_logged("history cannot be read")

    world.nonces.clear()
    world.set_overwrite(party.channel, world.bot.id, Overwrite())
    await party.shown()


async def test_an_archived_thread_is_reopened(bot, world, seat, thread):
    posted_in, edited_in = parties = [
        await seat(channel=thread),
        await seat(channel=world.add_thread(thread.parent, "Nar", world.bot)),
    ]
    await bot.start()
    for party in parties:
        world.set_thread(party.channel, archived=True)

    table = await posted_in.stored()
    [hand] = posted_in.mover(table).dm.messages.values()
    await (await posted_in.tap(table, some_move(table.game), hand)).reply()
    assert (await posted_in.shown()).move_number == 1

    # Its seeded board is out of date, and an edit does not reopen a thread as a post does.
    await edited_in.channel.until(lambda: edited_in.board.attachments[0].size)
    assert not posted_in.channel.archived
    assert not edited_in.channel.archived


@pytest.mark.parametrize("archived", [True, False], ids=["archived", "open"])
async def test_a_locked_thread_waits_and_nothing_loops(
    bot, loopback, world, seat, thread, archived
):
    party = await seat(channel=thread)
    bot.adjust(adjustments.impatient)
    await bot.start()
    world.set_thread(thread, archived=archived, locked=True)
    table = await party.until_stored(lambda stored: not clock_runs(stored))

    [hand] = party.mover(table).dm.messages.values()
    move = await party.tap(table, some_move(table.game), hand)
    await move.reply()
    assert confirmed(move)
    await move.until(lambda: any("thread is locked" in reply.text for reply in move.replies))
    await bot.until_logged("could not be shown yet", times=1 + len(BARRED_RETRY_SECONDS))
    await quiet(loopback)
    assert not clock_runs(await party.stored())

    world.set_thread(thread, archived=False)
    await party.until_stored(clock_runs)
    assert (await party.shown()).move_number == 1


async def test_a_lock_stops_the_clock_even_if_the_bot_is_exempt(bot, world, seat, thread):
    party = await seat(channel=thread)
    world.add_role(thread.guild, world.bot, Permission.MANAGE_THREADS)
    await bot.start()
    await bot.until_logged("Ready")
    world.set_thread(thread, archived=False, locked=True)
    table = await party.until_stored(lambda stored: not clock_runs(stored))

    await party.people[0].run(party.people[0].dm, "nar hand")
    await deadline_withdrawn(party)
    await bot.stop()
    assert await party.stored() == table


async def test_whoever_opens_a_table_in_a_private_thread_is_told_to_add_the_bot(bot, world):
    host, guest = Person(world, "Astrid"), Person(world, "Bjorn")
    thread = world.add_private_thread(world.add_channel(), host.user)
    await bot.start()

    for person, command in ((host, "nar new"), (guest, "nar join")):
        reply = await person.run(thread, command)
        assert "private thread. Mention me in it" in reply.text
        assert "Your table is open" not in reply.text
    assert not thread.messages

    world.add_bot_to(thread)
    await thread.until(lambda: any("Bjorn" in lobby.text for lobby in thread.messages.values()))


async def test_a_voice_channels_chat_takes_a_table_only_with_connect(bot, world):
    host, channel = Person(world, "Astrid"), world.add_channel(kind=ChannelType.VOICE)
    world.set_overwrite(channel, world.bot.id, Overwrite(deny=Permission.CONNECT))
    await bot.start()
    assert "give me: Connect" in (await host.run(channel, "nar new")).text

    world.set_overwrite(channel, world.bot.id, Overwrite())
    assert "Your table is open" in (await host.run(channel, "nar new")).text
    assert channel.messages


@pytest.mark.parametrize("from_the_start", [False, True])
async def test_a_servers_outage_stops_its_clocks_until_it_is_back(bot, world, seat, from_the_start):
    party, elsewhere = await seat(seconds_left=6), await seat(seconds_left=7)
    if not from_the_start:
        await bot.start()
    world.begin_outage(party.channel.guild)
    if from_the_start:
        await bot.start()

    await elsewhere.until_stored(lambda stored: stored.move_number)
    table = await party.stored()
    assert (table.open, table.move_number, clock_runs(table)) == (True, 0, False)

    world.end_outage(party.channel.guild)
    assert (await party.until_stored(clock_runs)).clock.spent == table.clock.spent


async def test_errors_that_pass_do_not_use_up_the_retries_of_a_refusal(bot, loopback, seat):
    party = await seat()
    bot.adjust(adjustments.impatient)
    await bot.start()
    outage = [mishaps.server_error(503)] * len(BARRED_RETRY_SECONDS)
    for mishap in [*outage, mishaps.refusal(Refusal.MISSING_ACCESS)]:
        loopback.interceptors.append(Once(on(POSTING, party.channel), mishap))
    await party.move()
    await party.shown()


async def quiet(loopback):
    """Wait for a spell without refusals that is longer than any retry's. A loop has none."""
    for _ in range(10):
        refused = len(loopback.refused)
        await asyncio.sleep(2 * max(adjustments.SHORT_RETRY_SECONDS))
        if len(loopback.refused) == refused:
            return
    pytest.fail(f"the bot is still trying, after {len(loopback.refused)} refusals")
