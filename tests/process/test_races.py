"""Things that happen in the same instant, which a simulation in one process cannot stage."""

import asyncio

import pytest

from engine import Buy, Discard, legal_actions
from engine.game.views import own_view
from harness.loopback import adjustments, mishaps
from harness.loopback.mishaps import ACKNOWLEDGING, Hold, Once, on
from harness.loopback.party import confirmed
from harness.loopback.people import Person
from tests.process.racing import race

pytestmark = pytest.mark.slow


def a_legal(kind, table):
    return next(a for a in legal_actions(own_view(table.running())) if isinstance(a, kind))


def actions_of(table):
    return [event.action for event in table.game.history]


def timed_out(table):
    return any(n.kind == "timed-out" and n.log_length == 0 for n in table.notices)


async def test_an_interaction_delivered_twice_is_answered_once(bot, loopback, seat):
    party = await seat()
    await bot.start()
    table = await party.stored()
    # Even when the acknowledgement has to be repeated, and by a name that carries no version.
    loopback.interceptors.append(Once(on(ACKNOWLEDGING), mishaps.reset(done_anyway=True)))
    action = a_legal(Discard, table)
    move = await party.mover(table).send(party.channel, "nar discard", card=action.card)
    loopback.world.deliver(move)
    await move.reply()
    loopback.world.deliver(move)
    await party.people[0].run(party.channel, "nar rules")

    assert actions_of(await party.shown()) == [action]
    assert confirmed(move)
    assert [error.code for _, error in loopback.refused] == [40060]  # the repeat alone


async def test_a_double_click_makes_one_move(bot, loopback, seat):
    party = await seat()
    await bot.start()
    table = await party.stored()
    action = a_legal(Buy, table)
    panel, confirm = await party.aim(table, action, party.board)
    first = Hold(on(ACKNOWLEDGING))
    second = Hold(on(ACKNOWLEDGING))
    loopback.interceptors.append(first)
    clicks = [await party.mover(table).press(panel, confirm)]
    await first.reached()
    loopback.interceptors.append(second)
    clicks.append(await party.mover(table).press(panel, confirm))
    await second.reached()
    first.release()
    second.release()
    await party.until_stored(lambda stored: stored.move_number)

    assert await bot.stop() == 0  # which waits for both
    assert actions_of(await party.shown()) == [action]
    assert sum(map(confirmed, clicks)) == 1


async def test_of_two_people_reaching_for_the_last_seat_one_is_told_why_not(bot, world):
    channel = world.add_channel()
    host, *rivals = [Person(world, name) for name in ("Astrid", "Bjorn", "Cnut")]
    await bot.start()
    await host.run(channel, "nar new", computers=2)

    replies = await asyncio.gather(*(rival.run(channel, "nar join") for rival in rivals))

    [winner] = [r for r, reply in zip(rivals, replies, strict=True) if "full" not in reply.content]
    assert all(reply.ephemeral for reply in replies)
    [lobby] = await channel.until(
        lambda: [m for m in channel.messages.values() if winner.user.name in m.content]
    )
    assert sum(rival.user.name in lobby.content for rival in rivals) == 1


async def a_late_move(bot, loopback, seat):
    """A move that has reached the bot, at a table whose time is up. Neither is acted on yet."""
    party = await seat(seconds_left=0)
    table = await party.stored()
    hold = Hold(on(ACKNOWLEDGING))
    loopback.interceptors.append(hold)
    bot.adjust(adjustments.deadlines_on_a_signal)
    await bot.start()
    move = await party.type(table, a_legal(Buy, table))
    await hold.reached()
    return party, move, hold


@pytest.mark.parametrize("move_first", [True, False])
async def test_a_move_and_its_deadline_never_both_take_the_turn(bot, loopback, seat, move_first):
    party, move, hold = await a_late_move(bot, loopback, seat)

    starts = [hold.release, bot.prompt]
    await race(bot, *(starts if move_first else starts[::-1]))

    assert (await move.reply()).ephemeral
    await party.until_stored(lambda stored: stored.move_number)
    table = await party.shown()
    assert [player.turns for player in table.game.players] == [1, 0]
    assert confirmed(move) != timed_out(table)


async def test_a_move_overtaken_by_its_deadline_is_refused(bot, loopback, seat):
    party, move, hold = await a_late_move(bot, loopback, seat)

    bot.prompt()
    await party.until_stored(timed_out)
    hold.release()

    await move.reply()
    assert not confirmed(move)
    assert [player.turns for player in (await party.shown()).game.players] == [1, 0]
