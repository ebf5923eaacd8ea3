"""Whatever becomes of a request, a stored move stands and is shown once."""

import asyncio
import json
import re

import pytest
from msgspec.structs import replace

from bot.tables.model import Pace, Pause
from engine import Discard
from engine.players import Level
from harness.loopback import adjustments, mishaps
from harness.loopback.mishaps import ACKNOWLEDGING, DELETING, EDITING, POSTING, Hold, Once, on
from harness.loopback.party import confirmed
from harness.loopback.routing import respond
from harness.loopback.seeding import seeding, writing

pytestmark = pytest.mark.slow

MISHAPS = [
    mishaps.rate_limit(),
    mishaps.server_error(500),
    mishaps.server_error(500, done_anyway=True),
    mishaps.server_error(503),
    mishaps.server_error(503, done_anyway=True),
    mishaps.reset(),
    mishaps.reset(done_anyway=True),
    mishaps.silence(),
    mishaps.silence(done_anyway=True),
]


@pytest.fixture(autouse=True)
def impatient(bot):
    bot.adjust(adjustments.impatient)


async def test_a_move_is_shown_once_whichever_request_fails(bot, loopback, world):
    parties = []
    async with seeding(world, bot.database) as seeder:
        for mishap in MISHAPS:
            party = await seeder.table()
            dm = party.mover(await party.stored()).dm
            for request in (
                on(POSTING, party.channel),
                on(DELETING, party.channel),
                on(EDITING, dm),
            ):
                loopback.interceptors.append(Once(request, mishap))
            parties.append(party)
    before = [await party.stored() for party in parties]
    await bot.start()

    for party, table in zip(parties, before, strict=True):
        move = await party.type(table, Discard(table.game.current.hand[0].id))
        await move.reply()
        assert confirmed(move)

    for party in parties:
        assert (await party.shown()).move_number == 1
        assert [len(post.pinged) for post in party.channel.posted] == [0, 0, 1]
    assert all(interceptor.struck for interceptor in loopback.interceptors)


async def test_a_move_is_made_though_its_acknowledgement_seemed_to_fail(bot, loopback, seat):
    party = await seat()
    await bot.start()
    for mishap in (
        mishaps.server_error(500, done_anyway=True),
        mishaps.reset(done_anyway=True),
        mishaps.silence(done_anyway=True),
    ):
        loopback.interceptors.append(Once(on(ACKNOWLEDGING), mishap))
        assert confirmed(await party.move())
    await party.shown()


async def test_a_global_rate_limit_that_outlasts_a_request_freezes_nothing(bot, loopback, seat):
    party = await seat()
    await bot.start()
    limit = mishaps.rate_limit(adjustments.IMPATIENT_SECONDS + 1, everywhere=True)
    loopback.interceptors.append(Once(on(POSTING), limit))
    await party.move()
    await party.shown()


async def test_a_board_found_after_a_crash_is_not_lost_in_a_second_one(bot, loopback, world, seat):
    party = await seat()
    for request in (POSTING, EDITING):  # the board, then the edit that brings it up to date
        hold = Hold(on(request, party.channel))
        loopback.interceptors.append(hold)
        await bot.start()
        if request == POSTING:
            await party.move()
        await hold.reached()
        await bot.kill()
        hold.release()
        world.nonces.clear()

    await bot.start()
    assert (await party.shown()).move_number == 1


@pytest.mark.parametrize("crash", [False, True], ids=["reply lost", "bot killed"])
async def test_an_unrecorded_edit_is_undone_if_the_hand_changes_back(bot, loopback, seat, crash):
    party = await seat()
    [waiting] = set(party.people) - {party.mover(await party.stored())}
    hold = Hold(on(EDITING, waiting.dm))
    loopback.interceptors.append(hold)
    await bot.start()
    await set_text_mode(bot, waiting, True)
    await party.move()
    await hold.reached()

    await set_text_mode(bot, waiting, False)
    if crash:
        await bot.kill()
        await bot.start()

    await party.shown()
    hold.release()


async def test_a_hand_that_arrived_unrecorded_is_withdrawn_and_sent_again_on_return(
    bot, loopback, seat
):
    party = await seat("Astrid", "Bjorn", "Cnut", pace=Pace.DAILY)
    table = await party.stored()
    [leaver] = [person for person in party.people if person.user.id == table.seats[1].user]
    hold = Hold(on(POSTING, leaver.dm))
    loopback.interceptors.append(hold)
    await bot.start()
    await party.move()
    await hold.reached()

    question = await leaver.run(party.channel, "nar leave")
    await (await leaver.click(question, "Leave the game")).reply()
    await leaver.dm.until(lambda: not leaver.dm.messages)
    hold.release()

    await leaver.run(party.channel, "nar join")
    [hand] = await leaver.dm.until(lambda: list(leaver.dm.messages.values()))
    assert hand.has_picture


async def test_an_unrecorded_edit_is_undone_if_the_board_changes_back(bot, loopback, seat):
    party = await seat(pace=Pace.NONE)
    await bot.start()
    await party.move()
    await party.shown()
    text = party.board.content
    hold = Hold(on(EDITING, party.channel))
    loopback.interceptors.append(hold)

    await set_pause(party, Pause())
    await party.people[0].run(party.channel, "nar settings", language="en")  # shows their tables
    await hold.reached()
    await set_pause(party, None)
    await party.people[0].run(party.channel, "nar settings", language="en")

    await party.shown()
    assert party.board.content == text
    hold.release()


async def test_an_unreadable_record_of_what_was_shown_does_not_stop_the_table(bot, seat):
    party = await seat()
    async with writing(bot.database) as store:
        await store.database.write("UPDATE displays SET record = '{'")
    await bot.start()
    await party.move()
    await party.settled()
    assert party.shows(1)


async def test_tables_that_discord_is_slow_about_hold_up_no_others_after_a_restart(
    bot, loopback, world
):
    async with seeding(world, bot.database) as seeder:
        *slow, last = sorted([await seeder.table() for _ in range(20)], key=lambda p: p.table_id)
        for party in (*slow, last):
            await seeder.move_unshown(party)
    holds = [Hold(on(POSTING, party.channel)) for party in slow]
    loopback.interceptors += holds
    bot.adjust()
    await bot.start()
    await last.shown()
    assert "could not be shown" not in bot.output  # it did not wait for the others to time out
    for hold in holds:
        hold.release()


async def test_a_computer_moves_at_once_after_a_crash(bot, world):
    async with seeding(world, bot.database) as seeder:
        party = await seeder.table(["Astrid"], computers=[Level.NORMAL])
        # Later than any test lasts, so that the timer cannot be what starts the computer.
        await seeder.move_unshown(party, at=1000)
    assert (await party.stored()).computer_to_move
    await bot.start()
    assert not (await party.shown()).computer_to_move


@pytest.mark.parametrize("mishap", [mishaps.rate_limit(60), mishaps.silence()], ids=["429", "mute"])
async def test_games_go_on_while_the_commands_cannot_be_registered(bot, loopback, seat, mishap):
    party = await seat()
    await bot.start()
    await bot.stop()
    registering = on("PUT /applications/{application}/commands")
    loopback.interceptors.append(Once(registering, mishap))
    await bot.start()
    assert confirmed(await party.move())
    assert re.search("could not be registered yet: (RateLimited|TimeoutError)", bot.output)


async def test_an_unreachable_gateway_is_explained_and_costs_nobody_their_turn(bot, loopback, seat):
    party = await seat(seconds_left=0)
    table = await party.stored()

    async def name_a_dead_gateway(request, proceed):
        await asyncio.sleep(0.5)  # time for a clock that was wrongly running to take the turn
        answer = json.loads((await proceed()).body)
        return respond(answer | {"url": answer["url"] + "/nowhere"})

    loopback.interceptors.append(Once(on("GET /gateway/bot"), name_a_dead_gateway))
    await bot.launch()
    await bot.until_logged("Cannot reach Discord")

    assert await bot.stop() == 0
    assert await party.stored() == table


async def set_pause(party, pause):
    """With no notice, so that the board is edited and not posted anew."""
    async with writing(party.database) as store:
        table = await store.tables.get(party.table_id)
        await store.tables.update(table, replace(table, pause=pause, version=table.version + 1), 0)


async def set_text_mode(bot, person, wanted):
    """Behind the bot's back, so that nothing is shown until the test wants it."""
    async with writing(bot.database) as store:
        await store.preferences.set_personal(person.user.id, "text_mode", wanted)
