"""A takeback that races the next move, a time-out or a kill leaves one consistent game."""

import asyncio

import pytest

from bot.chat.screens.table_controls import TakeBack
from bot.tables.log import Author
from harness.loopback import adjustments
from harness.loopback.mishaps import ACKNOWLEDGING, EDITING, Hold, on
from harness.loopback.party import confirmed, some_move
from harness.loopback.replay import positions
from tests.process.racing import race

pytestmark = pytest.mark.slow


async def take_back(party, table):
    return await party.in_seat(table, 0).press(party.board, TakeBack(table.id, 1).id)


async def consistent_log(party):
    """The log, once the game, the board, the hands and History are seen to agree with it."""
    table, log = await party.shown(), await party.log()
    assert positions(table, log)[len(log)] == table.game
    assert await party.history_is_true()
    return log


@pytest.mark.parametrize("takeback_first", [True, False])
async def test_of_a_takeback_and_the_next_move_only_one_is_made(
    bot, loopback, seat, takeback_first
):
    party = await seat(undoable=True)
    await bot.start()
    table = await party.stored()
    panel, button = await party.aim(table, some_move(table.game), party.board)
    holds = [Hold(on(ACKNOWLEDGING)), Hold(on(ACKNOWLEDGING))]
    loopback.interceptors.append(holds[0])
    undoing = await take_back(party, table)
    await holds[0].reached()
    loopback.interceptors.append(holds[1])
    moving = await party.mover(table).press(panel, button)
    await holds[1].reached()

    await race(bot, *(hold.release for hold in (holds if takeback_first else holds[::-1])))
    await asyncio.gather(undoing.reply(), moving.reply())

    _, second = await consistent_log(party)
    assert (confirmed(undoing), confirmed(moving)) == (second.takeback, not second.takeback)


@pytest.mark.parametrize("takeback_first", [True, False])
async def test_of_a_takeback_and_the_next_players_time_out_only_one_is_made(
    bot, loopback, seat, takeback_first
):
    party = await seat(undoable=True, seconds_left=0)
    bot.adjust(adjustments.deadlines_on_a_signal)
    await bot.start()
    hold = Hold(on(ACKNOWLEDGING))
    loopback.interceptors.append(hold)
    tap = await take_back(party, await party.stored())
    await hold.reached()

    starts = [hold.release, bot.prompt]
    await race(bot, *(starts if takeback_first else starts[::-1]))
    await tap.reply()

    await party.until_stored(lambda stored: stored.log[-1].author is Author.CLOCK)
    log = await consistent_log(party)
    assert confirmed(tap) == log[1].takeback
    # Whoever takes a move back is charged the time since, and so it is they who run out.
    assert log[-1].event.seat == (0 if confirmed(tap) else 1)


@pytest.mark.parametrize("stored", [False, True], ids=["before its commit", "after it"])
async def test_a_takeback_cut_short_by_a_kill_is_whole_or_absent(bot, loopback, seat, stored):
    party = await seat(undoable=True)
    await bot.start()
    table = await party.stored()
    panel, button = await party.aim(table, some_move(table.game), party.board)
    hold = Hold(on(EDITING, party.channel) if stored else on(ACKNOWLEDGING))
    loopback.interceptors.append(hold)
    await take_back(party, table)
    await hold.reached()
    await bot.kill()
    hold.release()
    await bot.start()

    assert [entry.takeback for entry in await consistent_log(party)] == [False, True][: 1 + stored]
    move = await party.mover(table).press(panel, button)
    await move.reply()
    assert confirmed(move) != stored
