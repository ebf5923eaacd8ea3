"""Restoring a backup under a real bot."""

import shutil

import pytest

from tests.loopback.party import confirmed

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("by_hand", [False, True])
async def test_after_a_kill_and_a_restore_the_true_board_is_posted(bot, seat, tmp_path, by_hand):
    party, copy = await seat(), tmp_path / "copy.db"
    await bot.start()
    await party.move()
    table = await party.shown()
    assert (await bot.command("backup", str(copy)))[0] == 0
    await party.move()
    await party.shown()
    assert "in use" in (await bot.command("restore", str(copy)))[1]
    await bot.kill()
    newest = max(party.channel.messages)

    if by_hand:
        shutil.copyfile(copy, bot.database)
    else:
        assert (await bot.command("restore", str(copy)))[0] == 0
    await bot.start()

    await party.channel.until(lambda: max(party.channel.messages, default=0) > newest)
    assert (await party.stored()).game == table.game
    assert confirmed(await party.move())
