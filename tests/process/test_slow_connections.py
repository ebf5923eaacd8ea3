"""Discord waits three seconds for an acknowledgement, however long connecting takes."""

import pytest

from harness.loopback import mishaps
from harness.loopback.mishaps import ACKNOWLEDGING, Once, on
from harness.loopback.party import confirmed

pytestmark = pytest.mark.slow


async def test_a_move_is_made_though_every_new_connection_is_slow(bot, loopback, seat):
    party = await seat()
    await bot.start()
    await party.move()
    await party.shown()
    slow = mishaps.SlowToConnect(lambda: 1.7)
    loopback.interceptors.append(slow)  # to which every connection is new, as after a quiet minute
    assert confirmed(await party.move())
    assert slow.delayed


async def test_a_try_that_is_never_answered_does_not_hold_up_the_next(bot, loopback, seat):
    party = await seat()
    await bot.start()
    loopback.interceptors.append(Once(on(ACKNOWLEDGING), mishaps.silence()))
    assert confirmed(await party.move())
